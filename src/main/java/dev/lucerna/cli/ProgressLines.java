package dev.lucerna.cli;

import dev.lucerna.io.Progress;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Prints a line every few seconds while a file is read or written, and so nothing for quick work. */
final class ProgressLines implements Progress {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long MEGABYTE = 1_000_000;

    private final PrintWriter out;
    private final String work;
    private final LongSupplier nanoClock;
    private long lastLine;

    ProgressLines(PrintWriter out, String work, LongSupplier nanoClock) {
        this.out = out;
        this.work = work;
        this.nanoClock = nanoClock;
        lastLine = nanoClock.getAsLong();
    }

    @Override
    public void update(long bytesDone, long bytesInAll) {
        long now = nanoClock.getAsLong();
        if (now - lastLine >= INTERVAL_NANOS) {
            lastLine = now;
            String total = bytesInAll == UNKNOWN ? "" : " of " + bytesInAll / MEGABYTE;
            out.println("lucerna: " + work + ": " + bytesDone / MEGABYTE + total + " MB");
        }
    }
}
