package dev.lucerna.data;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;

/** Converts between images, which start at the bottom, and AWT's pictures, which start at the top. */
final class Pictures {
    private Pictures() {}

    static Image toImage(BufferedImage picture) {
        int width = picture.getWidth();
        boolean alpha = picture.getColorModel().hasAlpha();
        var layout = new ImageLayout(width, picture.getHeight(), alpha ? PixelFormat.RGBA : PixelFormat.RGB);
        ByteBuffer bytes = ByteBuffer.allocate(layout.totalBytes());
        var row = new int[width];
        for (int y = picture.getHeight() - 1; y >= 0; y--) {
            for (int argb : picture.getRGB(0, y, width, 1, row, 0, width)) {
                bytes.put((byte) (argb >> 16)).put((byte) (argb >> 8)).put((byte) argb);
                if (alpha) {
                    bytes.put((byte) (argb >> 24));
                }
            }
        }
        return new Image(layout, bytes.flip());
    }

    static BufferedImage toPicture(Image image) {
        int width = image.getWidth();
        int height = image.getHeight();
        int type = image.getLayout().format().hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
        var picture = new BufferedImage(width, height, type);
        var row = new int[width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                row[x] = image.getArgb(x, y);
            }
            picture.getRaster().setDataElements(0, height - 1 - y, width, 1, row);
        }
        return picture;
    }
}
