package dev.lucerna.io.image;

import static dev.lucerna.io.image.Samples.BLUE;
import static dev.lucerna.io.image.Samples.GREEN;
import static dev.lucerna.io.image.Samples.RED;
import static dev.lucerna.io.image.Samples.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.PixelFormat;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.stb.STBImage;

class ImageFilesTest {
    static List<String> formats() {
        return List.of("png", "jpeg", "bmp", "gif", "tga", "tga-rle", "sgi", "sgi-rle", "sgi-16", "sgi-rle-16");
    }

    @ParameterizedTest
    @MethodSource("formats")
    void theBottomRowComesFirstWhateverTheFileIsCalled(String format, @TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a picture.dat"), Samples.of(format));
        Image image = ImageFiles.read(file);
        assertEquals(List.of(32, 16), List.of(image.getWidth(), image.getHeight()));
        assertEquals("RGBW", corners(image));
        assertEquals(file.toString(), image.getFileName());
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aFileCutShortAnywhereIsRefusedByName(String format) throws IOException {
        byte[] whole = Samples.of(format);
        // The last bytes of PNG and GIF are a checksum and a trailer, which hold no pixels.
        for (int length = 0; length < whole.length - 4; length++) {
            String message = refusal(Arrays.copyOf(whole, length));
            assertTrue(message.startsWith("sample: "), message);
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    void damageGivesAnImageOrAMessageAndNothingElse(String format) throws IOException {
        var random = new Random(format.hashCode());
        for (int round = 0; round < 200; round++) {
            byte[] file = Samples.of(format);
            file[random.nextInt(Math.min(file.length, round % 2 == 0 ? 40 : 1000))] = (byte) random.nextInt();
            try {
                assertFalse(read(file).isEmpty());
            } catch (IOException e) {
                assertTrue(String.valueOf(e.getMessage()).startsWith("sample: "));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1,RGBW", "2,GRWB", "3,WBGR", "4,BWRG", "5,RBGW", "6,BRWG", "7,WGBR", "8,GWRB", "9,RGBW"})
    void aPhotographIsTurnedAsItsExifDataSays(int orientation, String expected) throws IOException {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            assertEquals(expected, corners(read(Samples.withExif(Samples.of("jpeg"), orientation, order))));
        }
    }

    @ParameterizedTest
    @CsvSource({"0x00,RGBW", "0x20,BWRG", "0x10,RGBW"})
    void aTgaFileMayStartAtTheTopButAsInOsgNotAtTheRight(int descriptor, String expected) throws IOException {
        assertEquals(expected, corners(read(Samples.tga(true, descriptor))));
    }

    @ParameterizedTest
    @CsvSource({"1.0,0x80BABABA", "0.45455,0x80808080", "0.45,0x80808080"})
    void pngGammaChangesColoursButNotAlpha(double gamma, long expected) throws IOException {
        var grey = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        grey.setRGB(0, 0, 0x80808080);
        assertEquals(
                (int) expected,
                read(Samples.withGamma(Samples.encoded(grey, "png"), gamma)).getArgb(0, 0));
    }

    @Test
    void aGifsClearPixelsHaveItsBackgroundColour() throws IOException {
        var palette = new IndexColorModel(1, 2, new byte[] {0x11, 0}, new byte[] {0x22, 0}, new byte[] {0x33, 0}, 0);
        var picture = new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_BINARY, palette);
        assertEquals(0x00112233, read(Samples.encoded(picture, "gif")).getArgb(1, 1));
    }

    @Test
    void theApplicationsOwnStbFlipChangesNothing() throws IOException {
        STBImage.stbi_set_flip_vertically_on_load(true);
        try {
            assertEquals("RGBW", corners(read(Samples.of("png"))));
        } finally {
            STBImage.stbi_set_flip_vertically_on_load(false);
        }
    }

    @Test
    void aFalseSizeIsRefusedBeforeDecoding() throws IOException {
        byte[] png = Samples.of("png");
        ByteBuffer.wrap(png).putInt(16, 16000).putInt(20, 16000);
        assertTrue(refusal(png).contains("cannot hold the 16000 x 16000 pixels"));
        assertTrue(refusal(Samples.dds("DXT1", 40000, 4, 1, new byte[8])).contains("up to 32768"));
        assertTrue(refusal(Samples.dds("DXT1", 16384, 16384, 1, new byte[8])).contains("cut short"));
    }

    @Test
    void ddsBlocksAndMipmapsAreKeptAsTheFileHasThem() throws IOException {
        ByteBuffer blocks = random(16 * (2 + 1 + 1 + 1));
        var data = new byte[blocks.limit()];
        blocks.get(0, data);
        Image image = read(Samples.dds("DXT5", 8, 4, 9, data));
        assertEquals(new ImageLayout(8, 4, PixelFormat.RGBA_DXT5, DataType.UNSIGNED_BYTE, 1, 4), image.getLayout());
        assertEquals(blocks, image.getData());
    }

    @Test
    void ddsMipmapsThatAreAnnouncedButAbsentAreLeftOut() throws IOException {
        assertEquals(
                1, read(Samples.dds("DXT1", 4, 4, 3, new byte[8])).getLayout().levels());
    }

    @Test
    void anUnsupportedDdsFormatIsNamed() {
        assertEquals(
                "sample: the DDS pixel format is not supported: ATI2",
                refusal(Samples.dds("ATI2", 4, 4, 1, new byte[16])));
    }

    @ParameterizedTest
    @CsvSource({
        "LUMINANCE,UNSIGNED_BYTE,1,png",
        "LUMINANCE_ALPHA,UNSIGNED_BYTE,1,png",
        "RGB,UNSIGNED_BYTE,1,png",
        "RGBA,UNSIGNED_BYTE,1,png",
        "LUMINANCE,UNSIGNED_SHORT,1,png",
        "RGBA,UNSIGNED_SHORT,1,png",
        "RGB,UNSIGNED_BYTE,3,dds",
        "BGR,UNSIGNED_BYTE,1,dds",
        "BGRA,UNSIGNED_BYTE,2,dds",
        "ALPHA,UNSIGNED_BYTE,1,dds",
        "LUMINANCE_ALPHA,UNSIGNED_BYTE,2,dds",
        "RGB,UNSIGNED_SHORT_5_6_5,1,dds",
        "RGBA,FLOAT,1,dds",
        "RGB_DXT1,UNSIGNED_BYTE,3,dds",
        "RGBA_DXT1,UNSIGNED_BYTE,1,dds",
        "RGBA_DXT3,UNSIGNED_BYTE,2,dds"
    })
    void whatIsWrittenReadsBackExactly(PixelFormat format, DataType type, int levels, String extension)
            throws IOException {
        var layout = new ImageLayout(7, 5, format, type, 1, levels);
        var image = new Image(layout, random(layout.totalBytes()));
        assertEquals(extension, ImageFiles.extensionFor(image));
        Image again = writtenAndRead(image, extension);
        assertEquals(layout, again.getLayout());
        assertEquals(image.getData(), again.getData());
    }

    @ParameterizedTest
    @CsvSource({"RGB,png", "BGR,png", "BGR,dds", "RGBA_DXT5,png"})
    void paddedRowsAndOtherChannelsKeepTheirColours(PixelFormat format, String extension) throws IOException {
        var layout = new ImageLayout(3, 5, format, DataType.UNSIGNED_BYTE, 4, 1);
        var image = new Image(layout, random(layout.totalBytes()));
        Image again = writtenAndRead(image, extension);
        for (int i = 0; i < 15; i++) {
            assertEquals(image.getArgb(i % 3, i / 3), again.getArgb(i % 3, i / 3));
        }
    }

    private static Image writtenAndRead(Image image, String extension) throws IOException {
        var out = new ByteArrayOutputStream();
        if (extension.equals("png")) {
            ImageFiles.writePng(image, out);
        } else {
            ImageFiles.writeDds(image, out);
        }
        return read(out.toByteArray());
    }

    private static ByteBuffer random(int length) {
        var bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return ByteBuffer.wrap(bytes);
    }

    private static Image read(byte[] file) throws IOException {
        return ImageFiles.read(ByteBuffer.wrap(file), "sample");
    }

    @Test
    void aPngWithAChangedByteAmongItsPixelsIsRefused() throws IOException {
        byte[] file = Samples.of("png");
        file[file.length - 22] ^= 1;
        assertTrue(refusal(file).contains("fails its checksum"), refusal(file));
    }

    @Test
    void aPngThatUnpacksToMoreThanItClaimsIsRefused() throws IOException {
        byte[] file = Samples.encoded(new BufferedImage(1000, 1000, BufferedImage.TYPE_INT_RGB), "png");
        byte[] smallHeader = Samples.encoded(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png");
        System.arraycopy(smallHeader, 0, file, 0, 33);
        assertTrue(refusal(file).contains("unpack to more"), refusal(file));
    }

    @Test
    void aPngOfManyChunksKeepsEveryPixel() throws IOException {
        var noise = new BufferedImage(300, 300, BufferedImage.TYPE_INT_ARGB);
        noise.setRGB(0, 0, 300, 150, new Random(1).ints(300 * 150).toArray(), 0, 300);
        Image image = read(Samples.encoded(noise, "png"));
        for (int i = 0; i < 300 * 300; i++) {
            assertEquals(noise.getRGB(i % 300, i / 300), image.getArgb(i % 300, 299 - i / 300));
        }
    }

    private static String refusal(byte[] file) {
        return String.valueOf(assertThrows(IOException.class, () -> read(file), file.length + " bytes")
                .getMessage());
    }

    /** Names the colours at the top left, top right, bottom left and bottom right, allowing for JPEG's errors. */
    private static String corners(Image image) {
        var names = new StringBuilder();
        for (int corner = 0; corner < 4; corner++) {
            int argb = image.getArgb(corner % 2 * (image.getWidth() - 1), (1 - corner / 2) * (image.getHeight() - 1));
            int rounded = (argb >>> 7 & 0x01010101) * 0xFF;
            names.append("?RGBW".charAt(List.of(RED, GREEN, BLUE, WHITE).indexOf(rounded) + 1));
        }
        return names.toString();
    }

    @Test
    void applesVariantOfPngIsRefusedByName() throws IOException {
        byte[] png = Samples.of("png");
        ByteBuffer file = ByteBuffer.allocate(png.length + 16).put(png, 0, 8);
        file.putInt(4)
                .put("CgBI".getBytes(StandardCharsets.US_ASCII))
                .putLong(0)
                .put(png, 8, png.length - 8);
        assertTrue(refusal(file.array()).contains("CgBI"), refusal(file.array()));
    }
}
