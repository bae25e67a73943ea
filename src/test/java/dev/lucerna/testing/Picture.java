package dev.lucerna.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.viewer.Viewer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A frame, with the questions that tests ask of it. */
public record Picture(BufferedImage image) {
    private static final int SAME_PIXEL = 8;
    private static final int SAME_COLOR = 3;

    /** Returns a viewer's latest frame. */
    public static Picture of(Viewer viewer) {
        return new Picture(viewer.snapshot());
    }

    public static Picture read(Path file) throws IOException {
        return new Picture(ImageIO.read(file.toFile()));
    }

    public Picture crop(int left, int top, int width, int height) {
        return new Picture(image.getSubimage(left, top, width, height));
    }

    public int middle() {
        return rgb(image.getWidth() / 2, image.getHeight() / 2);
    }

    /** Returns every pixel as 0xRRGGBB, row by row from the top. */
    public IntStream colors() {
        return IntStream.range(0, size()).map(this::rgb);
    }

    public boolean isSameAs(Picture other) {
        return image.getWidth() == other.image.getWidth()
                && Arrays.equals(colors().toArray(), other.colors().toArray());
    }

    /** Requires exactly the pixels of a picture that shows something. */
    public void assertSameAs(Picture expected) {
        assertTrue(expected.drawn() > 0, "the expected picture is empty");
        assertTrue(isSameAs(expected), "the pictures differ");
    }

    /** Returns the colour, as 0xRRGGBB, at a point of the square that {@link Rig#above} shows. */
    public int at(double x, double y) {
        return rgb((int) ((x + 5) / 10 * image.getWidth()), (int) ((5 - y) / 10 * image.getHeight()));
    }

    public void assertColor(int expected, double x, double y) {
        assertTrue(
                distance(expected, at(x, y)) <= SAME_COLOR,
                () -> String.format("expected %06x at (%s, %s) but was %06x", expected, x, y, at(x, y)));
    }

    /** Returns how many pixels have a colour. */
    public int count(int color) {
        return (int) IntStream.range(0, size())
                .filter(i -> distance(color, rgb(i)) <= SAME_COLOR)
                .count();
    }

    /** Returns how many pixels are not background. */
    public int drawn() {
        return size() - count(Rig.BACKGROUND);
    }

    /** Requires that at most a share of the drawn pixels differ visibly. Two stray pixels always pass. */
    public void assertMatches(Picture expected, double share) {
        int differing = differingFrom(expected);
        int drawn = Math.max(drawn(), expected.drawn());
        assertTrue(differing <= Math.max(2, share * drawn), differing + " of " + drawn + " drawn pixels differ");
    }

    /** Returns how many pixels differ visibly from those of a picture of the same size. */
    public int differingFrom(Picture other) {
        assertEquals(other.size(), size());
        return (int) IntStream.range(0, size())
                .filter(i -> distance(other.rgb(i), rgb(i)) > SAME_PIXEL)
                .count();
    }

    private int size() {
        return image.getWidth() * image.getHeight();
    }

    private int rgb(int index) {
        return rgb(index % image.getWidth(), index / image.getWidth());
    }

    /** Returns a pixel as 0xRRGGBB, counting rows from the top. */
    public int rgb(int column, int row) {
        return image.getRGB(column, row) & 0xFFFFFF;
    }

    private static int distance(int a, int b) {
        int distance = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            distance = Math.max(distance, Math.abs((a >> shift & 0xFF) - (b >> shift & 0xFF)));
        }
        return distance;
    }
}
