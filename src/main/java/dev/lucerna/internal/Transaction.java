package dev.lucerna.internal;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;

/** Files that are written under other names and moved into place together. Closing removes whatever was not. */
public final class Transaction implements AutoCloseable {
    private final Deque<Move> moves = new ArrayDeque<>();
    private final Deque<Path> newFolders = new ArrayDeque<>();

    private record Move(Path draft, Path target) {}

    /** Writes one file whole or not at all. */
    public static void write(Path file, byte[] content) throws IOException {
        try (var transaction = new Transaction()) {
            transaction.add(file, content);
            transaction.commit();
        } catch (IOException e) {
            throw new IOException(
                    file + ": cannot be written: " + FileErrors.reason(e, "its folder does not exist"), e);
        }
    }

    public void add(Path file, byte[] content) throws IOException {
        try (FileChannel channel = open(file)) {
            Channels.newOutputStream(channel).write(content);
            channel.force(false);
        }
    }

    public FileChannel open(Path file) throws IOException {
        boolean exists = Files.exists(file);
        // Writing through a symbolic link replaces what it points at, and leaves the link.
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".part");
        moves.push(new Move(Files.createFile(draft), target));
        var permissions = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (exists && permissions != null) {
            Files.setPosixFilePermissions(draft, permissions.readAttributes().permissions());
        }
        return FileChannel.open(draft, WRITE);
    }

    public void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            newFolders.push(Files.createDirectory(folder));
        }
    }

    /** Moves the files in the reverse order of opening, so that a scene appears after the files it refers to. */
    public void commit() throws IOException {
        while (!moves.isEmpty()) {
            Move move = moves.getFirst();
            Files.move(move.draft(), move.target(), StandardCopyOption.ATOMIC_MOVE);
            moves.pop();
            newFolders.clear();
        }
    }

    @Override
    public void close() throws IOException {
        for (Move move : moves) {
            Files.deleteIfExists(move.draft());
        }
        for (Path folder : newFolders) {
            Files.deleteIfExists(folder);
        }
    }
}
