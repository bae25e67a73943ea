package dev.lucerna.io.osg;

import dev.lucerna.io.WriteContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;

/** Where the values of a file go, in either encoding. Labels and lines exist only in text. */
abstract sealed class Output permits BinaryOutput, TextOutput {
    final ByteBuffer buffer = ByteBuffer.allocate(1 << 18).order(ByteOrder.LITTLE_ENDIAN);
    final SeekableByteChannel channel;

    /** How many bytes have left the buffer. */
    long flushed;

    private final WriteContext context;

    Output(SeekableByteChannel channel, WriteContext context) {
        this.channel = channel;
        this.context = context;
    }

    abstract boolean isBinary();

    abstract void label(String word) throws IOException;

    abstract void endLine() throws IOException;

    abstract void begin() throws IOException;

    abstract void end() throws IOException;

    abstract void writeBoolean(boolean value) throws IOException;

    abstract void writeWhole(NumberType type, long value) throws IOException;

    abstract void writeFloat(double value) throws IOException;

    abstract void writeDouble(double value) throws IOException;

    /** Writes text that is quoted. */
    abstract void writeString(String value) throws IOException;

    /** Writes text that has no spaces and is not quoted. */
    abstract void writeWord(String value) throws IOException;

    final void writeInt(int value) throws IOException {
        writeWhole(NumberType.INT, value);
    }

    /** Writes a constant: by name in text, and by number in binary. */
    final void writeSymbol(String name, int number) throws IOException {
        if (isBinary()) {
            writeInt(number);
        } else {
            writeWord(name);
        }
    }

    final void writeNumber(NumberType type, double value) throws IOException {
        switch (type) {
            case FLOAT -> writeFloat(value);
            case DOUBLE -> writeDouble(value);
            default -> writeWhole(type, (long) value);
        }
    }

    final void writeNumbers(NumberType type, double... values) throws IOException {
        for (double value : values) {
            writeNumber(type, value);
        }
    }

    final void writeRows(NumberType type, int columns, double[] values) throws IOException {
        for (int i = 0; i < values.length; i++) {
            writeNumber(type, values[i]);
            if ((i + 1) % columns == 0) {
                endLine();
            }
        }
    }

    /** Writes the count of a list that has braces only in text, and only if it is not empty. */
    final void beginVector(int count) throws IOException {
        writeInt(count);
        if (count > 0 && !isBinary()) {
            begin();
        }
    }

    final void endVector(int count) throws IOException {
        if (count > 0 && !isBinary()) {
            end();
        }
    }

    final void put(ByteBuffer bytes) throws IOException {
        if (bytes.remaining() <= buffer.remaining()) {
            buffer.put(bytes);
        } else {
            flush();
            flushed += send(bytes);
        }
    }

    /** Returns the buffer, with room for one number. */
    final ByteBuffer room() throws IOException {
        if (buffer.remaining() < Long.BYTES) {
            flush();
        }
        return buffer;
    }

    final void flush() throws IOException {
        flushed += send(buffer.flip());
        buffer.clear();
        context.reportProgress(flushed);
    }

    final int send(ByteBuffer bytes) throws IOException {
        int count = bytes.remaining();
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
        return count;
    }
}
