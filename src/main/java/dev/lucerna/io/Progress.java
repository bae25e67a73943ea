package dev.lucerna.io;

/** Hears how far a read or write has come, on the thread that does it. */
@FunctionalInterface
public interface Progress {
    /** The total of a stream, and of any file that is being written. */
    long UNKNOWN = -1;

    void update(long bytesDone, long bytesInAll);
}
