package dev.lucerna.io;

import dev.lucerna.internal.FileErrors;
import dev.lucerna.internal.Transaction;
import dev.lucerna.io.image.FoundFile;
import dev.lucerna.scene.GraphLimitException;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes scenes, choosing the format by the name's extension in any letter case. Any thread may read, and
 * gets a detached graph. A scene is written by the thread that owns it.
 */
public final class SceneFiles {
    private SceneFiles() {}

    public static ReadResult read(Path file) throws SceneFileException {
        return read(file, FileOptions.defaults());
    }

    public static ReadResult read(Path file, FileOptions options) throws SceneFileException {
        refuseFolder(file);
        return read(FoundFile.of(file), file.toString(), options);
    }

    /**
     * Reads a stream and leaves it open. Files that it refers to are sought along the search path.
     *
     * @param name a file name for messages, whose extension gives the format
     */
    public static ReadResult read(InputStream in, String name, FileOptions options) throws SceneFileException {
        return read(in, null, name, options);
    }

    /** Reads a class-path resource such as {@code models/cow.osgb}. Files that it refers to are sought beside it. */
    public static ReadResult readResource(ClassLoader loader, String name, FileOptions options)
            throws SceneFileException {
        return read(FoundFile.ofResource(loader, name), name, options);
    }

    public static List<Loss> write(Node scene, Path file) throws SceneFileException {
        return write(scene, file, FileOptions.defaults());
    }

    /** Writes a scene, and returns what the file could not hold. A failure leaves any older file whole. */
    public static List<Loss> write(Node scene, Path file, FileOptions options) throws SceneFileException {
        String name = file.toString();
        refuseFolder(file);
        SceneFormat format = options.writerOf(name);
        try (var transaction = new Transaction()) {
            var context = new WriteContext(file, options, transaction);
            try (var channel = transaction.open(file)) {
                format.write(scene, channel, context);
                channel.force(false);
            }
            List<Loss> losses = options.accept(context.losses(), name);
            transaction.commit();
            return losses;
        } catch (IOException e) {
            throw explain(name, e, "its folder does not exist");
        }
    }

    private static ReadResult read(FoundFile file, String name, FileOptions options) throws SceneFileException {
        try (InputStream in = file.open()) {
            return read(in, file, name, options);
        } catch (IOException e) {
            throw explain(name, e, file.path() == null ? "there is no such resource" : "there is no such file");
        }
    }

    private static ReadResult read(InputStream in, @Nullable FoundFile file, String name, FileOptions options)
            throws SceneFileException {
        try {
            var context = new ReadContext(name, file, options, null);
            Node scene = context.read(in);
            PathBudget.check(scene, name);
            return new ReadResult(scene, options.accept(context.losses(), name));
        } catch (IOException e) {
            throw explain(name, e, "there is no such file");
        } catch (GraphLimitException e) {
            throw new SceneFileException(name, String.valueOf(e.getMessage()), e);
        } catch (OutOfMemoryError e) {
            throw new SceneFileException(name, "it does not fit in memory; give Java more with -Xmx", e);
        } catch (StackOverflowError e) {
            throw new SceneFileException(name, "its objects are nested too deeply for this thread's stack", e);
        }
    }

    private static void refuseFolder(Path file) throws SceneFileException {
        if (Files.isDirectory(file)) {
            throw new SceneFileException(file.toString(), "this is a folder, not a file");
        }
    }

    private static SceneFileException explain(String name, IOException failure, String ifMissing) {
        if (failure instanceof SceneFileException explained) {
            return explained;
        }
        return new SceneFileException(name, FileErrors.reason(failure, ifMissing), failure);
    }
}
