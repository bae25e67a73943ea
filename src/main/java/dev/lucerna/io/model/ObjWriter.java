package dev.lucerna.io.model;

import dev.lucerna.data.Image;
import dev.lucerna.io.WriteContext;
import dev.lucerna.state.Texture;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector4dc;

/** Writes Wavefront OBJ, Y-up, with its materials in a file beside it. */
final class ObjWriter {
    /** Positions in map coordinates are written to a millionth. */
    private static final double STEPS_PER_UNIT = 1e6;

    private final Bytes out;
    private final WriteContext context;
    private final StringBuilder line = new StringBuilder();

    /** How many of each have been written. */
    private long positions;

    private long texCoords;
    private long normals;

    ObjWriter(Bytes out, WriteContext context) {
        this.out = out;
        this.context = context;
    }

    void write(Model model) throws IOException {
        model.parts.get(0).matrix.set(Model.fromYUp().invert());
        List<PlacedMesh> meshes = PlacedMesh.of(model, context.losses());
        String stem = context.file().getFileName().toString().replaceFirst("\\.\\w+$", "");
        String library = Names.oneLine(stem).replace(' ', '_') + ".mtl";
        writeMaterials(
                library,
                meshes.stream().map(placed -> placed.mesh.surface).distinct().toList());
        out.put("mtllib " + library + "\n");
        boolean doubles = PlacedMesh.needDoubles(meshes);
        var names = new Names();
        for (PlacedMesh placed : meshes) {
            out.put("o " + names.unique(placed.name.isBlank() ? "mesh" : Names.oneLine(placed.name)) + "\n");
            out.put("usemtl " + placed.mesh.surface.name + "\n");
            writeVertices(placed, doubles);
            writeElements(placed);
        }
    }

    private void writeVertices(PlacedMesh placed, boolean doubles) throws IOException {
        Mesh mesh = placed.mesh;
        var vector = new Vector3d();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            line.append('v');
            placed.position(vertex, vector);
            for (int i = 0; i < 3; i++) {
                if (doubles) {
                    line.append(' ').append(Math.rint(vector.get(i) * STEPS_PER_UNIT) / STEPS_PER_UNIT);
                } else {
                    append(vector.get(i));
                }
            }
            if (mesh.colors != null) {
                append(mesh.colors[4 * vertex], mesh.colors[4 * vertex + 1], mesh.colors[4 * vertex + 2]);
            }
            if (!mesh.texCoords.isEmpty()) {
                line.append("\nvt");
                append(mesh.texCoords.get(0)[2 * vertex], mesh.texCoords.get(0)[2 * vertex + 1]);
            }
            if (mesh.normals != null) {
                line.append("\nvn");
                append(placed.normal(vertex, vector).x, vector.y, vector.z);
            }
            endLine(out);
        }
    }

    private void writeElements(PlacedMesh placed) throws IOException {
        Mesh mesh = placed.mesh;
        int corners = mesh.mode.corners();
        // Points take only positions, and lines no normals.
        boolean textured = !mesh.texCoords.isEmpty() && corners > 1;
        boolean shaded = mesh.normals != null && corners > 2;
        for (int first = 0; first < mesh.cornerCount(); first += corners) {
            line.append("plf".charAt(corners - 1));
            for (int corner = first; corner < first + corners; corner++) {
                int number = placed.vertexAt(corner) + 1;
                line.append(' ').append(positions + number).append(textured || shaded ? "/" : "");
                if (textured) {
                    line.append(texCoords + number);
                }
                if (shaded) {
                    line.append('/').append(normals + number);
                }
            }
            endLine(out);
        }
        positions += mesh.vertexCount();
        texCoords += mesh.texCoords.isEmpty() ? 0 : mesh.vertexCount();
        normals += mesh.normals == null ? 0 : mesh.vertexCount();
    }

    private void writeMaterials(String library, List<Surface> surfaces) throws IOException {
        var images = new HashMap<Image, String>();
        try (var channel = context.openBeside(library)) {
            var materials = new Bytes(channel, context);
            for (Surface surface : surfaces) {
                line.append("newmtl ").append(surface.name);
                appendColor("Ka", surface.ambient);
                appendColor("Kd", surface.diffuse);
                appendColor("Ks", surface.specular);
                appendColor("Ke", surface.emission);
                line.append("\nNs");
                append(Math.max(1e-3, surface.shininess / MtlReader.SHININESS_PER_EXPONENT));
                line.append("\nd");
                append(surface.diffuse.w);
                line.append("\nillum ").append(surface.lit ? 2 : 0);
                for (Layer layer : surface.layers) {
                    if (!images.containsKey(layer.image())) {
                        images.put(layer.image(), MeshFormat.place(layer.image(), context));
                    }
                    boolean clamped = layer.wrapS != Texture.Wrap.REPEAT && layer.wrapS != Texture.Wrap.MIRROR;
                    line.append("\nmap_Kd ").append(clamped ? "-clamp on " : "").append(images.get(layer.image()));
                }
                line.append('\n');
                endLine(materials);
            }
            materials.flush();
        }
    }

    private void appendColor(String key, Vector4dc color) {
        line.append('\n').append(key);
        append(color.x(), color.y(), color.z());
    }

    private void append(double... numbers) {
        for (double number : numbers) {
            line.append(' ').append((float) number + 0f);
        }
    }

    private void endLine(Bytes file) throws IOException {
        file.put(line.append('\n'));
        line.setLength(0);
    }
}
