package dev.lucerna.viewer;

/** There is no desktop to open a window on. An offscreen viewer may still work. */
public final class NoDisplayException extends GraphicsUnavailableException {
    private static final long serialVersionUID = 1;

    NoDisplayException(String cause) {
        super("There is no display to open a window on: " + cause);
    }
}
