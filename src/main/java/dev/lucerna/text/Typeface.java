package dev.lucerna.text;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Done_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Char_Index;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_Glyph_StrokeBorder;
import static org.lwjgl.util.freetype.FreeType.FT_Glyph_To_Bitmap;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SCALABLE;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_BITMAP;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_HINTING;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_New_Memory_Face;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_LIGHT;
import static org.lwjgl.util.freetype.FreeType.FT_RENDER_MODE_NORMAL;
import static org.lwjgl.util.freetype.FreeType.FT_STROKER_LINECAP_ROUND;
import static org.lwjgl.util.freetype.FreeType.FT_STROKER_LINEJOIN_ROUND;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Char_Size;
import static org.lwjgl.util.freetype.FreeType.FT_Stroker_Done;
import static org.lwjgl.util.freetype.FreeType.FT_Stroker_New;
import static org.lwjgl.util.freetype.FreeType.FT_Stroker_Set;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_LTR;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_RTL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_MEMORY_MODE_READONLY;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_CYRILLIC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_GREEK;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_INVALID;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_add_utf16;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_positions;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_script;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_guess_segment_properties;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_direction;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_language;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_get_glyph_count;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_feature_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_language_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape;

import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_BitmapGlyph;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_Glyph;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** One font file, open in FreeType for its pictures and in HarfBuzz for its shaping. Lengths are in ems. */
final class Typeface {
    private static final Cleaner CLEANER = Cleaner.create();

    /** FreeType counts in 64ths of a pixel, and at this resolution its points are pixels. */
    private static final int SUBPIXELS = 64;

    private static final int DOTS_PER_INCH = 72;

    final String family;
    final double ascent;
    final double descent;
    final double lineHeight;
    private final double emsPerUnit;
    private final Handles handles;
    private final FT_Face face;

    /** Receives glyphs from left to right. */
    interface GlyphConsumer {
        void accept(int glyph, double offsetX, double offsetY, double advance);
    }

    /** The coverage of a glyph, top row first, whose top left corner is {@code left} and {@code top} from the pen. */
    record Bitmap(int left, int top, int width, int height, ByteBuffer coverage) {
        static final Bitmap EMPTY = new Bitmap(0, 0, 0, 0, ByteBuffer.allocate(0));
    }

    /** What has to be freed. Methods that use it are synchronised, which also keeps the typeface reachable. */
    private static final class Handles implements Runnable {
        final ByteBuffer file;
        long library;
        long shaper;

        Handles(byte[] bytes) {
            file = BufferUtils.createByteBuffer(Math.max(bytes.length, 1)).put(0, bytes);
        }

        @Override
        public void run() {
            if (shaper != 0) {
                hb_font_destroy(shaper);
            }
            if (library != 0) {
                FT_Done_FreeType(library);
            }
        }
    }

    private Typeface(Handles handles, FT_Face face, String name) {
        this.handles = handles;
        this.face = face;
        family = Objects.requireNonNullElse(
                MemoryUtil.memASCIISafe(MemoryUtil.memGetAddress(face.address() + FT_Face.FAMILY_NAME)), name);
        emsPerUnit = 1.0 / Short.toUnsignedInt(face.units_per_EM());
        ascent = face.ascender() * emsPerUnit;
        descent = -face.descender() * emsPerUnit;
        lineHeight = face.height() * emsPerUnit;
    }

