package dev.lucerna.io.model;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileFlushProc;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.AIFileReadProc;
import org.lwjgl.assimp.AIFileSeek;
import org.lwjgl.assimp.AIFileTellProc;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** The read-only file system that Assimp sees. */
final class AssimpFiles implements AutoCloseable {
    private final AssimpImport.Source source;
    private final Map<String, Optional<byte[]>> contents = new HashMap<>();
    private final Map<Long, ByteBuffer> open = new HashMap<>();

    private final AIFileReadProc read = AIFileReadProc.create(this::read);
    private final AIFileSeek seek = AIFileSeek.create(this::seek);
    private final AIFileTellProc tell =
            AIFileTellProc.create(file -> content(file).position());
    private final AIFileTellProc size =
            AIFileTellProc.create(file -> content(file).limit());
    private final AIFileFlushProc flush = AIFileFlushProc.create(file -> {});
    private final AIFileIO io = AIFileIO.calloc()
            .OpenProc((system, name, mode) -> open(MemoryUtil.memUTF8(name)))
            .CloseProc((system, file) -> close(file));

    /** No exception may cross Assimp's frames, so it waits here. */
    private @Nullable IOException failure;

    AssimpFiles(AssimpImport.Source source) {
        this.source = source;
    }

    AIFileIO io() {
        return io;
    }

    void rethrowFailure() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public void close() {
        open.keySet().forEach(MemoryUtil::nmemFree);
        List.of(read, seek, tell, size, flush, io.OpenProc(), io.CloseProc()).forEach(callback -> callback.free());
        io.free();
    }

    private long open(String name) {
        Optional<byte[]> content = contents.computeIfAbsent(name, this::fetch);
        if (content.isEmpty()) {
            return MemoryUtil.NULL;
        }
        AIFile file = AIFile.calloc();
        file.ReadProc(read).SeekProc(seek).TellProc(tell).FileSizeProc(size).FlushProc(flush);
        open.put(file.address(), ByteBuffer.wrap(content.get()));
        return file.address();
    }

    private Optional<byte[]> fetch(String name) {
        try {
            return Optional.ofNullable(source.read(name));
        } catch (IOException e) {
            failure = e;
            return Optional.empty();
        }
    }

    private void close(long file) {
        if (open.remove(file) != null) {
            MemoryUtil.nmemFree(file);
        }
    }

    private long read(long file, long dest, long itemBytes, long items) {
        ByteBuffer content = content(file);
        long whole = itemBytes <= 0 || items < 0 ? 0 : Math.min(items, content.remaining() / itemBytes);
        int bytes = (int) (whole * itemBytes);
        if (bytes > 0) {
            MemoryUtil.memByteBuffer(dest, bytes).put(0, content, content.position(), bytes);
            content.position(content.position() + bytes);
        }
        return whole;
    }

    private int seek(long file, long offset, int origin) {
        ByteBuffer content = content(file);
        long position = offset
                + switch (origin) {
                    case Assimp.aiOrigin_CUR -> content.position();
                    case Assimp.aiOrigin_END -> content.limit();
                    default -> 0;
                };
        if (position < 0 || position > content.limit()) {
            return Assimp.aiReturn_FAILURE;
        }
        content.position((int) position);
        return Assimp.aiReturn_SUCCESS;
    }

    private ByteBuffer content(long file) {
        return requireNonNull(open.get(file));
    }
}
