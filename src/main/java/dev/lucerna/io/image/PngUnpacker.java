package dev.lucerna.io.image;

import dev.lucerna.data.ImageLayout;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Copies a PNG file with its pixels no longer compressed. stb would unpack any amount, whatever size the header claims,
 * and it reads no checksum, so the copy has none.
 */
final class PngUnpacker {
    private static final int SIGNATURE_BYTES = 8;

    /** A chunk is its length, its type, its data and their checksum. */
    private static final int TYPE = 4;

    private static final int DATA = 8;
    private static final int CHUNK_BYTES = 12;
    private static final int PIXELS = 0x49444154;
    private static final int APPLE = 0x43674249;

    /** The bit of a type that says a decoder may do without the chunk. */
    private static final int ANCILLARY = 0x20000000;

    private static final char ZLIB_HEADER = 0x7801;

    /** A stored block is a byte that says whether it is the last, its length, the length's complement, and its data. */
    private static final int BLOCK_HEADER = 5;

    private static final int LONGEST_BLOCK = 0xFFFF;

    private final ByteBuffer file;
    private final int mostPixelBytes;

    /** Takes a file that {@link FileSurvey} has found whole. */
    PngUnpacker(ByteBuffer file, ImageLayout claimed) {
        this.file = file;
        // Each row of each interlacing pass has a byte more, and some encoders leave a little over.
        mostPixelBytes = claimed.totalBytes() + 2 * claimed.height() + LONGEST_BLOCK;
    }

    /** Returns how much room the copy needs. A chunk may end a block early, but is longer than a block's header. */
    int mostBytes() {
        long blocks = mostPixelBytes / LONGEST_BLOCK + 8L;
        return (int) Math.min(
                Integer.MAX_VALUE, (long) file.limit() + mostPixelBytes + LONGEST_BLOCK + blocks * BLOCK_HEADER);
    }

    /** Fills a big-endian buffer from its start, and returns it ready to be read. */
    ByteBuffer copyTo(ByteBuffer dest) {
        if (isOfType(SIGNATURE_BYTES, APPLE)) {
            throw new IllegalArgumentException("it is in Apple's CgBI format; save it as a standard PNG");
        }
        dest.put(file.slice(0, SIGNATURE_BYTES));
        int chunk = SIGNATURE_BYTES;
        for (; !isOfType(chunk, PIXELS) && !isOfType(chunk, FileSurvey.PNG_END); chunk = checkedEnd(chunk)) {
            dest.put(file.slice(chunk, CHUNK_BYTES + file.getInt(chunk)));
        }
        int start = dest.position();
        dest.putInt(0).putInt(PIXELS).putChar(ZLIB_HEADER);
        unpack(chunk, dest);
        endBlock(dest, beginBlock(dest), true);
        // The stream's own checksum counts in the chunk's length, and the chunk's does not.
        dest.putInt(0);
        dest.putInt(start, dest.position() - start - DATA);
        dest.putInt(0);
        return dest.putInt(0).putInt(FileSurvey.PNG_END).putInt(0).flip();
    }

    private void unpack(int first, ByteBuffer dest) {
        var inflater = new Inflater();
        try {
            for (int chunk = first; !isOfType(chunk, FileSurvey.PNG_END); ) {
                int end = checkedEnd(chunk);
                if (isOfType(chunk, PIXELS)) {
                    inflater.setInput(file.slice(chunk + DATA, file.getInt(chunk)));
                    addBlocks(inflater, dest);
                }
                chunk = end;
            }
        } catch (DataFormatException e) {
            throw new IllegalArgumentException("its pixels are damaged: " + e.getMessage(), e);
        } finally {
            inflater.end();
        }
    }

    private void addBlocks(Inflater inflater, ByteBuffer dest) throws DataFormatException {
        for (int length = LONGEST_BLOCK; length == LONGEST_BLOCK; ) {
            int block = beginBlock(dest);
            length = inflater.inflate(dest.slice(dest.position(), LONGEST_BLOCK));
            dest.position(dest.position() + length);
            endBlock(dest, block, false);
            if (inflater.getBytesWritten() > mostPixelBytes) {
                throw new IllegalArgumentException("its pixels unpack to more than its width and height need");
            }
        }
    }

    private static int beginBlock(ByteBuffer dest) {
        int block = dest.position();
        dest.position(block + BLOCK_HEADER);
        return block;
    }

    private static void endBlock(ByteBuffer dest, int block, boolean last) {
        char length = Character.reverseBytes((char) (dest.position() - block - BLOCK_HEADER));
        dest.put(block, (byte) (last ? 1 : 0)).putChar(block + 1, length).putChar(block + 3, (char) ~length);
    }

    private boolean isOfType(int chunk, int type) {
        return file.getInt(chunk + TYPE) == type;
    }

    private int checkedEnd(int chunk) {
        int length = file.getInt(chunk);
        var sum = new CRC32();
        sum.update(file.slice(chunk + TYPE, DATA - TYPE + length));
        if ((file.getInt(chunk + TYPE) & ANCILLARY) == 0
                && (int) sum.getValue() != file.getInt(chunk + DATA + length)) {
            throw new IllegalArgumentException("it is damaged: the chunk at byte " + chunk + " fails its checksum");
        }
        return chunk + CHUNK_BYTES + length;
    }
}
