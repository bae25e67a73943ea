package dev.lucerna.io.model;

import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.image.FoundFile;
import dev.lucerna.state.Texture;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector4d;

/** Reads the materials of an OBJ file, which may use them before it names their library. */
final class MtlReader {
    /** Exponents run up to 1000 in a file. As in OSG, that range is laid onto OpenGL's 128. */
    static final double SHININESS_PER_EXPONENT = 128 / 1000.0;

    private static final Pattern OPTION =
            Pattern.compile("\\G-(?:([ost]|mm)((?:\\s+[-+]?(?:\\d+\\.?\\d*|\\.\\d+)){1,3})"
                    + "|(clamp|blend[uv]|cc|bm|boost|texres|imfchan|type)\\s+(\\S+))\\s+");

    private final ReadContext context;
    private final Map<String, Surface> surfaces = new HashMap<>();
    private final Set<String> libraries = new HashSet<>();

    /** The scale of a colour map's coordinates in x and y, and their offset in z and w. */
    private final Map<Surface, Vector4d> mappings = new HashMap<>();

    MtlReader(ReadContext context) {
        this.context = context;
    }

    /** Returns the surface of a name, which stays plain unless a library defines it. */
    Surface surface(String name) {
        return surfaces.computeIfAbsent(name, Surface::new);
    }

    /** Reads one library whose name may have spaces, or else several. A fault in one only costs its materials. */
    void readLibraries(String names) {
        boolean several = context.seek(names) == null && names.matches("(?i).*\\.mtl\\s.*");
        for (String name : several ? List.of(names.split("(?i)(?<=\\.mtl)\\s+", -1)) : List.of(names)) {
            String reference = unquoted(name);
            FoundFile file = !reference.isEmpty() && libraries.add(reference) ? context.find(reference) : null;
            if (file != null) {
                try (InputStream in = file.open()) {
                    readLibrary(
                            new Words(in, file.toString(), context.losses()), reference.replaceFirst("[^/\\\\]*$", ""));
                } catch (IOException e) {
                    context.losses().report(Loss.Kind.FILE, reference, "it was read only up to " + e.getMessage());
                }
            }
        }
    }

    /** Scales and moves texture coordinates as a surface's colour map asks. */
    float[] mapped(Surface surface, float[] coordinates) {
        Vector4d mapping = mappings.get(surface);
        for (int i = 0; mapping != null && i < coordinates.length; i++) {
            coordinates[i] = (float) (coordinates[i] * mapping.get(i % 2) + mapping.get(2 + i % 2));
        }
        return coordinates;
    }

    private void readLibrary(Words words, String folder) throws IOException {
        words.beginText();
        while (words.seekWord()) {
            if (words.accept("newmtl")) {
                readMaterial(words, surface(words.rest()), folder);
            } else {
                words.nextLine();
            }
        }
    }

    private void readMaterial(Words words, Surface surface, String folder) throws IOException {
        double illumination = 2;
        boolean hasOpacity = false;
        surface.hasMaterial = true;
        for (; words.seekWord() && !words.isAt("newmtl"); words.nextLine()) {
            String key = words.word().toLowerCase(Locale.ROOT);
            switch (key) {
                case "ka" -> readColor(words, surface.ambient);
                case "kd" -> readColor(words, surface.diffuse);
                case "ks" -> readColor(words, surface.specular);
                case "ke" -> readColor(words, surface.emission);
                case "ns" -> surface.shininess = 1000 * Colors.clamp(words.number() / 1000) * SHININESS_PER_EXPONENT;
                case "illum" -> illumination = words.number();
                case "d" -> {
                    words.accept("-halo");
                    surface.diffuse.w = Colors.clamp(words.number());
                    hasOpacity = true;
                }
                case "tr" -> {
                    // Exporters disagree on which end is opaque, and nobody models what cannot be seen.
                    double opacity = Colors.clamp(1 - words.number());
                    surface.diffuse.w = hasOpacity || opacity == 0 ? surface.diffuse.w : opacity;
                }
                case "map_kd" -> readMap(words.rest(), surface, folder);
                default -> {
                    if (key.startsWith("map_")
                            || Set.of("bump", "disp", "norm", "refl").contains(key)) {
                        context.losses().report(Loss.Kind.VALUE, "texture maps", "only map_Kd is drawn");
                    }
                }
            }
        }
        // Model 0 is a constant colour. Without a texture that is more often an oversight than a wish.
        surface.lit = illumination != 0 || surface.layers.isEmpty();
        if (illumination < 2 || surface.shininess == 0) {
            surface.specular.set(0, 0, 0, 1);
        }
        if (!surface.layers.isEmpty() && surface.diffuse.equals(0, 0, 0, surface.diffuse.w)) {
            surface.diffuse.set(1, 1, 1); // The map was meant to replace the colour, not to be blacked out by it.
        }
    }

    private static void readColor(Words words, Vector4d dest) throws IOException {
        if (words.hasWord() && !words.accept("spectral") && !words.accept("xyz")) {
            double red = Colors.clamp(words.number());
            dest.set(red, red, red);
            for (int i = 1; i < 3 && words.hasWord(); i++) {
                dest.setComponent(i, Colors.clamp(words.number()));
            }
        }
    }

    private void readMap(String statement, Surface surface, String folder) {
        var layer = new Layer("");
        var mapping = new Vector4d(1, 1, 0, 0);
        int name = 0;
        for (Matcher option = OPTION.matcher(statement); option.find(); name = option.end()) {
            if ("s".equals(option.group(1)) || "o".equals(option.group(1))) {
                String[] numbers = option.group(2).strip().split("\\s+", -1);
                for (int i = 0; i < Math.min(2, numbers.length); i++) {
                    mapping.setComponent(i + ("s".equals(option.group(1)) ? 0 : 2), Double.parseDouble(numbers[i]));
                }
            } else if ("clamp".equals(option.group(3)) && "on".equals(option.group(4))) {
                layer.wrapS = Texture.Wrap.CLAMP_TO_EDGE;
                layer.wrapT = Texture.Wrap.CLAMP_TO_EDGE;
            }
        }
        String reference = unquoted(statement.substring(name));
        layer.reference = context.seek(folder + reference) != null ? folder + reference : reference;
        surface.layers.clear();
        if (!reference.isEmpty()) {
            surface.layers.add(layer);
            mappings.put(surface, mapping);
        }
    }

    private static String unquoted(String name) {
        return name.replaceFirst("^\"(.*)\"$", "$1");
    }
}
