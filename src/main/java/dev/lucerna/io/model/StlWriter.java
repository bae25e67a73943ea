package dev.lucerna.io.model;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import java.io.IOException;
import java.util.List;
import org.joml.Vector3d;

/** Writes binary STL. */
final class StlWriter {
    private StlWriter() {}

    static void write(Model model, Bytes out, Losses losses) throws IOException {
        List<PlacedMesh> meshes = PlacedMesh.of(model, losses);
        if (meshes.removeIf(placed -> placed.mesh.mode != PrimitiveMode.TRIANGLES)) {
            losses.report(Loss.Kind.VALUE, "points and lines", "STL has only triangles");
        }
        if (meshes.stream().anyMatch(placed -> placed.mesh.colors != null || !placed.mesh.surface.isPlain())) {
            losses.report(Loss.Kind.VALUE, "colours and textures", "STL has none");
        }
        if (PlacedMesh.needDoubles(meshes)) {
            losses.report(Loss.Kind.VALUE, "positions", "STL's floats are coarser than 0.001 this far from the origin");
        }
        long count = meshes.stream()
                .mapToLong(placed -> placed.mesh.cornerCount() / 3)
                .sum();
        if (count > Integer.MAX_VALUE) {
            throw new IOException(count + " triangles are more than STL can count");
        }
        out.put(String.format("%-" + StlReader.HEADER_BYTES + "s", "Lucerna"));
        out.room().putInt((int) count);
        Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
        var normal = new Vector3d();
        var edge = new Vector3d();
        for (PlacedMesh placed : meshes) {
            for (int first = 0; first < placed.mesh.cornerCount(); first += 3) {
                for (int i = 0; i < 3; i++) {
                    placed.position(placed.vertexAt(first + i), corners[i]);
                }
                corners[1]
                        .sub(corners[0], normal)
                        .cross(corners[2].sub(corners[0], edge))
                        .normalize();
                out.putFloats(normal.isFinite() ? normal : normal.zero());
                for (Vector3d corner : corners) {
                    out.putFloats(corner);
                }
                out.room().putShort((short) 0);
            }
        }
    }
}
