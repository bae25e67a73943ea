package dev.lucerna.viewer;

/**
 * Something that the user did. Pointer positions are normalised: x and y go from -1 at the view's left and bottom
 * to 1 at its right and top, whatever the screen's scale.
 */
public sealed interface Event {
    /** The buttons of a mouse. */
    enum Button {
        LEFT,
        MIDDLE,
        RIGHT
    }

    /** An event that happens where the pointer is. */
    sealed interface Pointer extends Event {
        double x();

        double y();
    }

    /** A key went down. Holding it does not repeat the event. */
    record KeyPressed(Key key) implements Event {}

    /** A key came up. */
    record KeyReleased(Key key) implements Event {}

    /** A button went down, with or without the shift key held. */
    record ButtonPressed(Button button, double x, double y, boolean shift) implements Pointer {}

    /** A button came up. */
    record ButtonReleased(Button button, double x, double y) implements Pointer {}

    /** A button went down and came up without a drag between. It follows the release, with the press's position. */
    record Clicked(Button button, double x, double y, boolean shift) implements Pointer {}

    /** The pointer moved. During a drag it may be outside the picture. */
    record PointerMoved(double x, double y) implements Pointer {}

    /** The wheel turned by some notches, which are positive away from the user and may be fractions. */
    record Scrolled(double notches, double x, double y) implements Pointer {}

    /** The picture has a new size in pixels, which may be 0. */
    record Resized(int width, int height) implements Event {}
}
