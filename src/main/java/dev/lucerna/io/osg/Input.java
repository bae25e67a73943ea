package dev.lucerna.io.osg;

import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of a file in either encoding. Labels exist only in text, and braces may be absent from binary. */
abstract sealed class Input permits BinaryInput, TextInput {
    private static final int OLDEST_VERSION = 78;

    /** How many elements are taken on trust from a stream, whose length cannot vouch for a count. */
    private static final int TRUSTED_COUNT = 1 << 16;

    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    ByteWindow window;
    int version;

    /** Reading that may turn out to have been a wrong guess. */
    interface Attempt {
        void run() throws IOException;
    }

    Input(ByteWindow window) {
        this.window = window;
    }

    /** Recognises the encoding and reads the header. */
    static Input open(InputStream stream, ReadContext context) throws IOException {
        var window = new ByteWindow(stream, context.size());
        if (!window.ensure(1)) {
            throw new SceneFileException(context.name(), "the file is empty");
        }
        return BinaryInput.recognizes(window)
                ? new BinaryInput(window, context.name())
                : new TextInput(window, context.name());
    }

    static boolean isClassName(String word) {
        return word.contains("::") && word.matches("\\w[\\w:<>]*");
    }

    abstract boolean isBinary();

    /** Returns whether the file has a value for a field, having taken its name or its flag. */
    abstract boolean enter(Field<?, ?> field) throws IOException;

    abstract void label(String word) throws IOException;

    /** Takes a label if it comes next, which in binary it never does. */
    abstract boolean acceptLabel(String word) throws IOException;

    abstract void begin() throws IOException;

    abstract void end() throws IOException;

    abstract boolean readBoolean() throws IOException;

    abstract int readInt() throws IOException;

    abstract float readFloat() throws IOException;

    abstract double readDouble() throws IOException;

    abstract double readNumber(NumberType type) throws IOException;

    /** Reads text that is quoted. */
    abstract String readString() throws IOException;

    /** Reads text that is not quoted. */
    abstract String readWord() throws IOException;

    /** Reads a constant: its name as a String, or its number as an Integer. */
    abstract Object readSymbol() throws IOException;

    /** Returns whether the innermost block is known to hold something more. */
    abstract boolean hasMoreInBlock() throws IOException;

    /** Returns whether the end of a block can be found without understanding its content. */
    abstract boolean canSkip();

    /** Returns how many blocks are open. */
    abstract int depth();

    /** Skips to the next object in the block at a depth and takes its class name, or to its end and returns null. */
    abstract @Nullable String skipToObject(int blockDepth) throws IOException;

    /** Reads an object of an unknown class as a node, and returns whether a group's children may follow. */
    abstract boolean tryGroupFields(Attempt nodeFields) throws IOException;

    /** Checks what follows the scene. */
    abstract void finish() throws IOException;

    abstract SceneFileException error(String problem);

    /** Returns the fewest bytes that a number takes. */
    abstract int leastBytes(NumberType type);

    abstract void readFloats(float[] dest, int from) throws IOException;

    abstract void readInts(NumberType type, int[] dest, int from) throws IOException;

    /** Reads how many items follow. */
    final int readCount() throws IOException {
        return checkCount(Integer.toUnsignedLong(readInt()), 1);
    }

    /** Reads the count of a list that has braces only in text, and only if it is not empty. */
    final int beginVector() throws IOException {
        int count = readCount();
        if (count > 0 && !isBinary()) {
            begin();
        }
        return count;
    }

    final void endVector(int count) throws IOException {
        if (count > 0 && !isBinary()) {
            end();
        }
    }

    /** Reads floats into a buffer that is good until the next read. */
    FloatBuffer viewFloats(long count) throws IOException {
        int length = checkCount(count, leastBytes(NumberType.FLOAT));
        float[] values = new float[capacity(0, length)];
        readFloats(values, 0);
        for (int done = values.length; done < length; done = values.length) {
            values = Arrays.copyOf(values, capacity(done, length));
            readFloats(values, done);
        }
        return FloatBuffer.wrap(values);
    }

    final int[] readInts(NumberType type, long count) throws IOException {
        int length = checkCount(count, leastBytes(type));
        int[] values = new int[capacity(0, length)];
        readInts(type, values, 0);
        for (int done = values.length; done < length; done = values.length) {
            values = Arrays.copyOf(values, capacity(done, length));
            readInts(type, values, done);
        }
        return values;
    }

    final double[] readNumbers(NumberType type, long count) throws IOException {
        int length = checkCount(count, leastBytes(type));
        double[] values = new double[capacity(0, length)];
        for (int i = 0; i < length; i++) {
            if (i == values.length) {
                values = Arrays.copyOf(values, capacity(i, length));
            }
            values[i] = readNumber(type);
        }
        return values;
    }

    /** Returns how far an array on its way to {@code length} may grow, now that {@code done} elements have come. */
    final int capacity(int done, int length) {
        return window.knowsSize() ? length : (int) Math.min(length, Math.max(TRUSTED_COUNT, 2L * done));
    }

    final void setVersion(int version) throws SceneFileException {
        if (version < OLDEST_VERSION || version > OsgFormat.VERSION) {
            throw error("the format's version is " + version + ", and only " + OLDEST_VERSION + " to "
                    + OsgFormat.VERSION + " (OpenSceneGraph 3.6.5) are read");
        }
        this.version = version;
    }

    private int checkCount(long count, int bytesEach) throws SceneFileException {
        if (count * bytesEach > window.remaining()) {
            throw error(count + " items are announced, but the file ends after " + window.remaining() + " more bytes");
        }
        if (count > LONGEST_ARRAY) {
            throw error(count + " items are announced, which is more than an array holds");
        }
        return (int) count;
    }
}
