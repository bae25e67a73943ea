package dev.lucerna.io.osg;

import dev.lucerna.io.WriteContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;

/** The .osgb encoding, with the block sizes that let readers skip what they do not know. */
final class BinaryOutput extends Output {
    private static final int SCENE = 1;
    private static final String NO_COMPRESSOR = "0";

    private final Deque<Long> blockStarts = new ArrayDeque<>();

    BinaryOutput(SeekableByteChannel channel, WriteContext context) throws IOException {
        super(channel, context);
        writeInt(BinaryInput.MAGIC_LOW);
        writeInt(BinaryInput.MAGIC_HIGH);
        writeInt(SCENE);
        writeInt(OsgFormat.VERSION);
        writeInt(BinaryInput.HAS_BLOCK_SIZES);
        writeString(NO_COMPRESSOR);
    }

    @Override
    boolean isBinary() {
        return true;
    }

    @Override
    void label(String word) {}

    @Override
    void endLine() {}

    @Override
    void begin() throws IOException {
        blockStarts.push(flushed + buffer.position());
        room().putLong(0);
    }

    @Override
    void end() throws IOException {
        long start = blockStarts.pop();
        long size = flushed + buffer.position() - start;
        if (start >= flushed) {
            buffer.putLong((int) (start - flushed), size);
        } else {
            channel.position(start);
            send(ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(0, size));
            channel.position(flushed);
        }
    }

    @Override
    void writeBoolean(boolean value) throws IOException {
        room().put((byte) (value ? 1 : 0));
    }

    @Override
    void writeWhole(NumberType type, long value) throws IOException {
        switch (type.bytes) {
            case Byte.BYTES -> room().put((byte) value);
            case Short.BYTES -> room().putShort((short) value);
            default -> room().putInt((int) value);
        }
    }

    @Override
    void writeFloat(double value) throws IOException {
        room().putFloat((float) value);
    }

    @Override
    void writeDouble(double value) throws IOException {
        room().putDouble(value);
    }

    @Override
    void writeString(String value) throws IOException {
        writeBytes(ByteBuffer.wrap(value.getBytes(StandardCharsets.UTF_8)));
    }

    @Override
    void writeWord(String value) throws IOException {
        writeString(value);
    }

    void writeBytes(ByteBuffer bytes) throws IOException {
        writeInt(bytes.remaining());
        put(bytes);
    }
}
