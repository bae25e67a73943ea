package dev.lucerna.io.osg;

import dev.lucerna.io.Progress;
import dev.lucerna.io.SceneFileException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The .osgb encoding, in either byte order. */
final class BinaryInput extends Input {
    static final int MAGIC_LOW = 0x6C910EA1;
    static final int MAGIC_HIGH = 0x1AFB4545;
    static final int HAS_BLOCK_SIZES = 4;

    private static final int HAS_DOMAINS = 1;
    private static final int HAS_SCHEMA = 2;
    private static final int LAST_VERSION_WITH_NARROW_SIZES = 148;
    private static final int LONGEST_CLASS_NAME = 80;

    private final String file;
    private final boolean bigEndian;
    private boolean unpacked;

    /** The width of the size that opens each block, or 0 in a file that has none. */
    private int sizeBytes;

    private long[] blockEnds = new long[64];
    private int depth;

    BinaryInput(ByteWindow window, String file) throws IOException {
        super(window);
        this.file = file;
        bigEndian = window.bytes[0] != (byte) MAGIC_LOW;
        if (readInt() != MAGIC_LOW || readInt() != MAGIC_HIGH) {
            throw error("the signature of an .osgb file is damaged");
        }
        readInt();
        setVersion(readInt());
        int features = readInt();
        for (int domains = (features & HAS_DOMAINS) == 0 ? 0 : readCount(); domains > 0; domains--) {
            readString();
            readInt();
        }
        unpack(readString());
        if ((features & HAS_SCHEMA) != 0) {
            readString();
        }
        if ((features & HAS_BLOCK_SIZES) != 0) {
            sizeBytes = version > LAST_VERSION_WITH_NARROW_SIZES ? Long.BYTES : Integer.BYTES;
        }
    }

    static boolean recognizes(ByteWindow window) throws IOException {
        int first = window.ensure(Integer.BYTES) ? ByteBuffer.wrap(window.bytes).getInt() : 0;
        return first == MAGIC_LOW || first == Integer.reverseBytes(MAGIC_LOW);
    }

    @Override
    boolean isBinary() {
        return true;
    }

    @Override
    boolean enter(Field<?, ?> field) throws IOException {
        return switch (field.codec().presence) {
            case ALWAYS -> true;
            case FLAGGED -> readBoolean();
            case TEXT_ONLY -> false;
        };
    }

    @Override
    void label(String word) {}

    @Override
    boolean acceptLabel(String word) {
        return false;
    }

    @Override
    void begin() throws IOException {
        if (sizeBytes == 0) {
            return;
        }
        long start = window.offset();
        long size = sizeAt(take(sizeBytes));
        if (size < sizeBytes || size - sizeBytes > window.remaining()) {
            throw error("a block of " + size + " bytes does not fit in the file, which is cut short or damaged");
        }
        if (depth == blockEnds.length) {
            blockEnds = Arrays.copyOf(blockEnds, 2 * depth);
        }
        blockEnds[depth++] = start + size;
    }

    @Override
    void end() throws SceneFileException {
        if (sizeBytes != 0 && blockEnds[--depth] != window.offset()) {
            throw error("a block should end at byte " + blockEnds[depth] + ", but its content ends here");
        }
    }

    @Override
    boolean readBoolean() throws IOException {
        int at = take(1);
        return window.bytes[at] != 0;
    }

    @Override
    int readInt() throws IOException {
        return intAt(take(Integer.BYTES));
    }

    @Override
    float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    @Override
    double readDouble() throws IOException {
        return Double.longBitsToDouble(longAt(take(Long.BYTES)));
    }

    @Override
    double readNumber(NumberType type) throws IOException {
        return switch (type) {
            case BYTE -> (byte) unsignedAt(take(1), 1);
            case SHORT -> (short) unsignedAt(take(2), 2);
            case UBYTE, USHORT -> unsignedAt(take(type.bytes), type.bytes);
            case INT -> readInt();
            case UINT -> (double) Integer.toUnsignedLong(readInt());
            case FLOAT -> readFloat();
            case DOUBLE -> readDouble();
        };
    }

    @Override
    String readString() throws IOException {
        int length = readCount();
        return length == 0 ? "" : window.text(take(length), length);
    }

    @Override
    String readWord() throws IOException {
        int length = readCount();
        return window.word(take(length), length);
    }

    @Override
    Object readSymbol() throws IOException {
        return readInt();
    }

    byte[] readBytes() throws IOException {
        int length = readCount();
        byte[] bytes = new byte[capacity(0, length)];
        for (int done = 0; done < length; ) {
            if (done == bytes.length) {
                bytes = Arrays.copyOf(bytes, capacity(done, length));
            }
            int count = inView(1, bytes.length - done);
            System.arraycopy(window.bytes, take(count), bytes, done, count);
            done += count;
        }
        return bytes;
    }

    @Override
    FloatBuffer viewFloats(long count) throws IOException {
        if (count * Float.BYTES > window.limit - window.position) {
            return super.viewFloats(count);
        }
        int length = (int) count * Float.BYTES;
        return ByteBuffer.wrap(window.bytes, take(length), length)
                .order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
    }

    @Override
    void readFloats(float[] dest, int from) throws IOException {
        for (int done = from; done < dest.length; ) {
            int count = inView(Float.BYTES, dest.length - done);
            viewFloats(count).get(dest, done, count);
            done += count;
        }
    }

