package dev.lucerna.io.model;

import dev.lucerna.internal.Welder;
import java.util.Arrays;
import java.util.BitSet;

/** Gives normals to triangles that have none. */
final class Normals {
    /** Faces that meet at more than 45 degrees form a crease. */
    private static final double CREASE = Math.cos(Math.toRadians(45));

    /** Faces that all lie this near to their mean cannot form a crease, so most places need no closer look. */
    private static final double HALF_CREASE = Math.cos(Math.toRadians(22.5));

    /** A crease where more faces meet is shaded flat, which keeps the work linear. */
    private static final int MOST_FACES_AT_A_CREASE = 256;

    private final Mesh mesh;
    private final int[] indices;

    /** For each vertex, the first one at an equal position. */
    private final int[] places;

    /** Unit normals and twice the areas. */
    private final float[] faces;

    private final float[] areas;

    private Normals(Mesh mesh) {
        this.mesh = mesh;
        indices = mesh.indices != null ? mesh.indices : ascending(mesh.vertexCount());
        // A mesh that shares its vertices, and has no seams of texture, says by itself which faces are joined.
        boolean joined = mesh.texCoords.isEmpty() && mesh.vertexCount() < indices.length / 3;
        places = joined ? ascending(mesh.vertexCount()) : Welder.firstAtEachPosition(mesh.positions);
        faces = new float[indices.length];
        areas = new float[indices.length / 3];
    }

