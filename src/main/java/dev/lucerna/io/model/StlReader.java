package dev.lucerna.io.model;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.io.Progress;
import dev.lucerna.io.ReadContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads STL. Normals come from the winding, because those in files are often zero or stale. */
final class StlReader {
    static final int HEADER_BYTES = 80;
    private static final int FACET_BYTES = 50;

    /** In VisCAM's files this bit marks a facet's own colour, and in Magics' the lack of one. */
    private static final int COLOR_FLAG = 0x8000;

    private static final int PREVIEW_BYTES = 512;
    private static final int UNCOLORED = 0xFFCCCCCC;

    private final Words words;
    private final long size;
    private final Losses losses;
    private final Model model = new Model();
    private final Part root = model.add(null, "");
    private final Surface surface = new Surface("");

    StlReader(InputStream in, ReadContext context) {
        words = new Words(in, context.name(), context.losses());
        size = context.size();
        losses = context.losses();
    }

    Model read() throws IOException {
        if (isBinary()) {
            readBinary();
            return model;
        }
        words.beginText();
        do {
            readSolid();
        } while (words.seekWord());
        return model;
    }

    /** Binary files may begin with "solid" too, but their count of facets has a byte that text does not. */
    private boolean isBinary() throws IOException {
        byte[] start = words.preview(PREVIEW_BYTES);
        boolean utf16 = start.length > 1 && (start[0] & start[1] & 0xFE) == 0xFE;
        for (int i = HEADER_BYTES; i < start.length && !utf16; i++) {
            if (start[i] >= 0 && start[i] < '\t') {
                return true;
            }
        }
        return false;
    }

    private void readBinary() throws IOException {
        String header = new String(words.preview(HEADER_BYTES), StandardCharsets.ISO_8859_1);
        ByteBuffer bytes = words.beginBinary(ByteOrder.LITTLE_ENDIAN);
        int start = words.take(HEADER_BYTES + Integer.BYTES);
        long count = Integer.toUnsignedLong(bytes.getInt(start + HEADER_BYTES));
        if (size != Progress.UNKNOWN && HEADER_BYTES + Integer.BYTES + count * FACET_BYTES > size) {
            throw words.error("the file is cut short: " + count + " triangles do not fit in " + size + " bytes");
        }
        int magics = header.indexOf("COLOR=");
        int overall = magics < 0 ? UNCOLORED : Integer.reverseBytes(bytes.getInt(start + magics + 6)) >> 8 | 0xFF000000;
        var positions = new Floats();
        var colors = new Ints();
        positions.reserve(size == Progress.UNKNOWN ? 0 : 9 * count);
        colors.reserve(size == Progress.UNKNOWN ? 0 : count);
        boolean colored = magics >= 0;
        for (long facet = 0; facet < count; facet++) {
            int at = words.take(FACET_BYTES);
            for (int i = 3; i < 12; i++) {
                positions.add(bytes.getFloat(at + Float.BYTES * i));
            }
            int packed = bytes.getChar(at + FACET_BYTES - 2);
            boolean own = ((packed & COLOR_FLAG) != 0) == (magics < 0);
            colored |= own;
            colors.add(own ? unpack(packed, magics >= 0) : overall);
        }
        // Some programs pad or sign a file, and some never go back to fill in the count.
        boolean wholeFacets = (size - HEADER_BYTES - Integer.BYTES) % FACET_BYTES == 0;
        if ((count == 0 || wholeFacets) && !isBlank(words.preview(FACET_BYTES))) {
            losses.report(
                    Loss.Kind.VALUE,
                    "triangles",
                    "more follow the " + count + " that the header counts, and were left out");
        }
        Mesh mesh = add(root, positions.toArray());
        if (colored) {
            mesh.colors = new float[4 * mesh.vertexCount()];
            for (int i = 0; i < mesh.colors.length; i++) {
                mesh.colors[i] = (Integer.rotateLeft(colors.get(i / 12), 8 * (i % 4 + 2)) & 0xFF) / 255f;
            }
        }
    }

    /** Returns whether some bytes are too few for a facet, or all alike. */
    private static boolean isBlank(byte[] bytes) {
        return bytes.length < FACET_BYTES || Arrays.equals(bytes, 1, FACET_BYTES, bytes, 0, FACET_BYTES - 1);
    }

    /** Widens three channels of five bits to 0xAARRGGBB. */
    private static int unpack(int packed, boolean redLowest) {
        int low = (packed & 31) * 255 / 31;
        int middle = (packed >> 5 & 31) * 255 / 31;
        int high = (packed >> 10 & 31) * 255 / 31;
        return 0xFF000000 | (redLowest ? low : high) << 16 | middle << 8 | (redLowest ? high : low);
    }

    private void readSolid() throws IOException {
        words.seekWord();
        if (!words.accept("solid")) {
            throw words.unexpected("'solid'");
        }
        Part part = model.add(root, words.rest());
        var positions = new Positions();
        while (!(words.seekWord() && words.accept("endsolid"))) {
            if (!words.accept("facet")) {
                throw words.unexpected("'facet' or 'endsolid'");
            }
            if (words.accept("normal")) {
                for (int i = 0; i < 3; i++) {
                    words.number();
                }
            }
            expect("outer");
            expect("loop");
            for (int corner = 0; corner < 3; corner++) {
                expect("vertex");
                positions.add(words.number(), words.number(), words.number());
            }
            expect("endloop");
            expect("endfacet");
        }
        words.nextLine();
        part.matrix.translation(positions.origin);
        add(part, positions.numbers.toArray());
    }

    private void expect(String word) throws IOException {
        if (!words.seekWord() || !words.accept(word)) {
            throw words.unexpected("'" + word + "'");
        }
    }

    private Mesh add(Part part, float[] positions) {
        var mesh = new Mesh(part.name, PrimitiveMode.TRIANGLES, surface, positions);
        Normals.flatten(mesh);
        part.meshes.add(mesh);
        return mesh;
    }
}
