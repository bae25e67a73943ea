package dev.lucerna.io.osg;

import dev.lucerna.io.Progress;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A window that slides over a stream. Parsers work on its array directly, since they touch every byte. */
final class ByteWindow {
    static final long NO_MARK = -1;

    private static final int CAPACITY = 1 << 16;
    private static final int CACHED_WORDS = 1024;

    byte[] bytes = new byte[CAPACITY];
    /** A view of {@link #bytes}. */
    ByteBuffer littleEndian = viewOf(bytes);

    int position;
    int limit;

    /** The offset from which bytes are kept, so that {@link #rewind} can return to them. */
    long mark = NO_MARK;

    private final InputStream source;
    private final long size;
    private final byte[][] spellings = new byte[CACHED_WORDS][];
    private final String[] words = new String[CACHED_WORDS];
    private long base;
    private boolean exhausted;

    ByteWindow(InputStream source, long size) {
        this.source = source;
        this.size = size;
    }

    long offset() {
        return base + position;
    }

    boolean knowsSize() {
        return size != Progress.UNKNOWN;
    }

    /** Returns the most bytes that can still come. */
    long remaining() {
        return knowsSize() ? size - offset() : Long.MAX_VALUE;
    }

    /** Brings {@code count} bytes into view if there are as many. This may move the array and the position. */
    boolean ensure(int count) throws IOException {
        return limit - position >= count || fill(count);
    }

    void rewind(long offset) {
        position = (int) (offset - base);
    }

    /** Returns the rest of the stream. The window is of no use afterwards. */
    InputStream rest() {
        return new SequenceInputStream(new ByteArrayInputStream(bytes, position, limit - position), source);
    }

    String text(int from, int length) {
        return new String(bytes, from, length, StandardCharsets.UTF_8);
    }

    /** Returns text that is likely to recur, without making a string each time. */
    String word(int from, int length) {
        if (length == 0) {
            return "";
        }
        int last = from + length - 1;
        int hash = ((length * 31 + bytes[from]) * 31 + bytes[from + length / 2]) * 31 + bytes[last - length / 4];
        int slot = (hash * 31 + bytes[last]) & (CACHED_WORDS - 1);
        byte[] spelling = spellings[slot];
        if (spelling == null || !spells(spelling, from, length)) {
            spellings[slot] = Arrays.copyOfRange(bytes, from, from + length);
            words[slot] = text(from, length);
        }
        return words[slot];
    }

    private boolean spells(byte[] spelling, int from, int length) {
        return Arrays.equals(spelling, 0, spelling.length, bytes, from, from + length);
    }

    private boolean fill(int count) throws IOException {
        if (exhausted) {
            return false;
        }
        int kept = mark == NO_MARK ? position : (int) (mark - base);
        System.arraycopy(bytes, kept, bytes, 0, limit - kept);
        base += kept;
        position -= kept;
        limit -= kept;
        while (limit - position < count && !exhausted) {
            if (limit == bytes.length) {
                bytes = Arrays.copyOf(bytes, (int) Math.min(2L * limit, Integer.MAX_VALUE));
                littleEndian = viewOf(bytes);
            }
            int read = source.read(bytes, limit, bytes.length - limit);
            exhausted = read < 0;
            limit += Math.max(read, 0);
        }
        return !exhausted;
    }

    private static ByteBuffer viewOf(byte[] array) {
        return ByteBuffer.wrap(array).order(ByteOrder.LITTLE_ENDIAN);
    }
}
