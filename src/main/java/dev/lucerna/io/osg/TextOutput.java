package dev.lucerna.io.osg;

import dev.lucerna.io.WriteContext;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;

/** The .osgt encoding. Numbers have as many digits as it takes to read the same bits back. */
final class TextOutput extends Output {
    private int depth;
    private boolean lineStarted;

    TextOutput(SeekableByteChannel channel, WriteContext context) throws IOException {
        super(channel, context);
        // OSG takes exactly two words after #Generator.
        writeWord("#Ascii Scene\n#Version " + OsgFormat.VERSION + "\n#Generator Lucerna Java");
        endLine();
        room().put((byte) '\n');
    }

    @Override
    boolean isBinary() {
        return false;
    }

    @Override
    void label(String word) throws IOException {
        writeWord(word);
    }

    @Override
    void endLine() throws IOException {
        if (lineStarted) {
            room().put((byte) '\n');
            lineStarted = false;
        }
    }

    @Override
    void begin() throws IOException {
        writeWord("{");
        endLine();
        depth++;
    }

    @Override
    void end() throws IOException {
        endLine();
        depth--;
        writeWord("}");
        endLine();
    }

    @Override
    void writeBoolean(boolean value) throws IOException {
        writeWord(value ? "TRUE" : "FALSE");
    }

    @Override
    void writeWhole(NumberType type, long value) throws IOException {
        writeWord(Long.toString(value));
    }

    @Override
    void writeFloat(double value) throws IOException {
        writeDecimal(Float.toString((float) value));
    }

    @Override
    void writeDouble(double value) throws IOException {
        writeDecimal(Double.toString(value));
    }

    @Override
    void writeString(String value) throws IOException {
        writeWord('"' + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\r", "\\\r") + '"');
    }

    @Override
    void writeWord(String value) throws IOException {
        for (int spaces = lineStarted ? 1 : 2 * depth; spaces > 0; spaces--) {
            room().put((byte) ' ');
        }
        put(ByteBuffer.wrap(value.getBytes(StandardCharsets.UTF_8)));
        lineStarted = true;
    }

    private void writeDecimal(String text) throws IOException {
        // OSG reads any word for infinity as 0, but lets a huge exponent overflow.
        writeWord(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text.replace("Infinity", "1e999"));
    }
}
