package dev.lucerna.io.model;

import dev.lucerna.io.WriteContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import org.joml.Vector3dc;

/** Buffers text and little-endian numbers on their way to a channel. */
final class Bytes {
    private final WritableByteChannel out;
    private final WriteContext context;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private long written;

    Bytes(WritableByteChannel out, WriteContext context) {
        this.out = out;
        this.context = context;
    }

    /** Returns the buffer, with room for a few hundred bytes. */
    ByteBuffer room() throws IOException {
        if (buffer.remaining() < 512) {
            flush();
        }
        return buffer;
    }

    void put(CharSequence text) throws IOException {
        put(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    void put(byte[] bytes) throws IOException {
        for (int at = 0; at < bytes.length; ) {
            int count = Math.min(room().remaining(), bytes.length - at);
            buffer.put(bytes, at, count);
            at += count;
        }
    }

    void putFloats(Vector3dc vector) throws IOException {
        room().putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
    }

    void flush() throws IOException {
        buffer.flip();
        while (buffer.hasRemaining()) {
            written += out.write(buffer);
        }
        buffer.clear();
        context.reportProgress(written);
    }
}
