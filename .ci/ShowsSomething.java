import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Fails unless a picture has the many colours of a lit shape. */
class ShowsSomething {
    public static void main(String[] arguments) throws IOException {
        BufferedImage picture = ImageIO.read(new File(arguments[0]));
        int width = picture.getWidth();
        int[] pixels = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
        long colors = IntStream.of(pixels).distinct().count();
        if (colors < 50) {
            throw new AssertionError(arguments[0] + " has only " + colors + " colours");
        }
    }
}