    @Override
    void readInts(NumberType type, int[] dest, int from) throws IOException {
        int width = type.bytes;
        for (int done = from; done < dest.length; ) {
            int count = inView(width, dest.length - done);
            int at = take(count * width);
            for (int end = done + count; done < end; done++, at += width) {
                dest[done] = unsignedAt(at, width);
            }
        }
    }

    @Override
    boolean hasMoreInBlock() {
        return sizeBytes != 0 && window.offset() < blockEnds[depth - 1];
    }

    @Override
    boolean canSkip() {
        return sizeBytes != 0;
    }

    @Override
    int depth() {
        return depth;
    }

    @Override
    @Nullable
    String skipToObject(int blockDepth) throws IOException {
        while (hasMoreInBlock()) {
            if (startsObject(0)) {
                return readWord();
            }
            take(1);
        }
        return null;
    }

    /** Nothing marks a class as a group, so this trusts only a list of objects that fits in the block. */
    @Override
    boolean tryGroupFields(Attempt nodeFields) throws IOException {
        long start = window.offset();
        long outerMark = window.mark;
        int blockDepth = depth;
        window.mark = outerMark == ByteWindow.NO_MARK ? start : outerMark;
        boolean found;
        try {
            nodeFields.run();
            int header = 1 + Integer.BYTES + sizeBytes;
            found = window.ensure(header) && window.bytes[window.position] == 1 && startsObject(header);
        } catch (SceneFileException notANode) {
            found = false;
        }
        if (!found) {
            window.rewind(start);
            depth = blockDepth;
        }
        window.mark = outerMark;
        return found;
    }

    @Override
    void finish() throws IOException {
        // Only at the end of compressed data is its checksum compared.
        while (unpacked && fill(1)) {
            window.position = window.limit;
        }
    }

    @Override
    SceneFileException error(String problem) {
        return new SceneFileException(file, "byte " + window.offset() + (unpacked ? " after unpacking" : ""), problem);
    }

    @Override
    int leastBytes(NumberType type) {
        return type.bytes;
    }

    private void unpack(String compressor) throws IOException {
        switch (compressor) {
            case "0" -> {}
            case "null" -> readInt();
            case "zlib" -> {
                int at = take(1);
                boolean gzip = window.bytes[at] == (byte) GZIPInputStream.GZIP_MAGIC;
                window.position = at;
                try {
                    window = new ByteWindow(new Unpacker(window.rest(), gzip, file), Progress.UNKNOWN);
                } catch (ZipException | EOFException e) {
                    throw error("the compressed data has a damaged header");
                }
                unpacked = true;
            }
            default -> throw error("the compressor " + Tokenizer.quote(compressor) + " is not supported");
        }
    }

    /** Returns whether a class name and a block that fits in the present one lie some bytes ahead. */
    private boolean startsObject(int ahead) throws IOException {
        fill(ahead + Integer.BYTES + LONGEST_CLASS_NAME + sizeBytes);
        int name = window.position + ahead + Integer.BYTES;
        int length = name <= window.limit ? intAt(name - Integer.BYTES) : 0;
        if (length <= 0 || length > LONGEST_CLASS_NAME || name + length + sizeBytes > window.limit) {
            return false;
        }
        long size = sizeAt(name + length);
        long room = blockEnds[depth - 1] - (window.offset() + ahead + Integer.BYTES + length);
        String text = window.text(name, length);
        // An image has a class name too, but no block.
        return size >= sizeBytes + Integer.BYTES && size <= room && isClassName(text) && !text.equals("osg::Image");
    }

    /** Returns how many of the wanted elements are in view: at least one. */
    private int inView(int width, int wanted) throws IOException {
        require(width);
        return Math.min(wanted, (window.limit - window.position) / width);
    }

    /** Steps over some bytes and returns where they are in the window. */
    private int take(int count) throws IOException {
        if (window.limit - window.position < count) {
            require(count);
        }
        int at = window.position;
        window.position = at + count;
        return at;
    }

    private void require(int count) throws IOException {
        if (!fill(count)) {
            throw error("the file ends too soon");
        }
    }

    private boolean fill(int count) throws IOException {
        try {
            return window.ensure(count);
        } catch (ZipException | EOFException e) {
            throw error("the compressed data is cut short or damaged");
        }
    }

    private int unsignedAt(int at, int width) {
        if (width == Integer.BYTES) {
            return intAt(at);
        }
        int first = window.bytes[at] & 0xFF;
        if (width == 1) {
            return first;
        }
        int second = window.bytes[at + 1] & 0xFF;
        return bigEndian ? first << 8 | second : second << 8 | first;
    }

    private int intAt(int at) {
        byte[] bytes = window.bytes;
        int value =
                (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16 | bytes[at + 3] << 24;
        return bigEndian ? Integer.reverseBytes(value) : value;
    }

    private long longAt(int at) {
        long first = Integer.toUnsignedLong(intAt(at));
        long second = Integer.toUnsignedLong(intAt(at + Integer.BYTES));
        return bigEndian ? first << 32 | second : second << 32 | first;
    }

    private long sizeAt(int at) {
        return sizeBytes == Long.BYTES ? longAt(at) : Integer.toUnsignedLong(intAt(at));
    }
}
