package dev.lucerna.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reports how much of a file has been read. */
final class WatchedStream extends FilterInputStream {
    private final ReadContext context;
    private long done;

    WatchedStream(InputStream in, ReadContext context) {
        super(in);
        this.context = context;
    }

    @Override
    public int read(byte[] dest, int offset, int length) throws IOException {
        int count = in.read(dest, offset, length);
        if (count > 0) {
            done += count;
            context.reportProgress(done);
        }
        return count;
    }

    /** Leaves the stream open for whoever opened it. */
    @Override
    public void close() {}
}
