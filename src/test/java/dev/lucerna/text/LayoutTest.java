package dev.lucerna.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutTest {
    private static final Font DEJAVU = dejaVu();

    @Test
    void pairsAreKernedButWhatWasTypedIsNotRewritten() {
        assertTrue(width("AV") < width("A") + width("V") - 0.03);
        for (String typed : List.of("3x4", "a->b", "1->2", "Я->Ю")) {
            assertEquals(
                    typed.chars()
                            .mapToObj(letter -> glyphs(Character.toString(letter), Font.standard())
                                    .get(0))
                            .toList(),
                    glyphs(typed, Font.standard()));
        }
    }

    @Test
    void anAccentJoinsItsLetter() {
        assertEquals(glyphs("é", Font.standard()), glyphs("e\u0301", Font.standard()));
    }

    @Test
    void rightToLeftWordsAreReorderedAndArabicIsJoined() {
        List<Integer> expected = Stream.of("a", " ", "ב", "א")
                .map(letter -> glyphs(letter, DEJAVU).get(0))
                .toList();
        assertEquals(expected, glyphs("a אב", DEJAVU));
        assertFalse(glyphs("ببب", DEJAVU).contains(glyphs("ب", DEJAVU).get(0)));
    }

    @Test
    void aFallbackSuppliesWhatAFontLacks() {
        Font both = Font.standard().withFallback(DEJAVU);
        assertFalse(Font.standard().canDisplay("aא"));
        assertTrue(both.canDisplay("aא\n😀"));
        assertEquals(
                List.of("Inter", "DejaVu Sans"),
                layout("a😀", both).glyphs.stream()
                        .map(glyph -> glyph.face().family)
                        .toList());
        assertEquals(List.of(0, 0), glyphs("中\ud800", both));
    }

    @Test
    void allLineEndsAreAlike() {
        List<Layout.Glyph> unix = layout("a\n\nb\tc", Font.standard()).glyphs;
        assertEquals(unix, layout("a\r\n\r\nb    c", Font.standard()).glyphs);
        assertEquals(unix, layout("a\r\rb\t\0c", Font.standard()).glyphs);
        assertEquals(-2 * Font.standard().primary().lineHeight, unix.get(1).y(), 1e-12);
    }

    @Test
    void eachLineIsAlignedByItself() {
        var text = new Text("wide line\ni");
        text.setAlignment(Text.Horizontal.RIGHT, Text.Vertical.TOP);
        assertEquals(new Vector3d(), text.getLayoutBox().max().absolute(new Vector3d()));
        assertEquals(-width("i"), text.layout().glyphs.get(9).x(), 1e-12);
        text.setAlignment(Text.Horizontal.CENTER, Text.Vertical.CENTER);
        assertEquals(0, text.getLayoutBox().center(new Vector3d()).length(), 1e-12);
        text.setAlignment(Text.Horizontal.LEFT, Text.Vertical.BOTTOM);
        assertEquals(0, text.getLayoutBox().min().length(), 1e-12);
        text.setText("");
        assertFalse(text.getLayoutBox().isValid());
    }

    @Test
    void whatIsNoFontIsRefusedByName(@TempDir Path folder) throws IOException {
        for (String content : List.of("", "not a font at all")) {
            Path file = Files.writeString(folder.resolve("notes.ttf"), content);
            String message =
                    assertThrows(IOException.class, () -> Font.read(file)).getMessage();
            assertTrue(message.startsWith(file + " is not a TrueType or OpenType font"), message);
        }
        assertThrows(IOException.class, () -> Font.read(folder));
    }

    @Test
    void aDamagedFontIsRefusedOrStillDraws() throws IOException {
        byte[] whole = dejaVuBytes();
        var random = new Random(1);
        int opened = 0;
        for (int round = 0; round < 40; round++) {
            byte[] bytes = Arrays.copyOf(whole, round % 4 == 0 ? random.nextInt(whole.length) : whole.length);
            for (int i = 0; i < 300; i++) {
                bytes[random.nextInt(i < 2 ? 400 : bytes.length)] = (byte) random.nextInt();
            }
            try {
                for (Layout.Glyph glyph :
                        layout("Ag ببب", Font.read(new ByteArrayInputStream(bytes), "bad.ttf")).glyphs) {
                    Typeface.Bitmap bitmap = glyph.face().render(glyph.index(), 20, 1, 0, true);
                    assertEquals(
                            bitmap.width() * bitmap.height(), bitmap.coverage().remaining());
                }
                opened++;
            } catch (IOException refusal) {
                assertTrue(refusal.getMessage().startsWith("bad.ttf is not"), refusal.getMessage());
            }
        }
        assertTrue(opened > 0 && opened < 40, opened + " opened");
    }

    private static Layout layout(String string, Font font) {
        var text = new Text(string);
        text.setFont(font);
        return text.layout();
    }

    private static List<Integer> glyphs(String string, Font font) {
        return layout(string, font).glyphs.stream().map(Layout.Glyph::index).toList();
    }

    private static double width(String string) {
        return new Text(string).getLayoutBox().max().x();
    }

    private static Font dejaVu() {
        try {
            return Font.read(new ByteArrayInputStream(dejaVuBytes()), "DejaVu Sans");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] dejaVuBytes() throws IOException {
        try (var in = LayoutTest.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf")) {
            return in.readAllBytes();
        }
    }
}
