package dev.lucerna.io.model;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFileException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads Wavefront OBJ. Objects and their groups become parts, with a mesh for each material. */
final class ObjReader {
    private static final int ABSENT = -1;

    /** How far back an equal vertex is sought among those at one position. A miss only costs a duplicate. */
    private static final int MOST_CANDIDATES = 8;

    private final Words words;
    private final MtlReader materials;
    private final Model model = new Model();
    private final Part root = model.add(null, "");
    private final Map<Map.Entry<Part, String>, Part> parts = new HashMap<>();
    private final Map<List<Object>, Draft> drafts = new LinkedHashMap<>();

    private final Positions positions = new Positions();
    private final Floats colors = new Floats();
    private final Floats texCoords = new Floats();
    private final Floats normals = new Floats();
    private final Polygons polygons;

    /** For each position, its latest vertex in the draft that used it last, and that draft's number. */
    private final Ints latestVertex = new Ints();

    private final Ints latestDraft = new Ints();

    private final Ints cornerPositions = new Ints();
    private final Ints cornerTexCoords = new Ints();
    private final Ints cornerNormals = new Ints();
    private final Ints cornerVertices = new Ints();

    private Part object = root;
    private Part group = root;
    private Surface surface = new Surface("");
    private @Nullable Draft current;

    /** A mesh so far. Each vertex is three indices into the file's lists. */
    private static final class Draft {
        final int number;
        final Part part;
        final Surface surface;
        final PrimitiveMode mode;
        final boolean hasNormals;
        final Ints positions = new Ints();
        final Ints texCoords = new Ints();
        final Ints normals = new Ints();
        final Ints earlierAtPosition = new Ints();
        final Ints indices = new Ints();
        boolean hasTexCoords;

        Draft(int number, Part part, Surface surface, PrimitiveMode mode, boolean hasNormals) {
            this.number = number;
            this.part = part;
            this.surface = surface;
            this.mode = mode;
            this.hasNormals = hasNormals;
        }
    }

    ObjReader(InputStream in, ReadContext context) {
        words = new Words(in, context.name(), context.losses());
        materials = new MtlReader(context);
        polygons = new Polygons(positions, words);
        // Corners without texture coordinates take this first pair.
        texCoords.add(0);
        texCoords.add(0);
    }

    Model read() throws IOException {
        words.beginText();
        while (words.seekWord()) {
            readStatement();
            words.nextLine();
        }
        if (positions.size() == 0) {
            throw words.error("the file has no vertices");
        }
        root.matrix.set(Model.fromYUp()).translate(positions.origin);
        for (Draft draft : drafts.values()) {
            draft.part.meshes.add(meshOf(draft));
        }
        if (drafts.isEmpty()) {
            var cloud = new Mesh("", PrimitiveMode.POINTS, surface, positions.numbers.toArray());
            cloud.normals = normals.size() == positions.numbers.size() ? normals.toArray() : null;
            cloud.colors = colors.size() == 0 ? null : paddedColors().toArray();
            root.meshes.add(cloud);
        }
        return model;
    }

    private void readStatement() throws IOException {
        if (words.accept("v")) {
            readPosition();
        } else if (words.accept("f")) {
            readElement(PrimitiveMode.TRIANGLES);
        } else if (words.accept("vn")) {
            normals.add(words.number(), words.number(), words.number());
        } else if (words.accept("vt")) {
            texCoords.add(words.number());
            texCoords.add(words.hasWord() ? words.number() : 0);
        } else {
            switch (words.word().toLowerCase(Locale.ROOT)) {
                case "l" -> readElement(PrimitiveMode.LINES);
                case "p" -> readElement(PrimitiveMode.POINTS);
                case "o" -> {
                    object = partNamed(root, words.rest());
                    group = object;
                }
                case "g" -> group = partNamed(object, words.rest());
                case "usemtl" -> surface = materials.surface(words.rest());
                case "mtllib" -> materials.readLibraries(words.rest());
                case "curv", "surf" -> model.omissions.put("free-form curves and surfaces", "these were left out");
                default -> {} // Smoothing groups, and settings for other renderers.
            }
        }
    }

    private Part partNamed(Part parent, String name) {
        return name.isEmpty() ? parent : parts.computeIfAbsent(Map.entry(parent, name), key -> model.add(parent, name));
    }

    private void readPosition() throws IOException {
        double x = words.number();
        double y = words.number();
        double z = words.number();
        double fourth = words.hasWord() ? words.number() : 1;
        // A fourth number alone is a weight, which only curves use.
        if (words.hasWord()) {
            paddedColors().add(fourth, words.number(), words.number());
            colors.add(words.hasWord() ? words.number() : 1);
        }
        positions.add(x, y, z);
        latestVertex.add(ABSENT);
        latestDraft.add(ABSENT);
    }

