package dev.lucerna.io;

import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.List;

/**
 * A file format. Pass one to {@link FileOptions#withFormat}, or list it as a {@link java.util.ServiceLoader} provider
 * of this interface. Several threads may use one instance at once.
 */
public interface SceneFormat {
    /** Returns the file name extensions, in lower case and without the dot. */
    List<String> extensions();

    /** Reads a scene from an unbuffered stream, which the caller closes. */
    Node read(InputStream in, ReadContext context) throws IOException;

    default boolean canWrite() {
        return false;
    }

    /** Writes a scene to an empty, unbuffered channel, which the caller closes. The scene is not changed. */
    default void write(Node scene, SeekableByteChannel out, WriteContext context) throws IOException {
        throw new UnsupportedOperationException("This format is only read");
    }
}
