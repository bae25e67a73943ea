package dev.lucerna.io.model;

import java.util.BitSet;

/** Deals with numbers that exporters write and nobody can draw. */
final class Repairs {
    private Repairs() {}

    /** Removes the primitives that have a corner at no finite place, and returns whether there were such places. */
    static boolean dropNonFinite(Mesh mesh) {
        var bad = new BitSet();
        for (int i = 0; i < mesh.positions.length; i++) {
            if (!Float.isFinite(mesh.positions[i])) {
                bad.set(i / 3);
                mesh.positions[i] = 0;
            }
        }
        if (bad.isEmpty()) {
            return false;
        }
        int corners = mesh.mode.corners();
        var kept = new Ints();
        for (int first = 0; first < mesh.cornerCount(); first += corners) {
            boolean finite = true;
            for (int corner = first; corner < first + corners; corner++) {
                finite &= !bad.get(mesh.vertexAt(corner));
            }
            for (int corner = first; finite && corner < first + corners; corner++) {
                kept.add(mesh.vertexAt(corner));
            }
        }
        mesh.indices = kept.toArray();
        return true;
    }

    /** Makes colours opaque if every one has alpha 0, by which scanners mean that there is no alpha. */
    static float[] restoreUnusedAlpha(float[] colors) {
        for (int i = 3; i < colors.length; i += 4) {
            if (colors[i] != 0) {
                return colors;
            }
        }
        for (int i = 3; i < colors.length; i += 4) {
            colors[i] = 1;
        }
        return colors;
    }
}
