package dev.lucerna.io.model;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFileException;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads PLY: faces, strips and edges, or a cloud of points if there are none of those. */
final class PlyReader {
    private static final int NONE = -1;
    private static final int SHORTEST_ROW = 6;

    private final Words words;
    private final long size;
    private final PlyHeader header;
    private final Positions positions = new Positions();
    private final Floats normals = new Floats();
    private final Floats colors = new Floats();
    private final Floats texCoords = new Floats();
    private final Ints triangles = new Ints();
    private final Ints lines = new Ints();

    /** What faces give to each corner of their triangles. */
    private final Floats cornerColors = new Floats();

    private final Floats cornerTexCoords = new Floats();

    private PlyHeader.Property[] properties = {};

    /** The row that was read last: its plain numbers by property, and the two lists that matter. */
    private double[] row = {};

    private final Ints polygon = new Ints();
    private final Floats polygonTexCoords = new Floats();

    PlyReader(InputStream in, ReadContext context) throws IOException {
        words = new Words(in, context.name(), context.losses());
        size = context.size();
        header = new PlyHeader(words);
    }

    Model read() throws IOException {
        for (PlyHeader.Element element : header.elements) {
            properties = element.properties().toArray(new PlyHeader.Property[0]);
            row = new double[properties.length];
            switch (element.name()) {
                case "vertex" -> readVertices(element);
                case "face", "tristrips" -> readFaces(element);
                case "edge" -> readEdges(element);
                default -> skip(element);
            }
        }
        var model = new Model();
        Part root = model.add(null, "");
        root.matrix.translation(positions.origin);
        var surface = new Surface("");
        if (!header.texture.isEmpty()) {
            surface.hasMaterial = true;
            surface.ambient.set(surface.diffuse.set(1));
            surface.layers.add(new Layer(header.texture));
        }
        if (triangles.size() > 0) {
            root.meshes.add(withCorners(meshOf(PrimitiveMode.TRIANGLES, surface, triangles)));
        }
        if (lines.size() > 0) {
            root.meshes.add(meshOf(PrimitiveMode.LINES, surface, lines));
        }
        if (root.meshes.isEmpty()) {
            root.meshes.add(meshOf(PrimitiveMode.POINTS, surface, null));
        }
        return model;
    }

    private void readVertices(PlyHeader.Element element) throws IOException {
        int[] position = {element.find("x"), element.find("y"), element.find("z")};
        int[] normal = {element.find("nx", "normal_x"), element.find("ny", "normal_y"), element.find("nz", "normal_z")};
        int[] texCoord = {element.find("s", "u", "texture_u"), element.find("t", "v", "texture_v")};
        int[] color = findColor(element);
        if (position[0] == NONE || position[1] == NONE || positions.size() > 0) {
            throw words.error("the header must have one element 'vertex', with the properties x and y");
        }
        positions.numbers.reserve(3 * believableCount(element));
        for (int i = 0; i < element.count(); i++) {
            readRow(NONE, NONE);
            positions.add(value(position[0]), value(position[1]), value(position[2]));
            if (normal[0] != NONE) {
                normals.add(value(normal[0]), value(normal[1]), value(normal[2]));
            }
            if (texCoord[0] != NONE) {
                texCoords.add(value(texCoord[0]));
                texCoords.add(value(texCoord[1]));
            }
            addColor(element, color, colors);
        }
    }

    private void readFaces(PlyHeader.Element element) throws IOException {
        int vertices = element.find("vertex_indices", "vertex_index");
        int texCoord = element.find("texcoord");
        int[] color = findColor(element);
        boolean strips = element.name().equals("tristrips");
        triangles.reserve(3 * believableCount(element));
        var polygons = new Polygons(positions, words);
        for (int i = 0; i < element.count() && row.length > 0; i++) {
            readRow(vertices, texCoord);
            if (strips) {
                addStrips();
                continue;
            }
            for (int corner = 0; corner < polygon.size(); corner++) {
                checked(polygon.get(corner));
            }
            if (polygon.size() == 3 && color[0] == NONE && texCoord == NONE) {
                triangles.add(polygon.get(0));
                triangles.add(polygon.get(1));
                triangles.add(polygon.get(2));
                continue;
            }
            Ints corners = polygons.triangulate(polygon);
            for (int at = 0; at < corners.size(); at++) {
                int corner = corners.get(at);
                triangles.add(polygon.get(corner));
                addColor(element, color, cornerColors);
                for (int axis = 2 * corner; texCoord != NONE && axis < 2 * corner + 2; axis++) {
                    cornerTexCoords.add(axis < polygonTexCoords.size() ? polygonTexCoords.get(axis) : 0);
                }
            }
        }
    }