    /** Gives each triangle vertices of its own, and its own normal. */
    static void flatten(Mesh mesh) {
        if (mesh.indices != null) {
            mesh.gather(mesh.indices);
            mesh.indices = null;
        }
        var normals = new float[mesh.positions.length];
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex += 3) {
            faceNormal(mesh.positions, vertex, vertex + 1, vertex + 2, normals, 3 * vertex);
            for (int i = 3 * vertex; i < 3 * vertex + 6; i++) {
                normals[i + 3] = normals[i];
            }
        }
        mesh.normals = normals;
    }

    /** Makes normals if there are none. One that is zero or not finite becomes that of a face around it. */
    static void complete(Mesh mesh) {
        float[] normals = mesh.normals;
        var unusable = new BitSet();
        for (int at = 0; normals != null && at < normals.length; at += 3) {
            float size = Math.abs(normals[at]) + Math.abs(normals[at + 1]) + Math.abs(normals[at + 2]);
            if (size == 0 || !Float.isFinite(size)) {
                unusable.set(at / 3);
            }
        }
        if (normals == null || unusable.cardinality() == mesh.vertexCount()) {
            smooth(mesh);
            return;
        }
        for (int corner = 0; !unusable.isEmpty() && corner < mesh.cornerCount(); corner++) {
            int first = corner - corner % 3;
            int vertex = mesh.vertexAt(corner);
            if (unusable.get(vertex)) {
                faceNormal(
                        mesh.positions,
                        mesh.vertexAt(first),
                        mesh.vertexAt(first + 1),
                        mesh.vertexAt(first + 2),
                        normals,
                        3 * vertex);
            }
        }
    }

    /** Smooths across gentle edges, by area, and splits the vertices at creases. */
    private static void smooth(Mesh mesh) {
        var normals = new Normals(mesh);
        float[] means = normals.findMeans();
        mesh.normals = Mesh.gather(means, 3, normals.places);
        int[] creased = normals.findCreasedCorners(means);
        if (creased.length > 0) {
            normals.split(creased);
        }
    }

    private static int[] ascending(int count) {
        var numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = i;
        }
        return numbers;
    }

    private float[] findMeans() {
        var means = new float[mesh.positions.length];
        for (int corner = 0; corner < indices.length; corner += 3) {
            areas[corner / 3] = faceNormal(
                    mesh.positions, indices[corner], indices[corner + 1], indices[corner + 2], faces, corner);
            for (int i = corner; i < corner + 3; i++) {
                addFace(corner / 3, means, 3 * places[indices[i]]);
            }
        }
        for (int at = 0; at < means.length; at += 3) {
            normalize(means[at], means[at + 1], means[at + 2], means, at);
        }
        return means;
    }

    /** Returns the corners at the places that may have a crease, those of one place together. */
    private int[] findCreasedCorners(float[] means) {
        var creased = new BitSet();
        for (int corner = 0; corner < indices.length; corner++) {
            int place = places[indices[corner]];
            if (areas[corner / 3] > 0 && dot(corner / 3, means, 3 * place) < HALF_CREASE) {
                creased.set(place);
            }
        }
        if (creased.isEmpty()) {
            return new int[0];
        }
        var starts = new int[places.length + 1];
        for (int vertex : indices) {
            starts[places[vertex] + 1] += creased.get(places[vertex]) ? 1 : 0;
        }
        for (int place = 0; place < places.length; place++) {
            starts[place + 1] += starts[place];
        }
        var corners = new int[starts[places.length]];
        for (int corner = 0; corner < indices.length; corner++) {
            if (creased.get(places[indices[corner]])) {
                corners[starts[places[indices[corner]]]++] = corner;
            }
        }
        return corners;
    }

    /** Gives each of the corners the normal of its side of the crease, in a new vertex if its own has another. */
    private void split(int[] corners) {
        var sources = new Ints();
        for (int vertex = 0; vertex < places.length; vertex++) {
            sources.add(vertex);
        }
        var sides = new float[3 * corners.length];
        var vertices = new int[corners.length];
        var claimed = new BitSet();
        for (int first = 0, end = 0; first < corners.length; first = end) {
            while (end < corners.length && places[indices[corners[end]]] == places[indices[corners[first]]]) {
                end++;
            }
            boolean crowded = end - first > MOST_FACES_AT_A_CREASE;
            for (int i = first; i < end; i++) {
                int from = crowded ? i : first;
                findSide(corners, from, crowded ? i + 1 : end, i, sides);
                int vertex = indices[corners[i]];
                int twin = from;
                while (indices[corners[twin]] != vertex
                        || !Arrays.equals(sides, 3 * twin, 3 * twin + 3, sides, 3 * i, 3 * i + 3)) {
                    twin++;
                }
                vertices[i] = twin < i ? vertices[twin] : claimed.get(vertex) ? sources.size() : vertex;
                if (vertices[i] == sources.size()) {
                    sources.add(vertex);
                }
                claimed.set(vertex);
            }
        }
        mesh.gather(sources.toArray());
        for (int i = 0; i < corners.length; i++) {
            indices[corners[i]] = vertices[i];
            System.arraycopy(sides, 3 * i, mesh.normals, 3 * vertices[i], 3);
        }
        mesh.indices = indices;
    }

    private void findSide(int[] corners, int from, int to, int index, float[] sides) {
        int at = 3 * index;
        for (int other = from; other < to; other++) {
            if (dot(corners[other] / 3, faces, corners[index] / 3 * 3) > CREASE) {
                addFace(corners[other] / 3, sides, at);
            }
        }
        normalize(sides[at], sides[at + 1], sides[at + 2], sides, at);
    }

    private void addFace(int face, float[] sums, int at) {
        sums[at] += faces[3 * face] * areas[face];
        sums[at + 1] += faces[3 * face + 1] * areas[face];
        sums[at + 2] += faces[3 * face + 2] * areas[face];
    }

    private float dot(int face, float[] vectors, int at) {
        return faces[3 * face] * vectors[at]
                + faces[3 * face + 1] * vectors[at + 1]
                + faces[3 * face + 2] * vectors[at + 2];
    }

    /** Stores a triangle's unit normal, and returns twice its area. */
    private static float faceNormal(float[] positions, int a, int b, int c, float[] dest, int at) {
        double ux = positions[3 * b] - positions[3 * a];
        double uy = positions[3 * b + 1] - positions[3 * a + 1];
        double uz = positions[3 * b + 2] - positions[3 * a + 2];
        double vx = positions[3 * c] - positions[3 * a];
        double vy = positions[3 * c + 1] - positions[3 * a + 1];
        double vz = positions[3 * c + 2] - positions[3 * a + 2];
        return normalize(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx, dest, at);
    }

    /** Stores a vector's direction, or +Z if it has none, and returns its length. */
    static float normalize(double x, double y, double z, float[] dest, int at) {
        double length = Math.sqrt(x * x + y * y + z * z);
        boolean directed = length > 0 && length < Float.MAX_VALUE;
        double scale = 1 / length;
        dest[at] = directed ? (float) (x * scale) : 0;
        dest[at + 1] = directed ? (float) (y * scale) : 0;
        dest[at + 2] = directed ? (float) (z * scale) : 1;
        return directed ? (float) length : 0;
    }
}
