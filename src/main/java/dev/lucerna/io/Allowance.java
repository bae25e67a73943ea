package dev.lucerna.io;

/** How much of the heap one read may fill with data that its files only describe. */
final class Allowance {
    /** A piece is copied a few times while it is made, and one array has to hold it. */
    private final long largestPiece = Math.min(Runtime.getRuntime().maxMemory() / 8, Integer.MAX_VALUE);

    private long left = Runtime.getRuntime().maxMemory() / 2;

    void take(long bytes, String purpose, String file) throws SceneFileException {
        if (bytes > largestPiece || bytes > left) {
            throw new SceneFileException(
                    file,
                    "it expands to more than fits in memory, at " + purpose + " of " + bytes
                            + " bytes; if that is meant, give Java more with -Xmx");
        }
        left -= bytes;
    }
}