    static Typeface open(byte[] bytes, String name) throws IOException {
        var handles = new Handles(bytes);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            if (FT_Init_FreeType(result) != 0) {
                throw new IOException(name + " cannot be read: FreeType does not start");
            }
            handles.library = result.get(0);
            if (FT_New_Memory_Face(handles.library, handles.file, 0, result) != 0) {
                throw new IOException(name + " is not a TrueType or OpenType font, or is damaged");
            }
            FT_Face face = FT_Face.create(result.get(0));
            if (!FT_IS_SCALABLE(face) || !openShaper(handles)) {
                throw new IOException(name + " is not a TrueType or OpenType font with outlines");
            }
            var typeface = new Typeface(handles, face, name);
            CLEANER.register(typeface, handles);
            return typeface;
        } catch (IOException e) {
            handles.run();
            throw e;
        }
    }

    synchronized boolean has(int character) {
        return FT_Get_Char_Index(face, character) != 0;
    }

    /** Shapes a stretch of a line that has one script and direction. The rest of the line is its context. */
    synchronized void shape(ByteBuffer line, int from, int to, boolean rightToLeft, GlyphConsumer consumer) {
        long buffer = hb_buffer_create();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            hb_buffer_add_utf16(buffer, line, from, to - from);
            hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
            // Left open, the language would come from the machine's locale.
            hb_buffer_set_language(buffer, hb_language_from_string("und"));
            hb_buffer_guess_segment_properties(buffer);
            boolean plain = isShownAsTyped(hb_buffer_get_script(buffer));
            hb_feature_t.Buffer features = hb_feature_t.calloc(1, stack);
            hb_feature_from_string(plain ? "-calt" : "+calt", features.get(0));
            hb_shape(handles.shaper, buffer, features);
            hb_glyph_info_t.Buffer glyphs = requireNonNull(hb_buffer_get_glyph_infos(buffer));
            hb_glyph_position_t.Buffer places = requireNonNull(hb_buffer_get_glyph_positions(buffer));
            for (int i = 0; i < glyphs.remaining(); i++) {
                hb_glyph_position_t place = places.get(i);
                consumer.accept(
                        glyphs.get(i).codepoint(),
                        place.x_offset() * emsPerUnit,
                        place.y_offset() * emsPerUnit,
                        place.x_advance() * emsPerUnit);
            }
        } finally {
            hb_buffer_destroy(buffer);
        }
    }

    /** Draws a glyph, fattened and moved right by some pixels. One that the file has damaged comes out empty. */
    synchronized Bitmap render(int glyph, double pixelsPerEm, double fattening, double shift, boolean hinted) {
        int flags = FT_LOAD_NO_BITMAP | (hinted ? FT_RENDER_MODE_LIGHT << 16 : FT_LOAD_NO_HINTING);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer picture = stack.callocPointer(1);
            if (FT_Set_Char_Size(face, 0, Math.round(pixelsPerEm * SUBPIXELS), DOTS_PER_INCH, DOTS_PER_INCH) != 0
                    || FT_Load_Glyph(face, glyph, flags) != 0
                    || FT_Get_Glyph(requireNonNull(face.glyph()), picture) != 0) {
                return Bitmap.EMPTY;
            }
            try {
                FT_Vector origin = FT_Vector.calloc(stack).x(Math.round(shift * SUBPIXELS));
                boolean drawn = (fattening == 0 || fatten(picture, fattening, stack))
                        && FT_Glyph_To_Bitmap(picture, FT_RENDER_MODE_NORMAL, origin, true) == 0;
                return drawn ? copy(FT_BitmapGlyph.create(picture.get(0))) : Bitmap.EMPTY;
            } finally {
                FT_Done_Glyph(FT_Glyph.create(picture.get(0)));
            }
        }
    }

    private boolean fatten(PointerBuffer picture, double pixels, MemoryStack stack) {
        PointerBuffer result = stack.callocPointer(1);
        if (FT_Stroker_New(handles.library, result) != 0) {
            return false;
        }
        long stroker = result.get(0);
        FT_Stroker_Set(stroker, Math.round(pixels * SUBPIXELS), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        int error = FT_Glyph_StrokeBorder(picture, stroker, false, true);
        FT_Stroker_Done(stroker);
        return error == 0;
    }

    /** In these scripts, fonts use contextual alternates only to rewrite what was typed, such as "->" and "3x4". */
    private static boolean isShownAsTyped(int script) {
        return script == HB_SCRIPT_INVALID
                || script == HB_SCRIPT_LATIN
                || script == HB_SCRIPT_GREEK
                || script == HB_SCRIPT_CYRILLIC;
    }

    private static Bitmap copy(FT_BitmapGlyph glyph) {
        FT_Bitmap bitmap = glyph.bitmap();
        int width = bitmap.width();
        int height = bitmap.rows();
        ByteBuffer rows = bitmap.buffer(bitmap.pitch() * height);
        if (rows == null || width == 0 || height == 0) {
            return Bitmap.EMPTY;
        }
        var coverage = new byte[width * height];
        for (int row = 0; row < height; row++) {
            rows.get(row * bitmap.pitch(), coverage, row * width, width);
        }
        return new Bitmap(glyph.left(), glyph.top(), width, height, ByteBuffer.wrap(coverage));
    }

    private static boolean openShaper(Handles handles) {
        if (Configuration.HARFBUZZ_LIBRARY_NAME.get() == null) {
            Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
        }
        long blob = hb_blob_create(handles.file, HB_MEMORY_MODE_READONLY, 0, null);
        long tables = hb_face_create(blob, 0);
        boolean usable = hb_face_get_glyph_count(tables) > 0;
        handles.shaper = hb_font_create(tables);
        hb_face_destroy(tables);
        hb_blob_destroy(blob);
        return usable;
    }
}
