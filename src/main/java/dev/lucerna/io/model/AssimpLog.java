package dev.lucerna.io.model;

import org.lwjgl.assimp.AILogStream;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Hears, while it is open, of the damage that Assimp mentions and then passes over. */
final class AssimpLog implements AutoCloseable {
    private final AILogStream stream = AILogStream.calloc();
    private String fault = "";
    private String dropped = "";

    AssimpLog() {
        stream.callback((message, user) -> hear(MemoryUtil.memUTF8(message)));
        // The binding insists on user data.
        MemoryUtil.memPutAddress(stream.address() + AILogStream.USER, stream.address());
        Assimp.aiAttachLogStream(stream);
    }

    /** Returns the first sign that the file breaks its format's rules, or "". */
    String fault() {
        return fault;
    }

    /** Returns the first mention of left-over data, or "". */
    String dropped() {
        return dropped;
    }

    @Override
    public void close() {
        Assimp.aiDetachLogStream(stream);
        stream.callback().free();
        stream.free();
    }

    private void hear(String line) {
        String message = line.substring(line.indexOf(':') + 1).strip();
        if (fault.isEmpty() && (message.contains("out-of-range indices") || message.contains("was not of type"))) {
            fault = message.replace(" Those faces were dropped.", "");
        } else if (dropped.isEmpty() && message.contains("were dropped")) {
            dropped = message;
        }
    }
}
