package dev.lucerna.scene;

/** An edit was refused, because it would have made a graph too deep or given it too many paths to traverse. */
public final class GraphLimitException extends IllegalStateException {
    /** The most nodes on one path. Any traversal of as many fits in a thread's default stack. */
    public static final int MOST_LEVELS = 512;
    /** The most nodes in a graph, where a shared one counts once for each path to it. */
    public static final int MOST_PATHS = 100_000_000;

    private static final long serialVersionUID = 1;

    GraphLimitException(String message) {
        super(message);
    }
}
