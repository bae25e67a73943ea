package dev.lucerna.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A TrueType or OpenType font, and those that stand in for the characters it lacks. It is immutable, any thread may use
 * it, and its native memory goes when it is collected.
 */
public final class Font {
    private static final String STANDARD_RESOURCE = "com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";
    private static final int MOST_BYTES = 256 << 20;
    private static final AtomicReference<@Nullable Font> STANDARD = new AtomicReference<>();

    private final List<Typeface> faces;

    private Font(List<Typeface> faces) {
        this.faces = faces;
    }

    /** Returns Inter, which comes with the library and covers Latin, Greek, Cyrillic and common symbols. */
    public static Font standard() {
        return requireNonNull(STANDARD.updateAndGet(known -> known != null ? known : readStandard()));
    }

    /** Reads a .ttf or .otf file, or the first font of a .ttc collection. */
    public static Font read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not a font");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /** Reads a font to the end of a stream, which stays open. Errors call it by {@code name}. */
    public static Font read(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new IOException(name + " is larger than the " + (MOST_BYTES >> 20) + " MB that a font may have");
        }
        return new Font(List.of(Typeface.open(bytes, name)));
    }

    /** Returns a font that takes from {@code fallback} the characters that this one lacks. */
    public Font withFallback(Font fallback) {
        return new Font(Stream.concat(faces.stream(), fallback.faces.stream())
                .distinct()
                .toList());
    }

    /** Returns whether every visible character has a glyph. One that has none is drawn as the font's empty box. */
    public boolean canDisplay(String text) {
        return text.codePoints()
                .filter(character -> !Character.isISOControl(character))
                .filter(character -> Character.getType(character) != Character.FORMAT)
                .allMatch(character -> faceFor(character).has(character));
    }

    /** Returns the names of the families, in the order they are tried. */
    @Override
    public String toString() {
        return faces.stream().map(face -> face.family).collect(Collectors.joining(", "));
    }

    Typeface primary() {
        return faces.get(0);
    }

    Typeface faceFor(int character) {
        for (int i = 0; faces.size() > 1 && i < faces.size(); i++) {
            if (faces.get(i).has(character)) {
                return faces.get(i);
            }
        }
        return primary();
    }

    private static Font readStandard() {
        // On the module path, the class itself would search only its own jar.
        try (InputStream in = Font.class.getClassLoader().getResourceAsStream(STANDARD_RESOURCE)) {
            if (in == null) {
                throw new IllegalStateException("The standard font needs com.formdev:flatlaf-fonts-inter on the class"
                        + " path. Add that, or give each Text a font from Font.read");
            }
            return read(in, "The standard font");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
