package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Questions that tests ask of pictures. */
public final class Pictures {
    public static final int BACKGROUND = 0x333366;

    private Pictures() {}

    public static int at(BufferedImage image, int x, int y) {
        return image.getRGB(x, y) & 0xFFFFFF;
    }

    public static int middle(BufferedImage image) {
        return at(image, image.getWidth() / 2, image.getHeight() / 2);
    }

    public static IntStream colors(BufferedImage image) {
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(color -> color & 0xFFFFFF);
    }

    public static long count(BufferedImage image, int color) {
        return colors(image).filter(found -> found == color).count();
    }

    public static long covered(BufferedImage image) {
        return colors(image).filter(color -> color != BACKGROUND).count();
    }

    public static boolean same(BufferedImage first, BufferedImage second) {
        return first.getWidth() == second.getWidth()
                && Arrays.equals(colors(first).toArray(), colors(second).toArray());
    }

    public static void assertSamePicture(BufferedImage expected, BufferedImage actual) {
        assertTrue(covered(expected) > 0, "the expected picture is empty");
        assertTrue(same(expected, actual), "the pictures differ");
    }
}