    /** Returns the colours, with grey for the positions so far that had none. */
    private Floats paddedColors() {
        while (colors.size() < 4L * positions.size()) {
            colors.add(0.8, 0.8, 0.8);
            colors.add(1);
        }
        return colors;
    }

    private void readElement(PrimitiveMode mode) throws IOException {
        boolean hasNormals = readCorners();
        if (cornerPositions.size() < mode.corners() && words.atEnd()) {
            throw words.unexpected("another corner");
        }
        Draft draft = draftFor(mode, hasNormals);
        cornerVertices.clear();
        for (int i = 0; i < cornerPositions.size(); i++) {
            int normal = hasNormals ? cornerNormals.get(i) : ABSENT;
            cornerVertices.add(vertexOf(draft, cornerPositions.get(i), cornerTexCoords.get(i) + 1, normal));
        }
        if (mode == PrimitiveMode.TRIANGLES) {
            Ints triangles = polygons.triangulate(cornerPositions);
            for (int i = 0; i < triangles.size(); i++) {
                draft.indices.add(cornerVertices.get(triangles.get(i)));
            }
            return;
        }
        for (int first = 0; first + mode.corners() <= cornerVertices.size(); first++) {
            for (int i = first; i < first + mode.corners(); i++) {
                draft.indices.add(cornerVertices.get(i));
            }
        }
    }

    /** Returns whether every corner has a normal. */
    private boolean readCorners() throws IOException {
        cornerPositions.clear();
        cornerTexCoords.clear();
        cornerNormals.clear();
        boolean hasNormals = true;
        while (words.hasWord()) {
            cornerPositions.add(resolve(words.integer(), positions.size(), "vertex"));
            cornerTexCoords.add(optionalIndex(texCoords.size() / 2 - 1, "texture coordinate"));
            int normal = optionalIndex(normals.size() / 3, "normal");
            cornerNormals.add(normal);
            hasNormals &= normal != ABSENT;
        }
        return hasNormals;
    }

    /** Some exporters write 0 for none, and some write indices for a list that they leave out. */
    private int optionalIndex(int count, String kind) throws IOException {
        int written = words.accept('/') && words.atInteger() ? words.integer() : 0;
        return written == 0 || count == 0 ? ABSENT : resolve(written, count, kind);
    }

    private int resolve(int written, int count, String kind) throws SceneFileException {
        int index = written < 0 ? count + written : written - 1;
        if (index < 0 || index >= count) {
            throw words.error("there is no " + kind + " " + written + " among the " + count + " so far");
        }
        return index;
    }

    private Draft draftFor(PrimitiveMode mode, boolean hasNormals) {
        Draft draft = current;
        if (draft == null
                || draft.part != group
                || draft.surface != surface
                || draft.mode != mode
                || draft.hasNormals != hasNormals) {
            var fresh = new Draft(drafts.size(), group, surface, mode, hasNormals);
            draft = Objects.requireNonNullElse(
                    drafts.putIfAbsent(List.of(group, surface, mode, hasNormals), fresh), fresh);
            current = draft;
        }
        return draft;
    }

    private int vertexOf(Draft draft, int position, int texCoord, int normal) {
        int latest = latestDraft.get(position) == draft.number ? latestVertex.get(position) : ABSENT;
        for (int vertex = latest, tried = 0; vertex != ABSENT && tried < MOST_CANDIDATES; tried++) {
            if (draft.texCoords.get(vertex) == texCoord && draft.normals.get(vertex) == normal) {
                return vertex;
            }
            vertex = draft.earlierAtPosition.get(vertex);
        }
        int vertex = draft.positions.size();
        draft.positions.add(position);
        draft.texCoords.add(texCoord);
        draft.normals.add(normal);
        draft.earlierAtPosition.add(latest);
        draft.hasTexCoords |= texCoord > 0;
        latestVertex.set(position, vertex);
        latestDraft.set(position, draft.number);
        return vertex;
    }

    private Mesh meshOf(Draft draft) {
        int[] used = draft.positions.toArray();
        var mesh = new Mesh(draft.part.name, draft.mode, draft.surface, positions.numbers.gather(3, used));
        mesh.indices = draft.indices.toArray();
        mesh.normals = draft.hasNormals ? normals.gather(3, draft.normals.toArray()) : null;
        if (colors.size() > 0) {
            mesh.colors = paddedColors().gather(4, used);
            for (int i = 3; i < mesh.colors.length; i += 4) {
                mesh.colors[i] *= (float) draft.surface.diffuse.w;
            }
        }
        if (draft.hasTexCoords) {
            mesh.texCoords.add(materials.mapped(draft.surface, texCoords.gather(2, draft.texCoords.toArray())));
        }
        return mesh;
    }
}
