package dev.lucerna.io.image;

import static dev.lucerna.data.DataType.FLOAT;
import static dev.lucerna.data.DataType.HALF_FLOAT;
import static dev.lucerna.data.DataType.UNSIGNED_BYTE;
import static dev.lucerna.data.DataType.UNSIGNED_SHORT;
import static dev.lucerna.data.DataType.UNSIGNED_SHORT_1_5_5_5_REV;
import static dev.lucerna.data.DataType.UNSIGNED_SHORT_4_4_4_4_REV;
import static dev.lucerna.data.DataType.UNSIGNED_SHORT_5_6_5;
import static dev.lucerna.data.PixelFormat.ALPHA;
import static dev.lucerna.data.PixelFormat.BGR;
import static dev.lucerna.data.PixelFormat.BGRA;
import static dev.lucerna.data.PixelFormat.LUMINANCE;
import static dev.lucerna.data.PixelFormat.LUMINANCE_ALPHA;
import static dev.lucerna.data.PixelFormat.RED;
import static dev.lucerna.data.PixelFormat.RG;
import static dev.lucerna.data.PixelFormat.RGB;
import static dev.lucerna.data.PixelFormat.RGBA;
import static dev.lucerna.data.PixelFormat.RGBA_DXT1;
import static dev.lucerna.data.PixelFormat.RGBA_DXT3;
import static dev.lucerna.data.PixelFormat.RGBA_DXT5;
import static dev.lucerna.data.PixelFormat.RGB_DXT1;

import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One way that a DDS header describes pixels, and what it means in OpenGL's terms.
 *
 * @param code four letters or a Direct3D 9 format's number, or 0 where the masks describe the pixels
 * @param masks the bits of a pixel, and then which of them are red, green, blue and alpha
 * @param dxgi the number of the format in a Direct3D 10 header, or -1
 */