    /** An index of -1 ends one strip and begins the next. */
    private void addStrips() throws SceneFileException {
        for (int at = 0, length = 0; at < polygon.size(); at++) {
            length = polygon.get(at) == NONE ? 0 : length + 1;
            if (length >= 3) {
                triangles.add(checked(polygon.get(at - 1 - length % 2)));
                triangles.add(checked(polygon.get(at - 2 + length % 2)));
                triangles.add(checked(polygon.get(at)));
            }
        }
    }

    private void readEdges(PlyHeader.Element element) throws IOException {
        int from = element.find("vertex1");
        int to = element.find("vertex2");
        for (int i = 0; i < element.count() && row.length > 0; i++) {
            readRow(NONE, NONE);
            if (from != NONE && to != NONE) {
                lines.add(checked((int) row[from]));
                lines.add(checked((int) row[to]));
            }
        }
    }

    private void skip(PlyHeader.Element element) throws IOException {
        for (int i = 0; i < element.count() && row.length > 0; i++) {
            readRow(NONE, NONE);
        }
    }

    private void readRow(int vertexList, int texCoordList) throws IOException {
        polygon.clear();
        polygonTexCoords.clear();
        for (int i = 0; i < row.length; i++) {
            PlyHeader.Property property = properties[i];
            PlyHeader.Type lengthType = property.lengthType();
            row[i] = lengthType == null ? header.read(property.type()) : header.readLength(lengthType, i > 0);
            for (int item = lengthType == null ? 0 : (int) row[i]; item > 0; item--) {
                double value = header.read(property.type());
                if (i == vertexList) {
                    polygon.add((int) value);
                } else if (i == texCoordList) {
                    polygonTexCoords.add(value);
                }
            }
        }
    }

    /** Returns no more rows than the file has room for. */
    private long believableCount(PlyHeader.Element element) {
        return Math.min(element.count(), Math.max(0, size) / SHORTEST_ROW);
    }

    private double value(int property) {
        return property == NONE ? 0 : row[property];
    }

    private int checked(int vertex) throws SceneFileException {
        if (vertex < 0 || vertex >= positions.size()) {
            throw words.error("there is no vertex " + vertex + " among the " + positions.size() + " so far");
        }
        return vertex;
    }

    private static int[] findColor(PlyHeader.Element element) {
        return Stream.of("red", "green", "blue", "alpha")
                .mapToInt(name -> element.find(name, name.substring(0, 1), "diffuse_".concat(name)))
                .toArray();
    }

    private void addColor(PlyHeader.Element element, int[] channels, Floats dest) {
        for (int i = 0; channels[0] != NONE && i < channels.length; i++) {
            int channel = channels[i];
            dest.add(
                    channel == NONE
                            ? 1
                            : row[channel] / element.properties().get(channel).type().white);
        }
    }

    private Mesh meshOf(PrimitiveMode mode, Surface surface, @Nullable Ints indices) {
        var mesh = new Mesh("", mode, surface, positions.numbers.toArray());
        mesh.indices = indices == null ? null : indices.toArray();
        // A scan's colours already hold its light, and its normals face either way.
        surface.lit = mode != PrimitiveMode.POINTS || colors.size() == 0;
        mesh.normals = normals.size() == 0 ? null : normals.toArray();
        if (colors.size() > 0) {
            mesh.colors = Repairs.restoreUnusedAlpha(colors.toArray());
        }
        if (texCoords.size() > 0) {
            mesh.texCoords.add(texCoords.toArray());
        }
        return mesh;
    }

    /** Gives each corner a vertex of its own, if faces have colours or texture coordinates. */
    private Mesh withCorners(Mesh mesh) {
        boolean colored = cornerColors.size() == 4L * triangles.size() && mesh.colors == null;
        boolean textured = cornerTexCoords.size() == 2L * triangles.size();
        if (colored || textured) {
            mesh.gather(triangles.toArray());
            mesh.indices = null;
        }
        if (colored) {
            mesh.colors = Repairs.restoreUnusedAlpha(cornerColors.toArray());
        }
        if (textured) {
            mesh.texCoords.clear();
            mesh.texCoords.add(cornerTexCoords.toArray());
        }
        return mesh;
    }
}
