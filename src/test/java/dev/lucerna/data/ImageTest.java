package dev.lucerna.data;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTest {
    @Test
    void levelsHalveDownToOnePixelAndRowsArePadded() {
        var layout = new ImageLayout(5, 2, PixelFormat.RGB, DataType.UNSIGNED_BYTE, 4, 3);
        assertEquals(List.of(32, 8, 4), List.of(layout.levelBytes(0), layout.levelBytes(1), layout.levelBytes(2)));
        assertEquals(44, layout.totalBytes());
        assertEquals(8, new Image(layout).getLevel(1).remaining());
        assertEquals(
                16 + 8 + 8, new ImageLayout(5, 2, PixelFormat.RGB_DXT1, DataType.UNSIGNED_BYTE, 1, 3).totalBytes());
    }

    @ParameterizedTest
    @CsvSource({
        "-1,4,RGB,UNSIGNED_BYTE,1,1", "32769,1,RGB,UNSIGNED_BYTE,1,1", "32768,32768,RGBA,FLOAT,1,1",
        "4,4,RGB,UNSIGNED_BYTE,3,1", "4,4,RGB,UNSIGNED_BYTE,1,4", "4,4,RGBA,UNSIGNED_SHORT_5_6_5,1,1"
    })
    void layoutsThatADriverWouldRejectCannotBeMade(
            int width, int height, PixelFormat format, DataType type, int packing, int levels) {
        assertThrows(
                IllegalArgumentException.class, () -> new ImageLayout(width, height, format, type, packing, levels));
    }

    @Test
    void aShortBufferIsRefusedAndChangesNothing() {
        var small = new ImageLayout(1, 1, PixelFormat.RGB);
        var image = new Image(small);
        var refusal = assertThrows(
                IllegalArgumentException.class,
                () -> image.setImage(new ImageLayout(2, 2, PixelFormat.RGB), ByteBuffer.allocate(11)));
        assertEquals("The data of Image has 11 bytes, but 2 x 2 pixels of RGB need 12", refusal.getMessage());
        assertEquals(small, image.getLayout());
    }

    @Test
    void noWriteGoesUnseen() {
        ByteBuffer source = ByteBuffer.wrap(new byte[] {1});
        var image = new Image(new ImageLayout(1, 1, PixelFormat.LUMINANCE), source);
        source.put(0, (byte) 2);
        assertEquals(1, image.getLevel(0).get(0));
        assertThrows(ReadOnlyBufferException.class, () -> image.getLevel(0).put((byte) 3));
        long before = image.revision();
        image.setLevel(0, source);
        assertTrue(image.revision() > before);
        assertEquals(2, image.getLevel(0).get(0));
    }

    @ParameterizedTest
    @CsvSource({
        "ALPHA,UNSIGNED_BYTE,40,0x40FFFFFF",
        "LUMINANCE_ALPHA,UNSIGNED_BYTE,1040,0x40101010",
        "BGRA,UNSIGNED_BYTE,01020304,0x04030201",
        "RGB,UNSIGNED_SHORT_5_6_5,e007,0xFF00FF00",
        "RGB,UNSIGNED_SHORT_5_6_5,1f00,0xFF0000FF",
        "BGRA,UNSIGNED_SHORT_1_5_5_5_REV,007c,0x00FF0000",
        "RGBA,UNSIGNED_SHORT_5_5_5_1,3f00,0xFF0000FF",
        "RGBA,UNSIGNED_SHORT_4_4_4_4,3412,0x44112233",
        "RED,HALF_FLOAT,0038,0xFF800000",
        "LUMINANCE,FLOAT,00000040,0xFFFFFFFF",
        "RGB_DXT1,UNSIGNED_BYTE,00f81f0002000000,0xFFAA0055",
        "RGBA_DXT1,UNSIGNED_BYTE,1f0000f803000000,0x00000000",
        "RGB_DXT1,UNSIGNED_BYTE,1f0000f803000000,0xFF000000",
        "RGBA_DXT3,UNSIGNED_BYTE,f5000000000000001f0000f803000000,0x55AA0055",
        "RGBA_DXT5,UNSIGNED_BYTE,e000020000000000e007000000000000,0xC000FF00"
    })
    void pixelsAreDecodedAsOpenGlDefinesThem(PixelFormat format, DataType type, String littleEndian, long argb) {
        assertEquals(ByteOrder.LITTLE_ENDIAN, ByteOrder.nativeOrder());
        var image = new Image(
                new ImageLayout(1, 1, format, type, 1, 1),
                ByteBuffer.wrap(HexFormat.of().parseHex(littleEndian)));
        assertEquals((int) argb, image.getArgb(0, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_3BYTE_BGR})
    void aPicturesTopRowIsTheImagesLast(int type) {
        int[] colors = new Random(type).ints(6).toArray();
        var picture = new BufferedImage(3, 2, type);
        picture.setRGB(0, 0, 3, 2, colors, 0, 3);
        Image image = Image.of(picture);
        assertEquals(picture.getRGB(2, 0), image.getArgb(2, 1));
        assertArrayEquals(
                picture.getRGB(0, 0, 3, 2, null, 0, 3), image.toBufferedImage().getRGB(0, 0, 3, 2, null, 0, 3));
    }
}
