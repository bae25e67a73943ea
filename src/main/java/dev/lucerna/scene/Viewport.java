package dev.lucerna.scene;

/** A rectangle of a drawing surface, in pixels from its lower left corner. */
public record Viewport(int x, int y, int width, int height) {
    public Viewport {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("A viewport cannot be " + width + " x " + height + " pixels");
        }
    }
}
