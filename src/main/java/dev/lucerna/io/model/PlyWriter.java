package dev.lucerna.io.model;

import dev.lucerna.data.Image;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.io.Loss;
import dev.lucerna.io.WriteContext;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Writes binary PLY: one mesh, with the materials' colours on its vertices. */
final class PlyWriter {
    private final Bytes out;
    private final WriteContext context;
    private final List<PlacedMesh> meshes;
    private final boolean doubles;
    private final boolean normals;
    private final boolean colors;
    private final @Nullable Image texture;

    PlyWriter(Model model, Bytes out, WriteContext context) {
        this.out = out;
        this.context = context;
        meshes = PlacedMesh.of(model, context.losses());
        if (meshes.stream().anyMatch(placed -> placed.mesh.mode != PrimitiveMode.POINTS)
                && meshes.removeIf(placed -> placed.mesh.mode == PrimitiveMode.POINTS)) {
            context.losses().report(Loss.Kind.VALUE, "points", "PLY cannot show them beside faces or lines");
        }
        doubles = PlacedMesh.needDoubles(meshes);
        normals = meshes.stream().anyMatch(placed -> placed.mesh.normals != null);
        colors = meshes.stream().anyMatch(placed -> placed.mesh.colors != null || !placed.mesh.surface.isPlain());
        List<Optional<Image>> images = meshes.stream()
                .map(placed -> placed.mesh.surface.layers.stream().findFirst().map(Layer::image))
                .distinct()
                .toList();
        texture = images.size() == 1 ? images.get(0).orElse(null) : null;
        if (images.size() > 1) {
            context.losses().report(Loss.Kind.VALUE, "textures", "PLY has one for all, so they became vertex colours");
        }
    }

    void write() throws IOException {
        writeHeader();
        for (PlacedMesh placed : meshes) {
            writeVertices(placed);
        }
        for (PrimitiveMode mode : List.of(PrimitiveMode.TRIANGLES, PrimitiveMode.LINES)) {
            int base = 0;
            for (PlacedMesh placed : meshes) {
                for (int corner = 0; placed.mesh.mode == mode && corner < placed.mesh.cornerCount(); corner++) {
                    if (mode == PrimitiveMode.TRIANGLES && corner % 3 == 0) {
                        out.room().put((byte) 3);
                    }
                    out.room().putInt(base + placed.vertexAt(corner));
                }
                base += placed.mesh.vertexCount();
            }
        }
    }

    private void writeHeader() throws IOException {
        long vertices =
                meshes.stream().mapToLong(placed -> placed.mesh.vertexCount()).sum();
        if (vertices > Integer.MAX_VALUE) {
            throw new IOException(vertices + " vertices are more than PLY can count");
        }
        out.put("ply\nformat binary_little_endian 1.0\n");
        if (texture != null) {
            out.put("comment TextureFile " + MeshFormat.place(texture, context) + "\n");
        }
        out.put("element vertex " + vertices + "\n");
        declare(true, doubles ? "double" : "float", "x", "y", "z");
        declare(normals, "float", "nx", "ny", "nz");
        declare(colors, "uchar", "red", "green", "blue", "alpha");
        declare(texture != null, "float", "s", "t");
        out.put("element face " + count(PrimitiveMode.TRIANGLES) + "\nproperty list uchar int vertex_indices\n");
        if (count(PrimitiveMode.LINES) > 0) {
            out.put("element edge " + count(PrimitiveMode.LINES) + "\n");
            declare(true, "int", "vertex1", "vertex2");
        }
        out.put("end_header\n");
    }

    private void declare(boolean present, String type, String... names) throws IOException {
        for (int i = 0; present && i < names.length; i++) {
            out.put("property " + type + " " + names[i] + "\n");
        }
    }

    private long count(PrimitiveMode mode) {
        return meshes.stream()
                .filter(placed -> placed.mesh.mode == mode)
                .mapToLong(placed -> placed.mesh.cornerCount() / mode.corners())
                .sum();
    }

    private void writeVertices(PlacedMesh placed) throws IOException {
        Mesh mesh = placed.mesh;
        var vector = new Vector3d();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            placed.position(vertex, vector);
            if (doubles) {
                out.room().putDouble(vector.x).putDouble(vector.y).putDouble(vector.z);
            } else {
                out.putFloats(vector);
            }
            if (normals) {
                out.putFloats(placed.normal(vertex, vector));
            }
            if (colors) {
                writeColor(mesh, vertex);
            }
            if (texture != null) {
                out.room()
                        .putFloat(mesh.texCoords.get(0)[2 * vertex])
                        .putFloat(mesh.texCoords.get(0)[2 * vertex + 1]);
            }
        }
    }

    private void writeColor(Mesh mesh, int vertex) throws IOException {
        int pixel = texture == null && !mesh.surface.layers.isEmpty() ? pixelAt(mesh, vertex) : ~0;
        for (int i = 0; i < 4; i++) {
            double share =
                    Colors.clamp(mesh.colors == null ? mesh.surface.diffuse.get(i) : mesh.colors[4 * vertex + i]);
            out.room().put((byte) Math.round(share * (i == 3 ? 0xFF : pixel >> (16 - 8 * i) & 0xFF)));
        }
    }

    private static int pixelAt(Mesh mesh, int vertex) {
        Image image = mesh.surface.layers.get(0).image();
        float[] coordinates = mesh.texCoords.get(0);
        return image.getArgb(
                texel(coordinates[2 * vertex], image.getWidth()),
                texel(coordinates[2 * vertex + 1], image.getHeight()));
    }

    private static int texel(float coordinate, int size) {
        return coordinate == 1 ? size - 1 : Math.floorMod((long) Math.floor(coordinate * size), size);
    }
}
