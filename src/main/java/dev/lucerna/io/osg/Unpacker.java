package dev.lucerna.io.osg;

import dev.lucerna.io.SceneFileException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Inflates the body of a compressed file, and refuses one that grows out of all proportion. */
final class Unpacker extends FilterInputStream {
    /** Meshes and photographs shrink to a half or a tenth; only long runs of one value go much further. */
    private static final int HIGHEST_RATIO = 100;

    private final long freeBytes = Runtime.getRuntime().maxMemory() / 32;
    private final String file;
    private long packedBytes;
    private long unpackedBytes;

    Unpacker(InputStream packed, boolean gzip, String file) throws IOException {
        super(null);
        this.file = file;
        var counted = new FilterInputStream(packed) {
            @Override
            public int read(byte[] dest, int offset, int length) throws IOException {
                int count = super.read(dest, offset, length);
                packedBytes += Math.max(count, 0);
                return count;
            }
        };
        in = gzip ? new GZIPInputStream(counted, 1 << 13) : new InflaterInputStream(counted);
    }

    @Override
    public int read(byte[] dest, int offset, int length) throws IOException {
        int count = in.read(dest, offset, length);
        unpackedBytes += Math.max(count, 0);
        if (unpackedBytes > freeBytes + HIGHEST_RATIO * packedBytes) {
            throw new SceneFileException(
                    file,
                    "its compressed data expands more than " + HIGHEST_RATIO
                            + " times; if that is meant, give Java more with -Xmx");
        }
        return count;
    }
}