record DdsFormat(
        int flags, int code, List<Integer> masks, int dxgi, PixelFormat format, DataType type, InternalFormat storage) {
    static final int HAS_CODE = 0x4;

    private static final int HAS_ALPHA = 0x1;
    private static final int ONLY_ALPHA = 0x2;
    private static final int COLOR = 0x40;
    private static final int GREY = 0x20000;

    /** "DXT1" as a little-endian number is this plus the digit in its highest byte. */
    private static final int DXT = 'D' | 'X' << 8 | 'T' << 16;

    private static final List<DdsFormat> ALL = List.of(
            compressed(0, '1', -1, RGB_DXT1),
            compressed(HAS_ALPHA, '1', 71, RGBA_DXT1),
            compressed(0, '3', 74, RGBA_DXT3),
            compressed(0, '5', 77, RGBA_DXT5),
            numbered(36, 11, RGBA, UNSIGNED_SHORT, InternalFormat.RGBA),
            numbered(111, 54, RED, HALF_FLOAT, InternalFormat.R16F),
            numbered(112, 34, RG, HALF_FLOAT, InternalFormat.RG16F),
            numbered(113, 10, RGBA, HALF_FLOAT, InternalFormat.RGBA16F),
            numbered(114, 41, RED, FLOAT, InternalFormat.R32F),
            numbered(115, 16, RG, FLOAT, InternalFormat.RG32F),
            numbered(116, 2, RGBA, FLOAT, InternalFormat.RGBA32F),
            masked(COLOR, 85, RGB, UNSIGNED_SHORT_5_6_5, 16, 0xF800, 0x7E0, 0x1F, 0),
            masked(COLOR, 86, BGRA, UNSIGNED_SHORT_1_5_5_5_REV, 16, 0x7C00, 0x3E0, 0x1F, 0x8000),
            masked(COLOR, -1, BGRA, UNSIGNED_SHORT_1_5_5_5_REV, 16, 0x7C00, 0x3E0, 0x1F, 0),
            masked(COLOR, 115, BGRA, UNSIGNED_SHORT_4_4_4_4_REV, 16, 0xF00, 0xF0, 0xF, 0xF000),
            masked(COLOR, -1, BGRA, UNSIGNED_SHORT_4_4_4_4_REV, 16, 0xF00, 0xF0, 0xF, 0),
            masked(COLOR, -1, BGR, UNSIGNED_BYTE, 24, 0xFF0000, 0xFF00, 0xFF, 0),
            masked(COLOR, -1, RGB, UNSIGNED_BYTE, 24, 0xFF, 0xFF00, 0xFF0000, 0),
            masked(COLOR, 87, BGRA, UNSIGNED_BYTE, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000),
            masked(COLOR, 88, BGRA, UNSIGNED_BYTE, 32, 0xFF0000, 0xFF00, 0xFF, 0),
            masked(COLOR, 28, RGBA, UNSIGNED_BYTE, 32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000),
            masked(COLOR, -1, RGBA, UNSIGNED_BYTE, 32, 0xFF, 0xFF00, 0xFF0000, 0),
            masked(GREY, -1, LUMINANCE, UNSIGNED_BYTE, 8, 0xFF, 0, 0, 0),
            masked(GREY, -1, LUMINANCE, UNSIGNED_SHORT, 16, 0xFFFF, 0, 0, 0),
            masked(GREY | HAS_ALPHA, -1, LUMINANCE_ALPHA, UNSIGNED_BYTE, 16, 0xFF, 0, 0, 0xFF00),
            masked(GREY | HAS_ALPHA, -1, LUMINANCE_ALPHA, UNSIGNED_SHORT, 32, 0xFFFF, 0, 0, 0xFFFF0000),
            masked(ONLY_ALPHA, 65, ALPHA, UNSIGNED_BYTE, 8, 0, 0, 0, 0xFF));

    /** Returns the format of a header's fields, or null. */
    static @Nullable DdsFormat ofHeader(int flags, int code, List<Integer> masks) {
        if ((flags & HAS_CODE) != 0) {
            boolean clearable = (flags & HAS_ALPHA) != 0;
            return first(known -> known.code == code && !(clearable && known.format == RGB_DXT1));
        }
        if ((flags & COLOR) != 0) {
            return first(known -> (known.flags & COLOR) != 0 && known.masks.equals(masks));
        }
        // Writers disagree about the masks of grey and alpha, which the flags and the size settle anyway.
        int kind = (flags & GREY) != 0 ? flags & (GREY | HAS_ALPHA) : flags & ONLY_ALPHA;
        return first(known -> known.flags == kind && known.masks.get(0).equals(masks.get(0)));
    }

    static @Nullable DdsFormat ofDxgi(int dxgi) {
        return first(known -> dxgi >= 0 && known.dxgi == dxgi);
    }

    /** Returns the format that holds an image's bytes as they are, or null. */
    static @Nullable DdsFormat of(Image image) {
        ImageLayout layout = image.getLayout();
        Predicate<DdsFormat> sameBytes = known ->
                known.format == layout.format() && (known.format.isCompressed() || known.type == layout.type());
        DdsFormat exact = first(sameBytes.and(known -> known.storage == image.getInternalFormat()));
        return exact != null ? exact : first(sameBytes);
    }

    private static @Nullable DdsFormat first(Predicate<DdsFormat> test) {
        return ALL.stream().filter(test).findFirst().orElse(null);
    }

    private static DdsFormat compressed(int flags, char digit, int dxgi, PixelFormat format) {
        return new DdsFormat(
                HAS_CODE | flags, DXT | digit << 24, List.of(), dxgi, format, UNSIGNED_BYTE, format.internalFormat());
    }

    private static DdsFormat numbered(int code, int dxgi, PixelFormat format, DataType type, InternalFormat storage) {
        return new DdsFormat(HAS_CODE, code, List.of(), dxgi, format, type, storage);
    }

    private static DdsFormat masked(int flags, int dxgi, PixelFormat format, DataType type, Integer... masks) {
        boolean color = flags == COLOR;
        boolean alpha = masks[masks.length - 1] != 0;
        InternalFormat storage = color && !alpha ? InternalFormat.RGB : format.internalFormat();
        return new DdsFormat(
                color && alpha ? COLOR | HAS_ALPHA : flags, 0, List.of(masks), dxgi, format, type, storage);
    }
}
