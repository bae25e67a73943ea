package dev.lucerna.pick;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.NodePath;
import dev.lucerna.scene.NodeVisitor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Puts a probe to one occurrence of a geometry at a time, and adds the hits to it. */
@SuppressWarnings("NullAway.Init") // Each search sets the fields that it works with.
final class MeshSearch {
    private static final Matrix4dc IDENTITY = new Matrix4d();

    private final NodeVisitor visitor;
    private final Clipper clipper = new Clipper();
    private final Beam worldBeam = new Beam();
    private final Vector3d a = new Vector3d();
    private final Vector3d b = new Vector3d();
    private final Vector3d c = new Vector3d();
    private final IntConsumer meeting = this::meet;
    private final IntConsumer clipping = this::clip;
    private final List<Find> finds = new ArrayList<>();
    private Probe probe;
    private Matrix4dc model;
    private MeshIndex index;
    private Primitives primitives;
    private Beam beam;
    private Volume volume;

    /** A hit whose details have not been worked out, since a nearer one may replace it. */
    private record Find(Primitives primitives, int item, double distance, double pixels, double second, double third) {
        static final Comparator<Find> IN_DRAWING_ORDER =
                Comparator.comparingInt(find -> find.primitives.number(find.item));

        boolean beats(Find other) {
            int order = Hit.compare(distance, pixels, other.distance, other.pixels);
            return order < 0 || (order == 0 && IN_DRAWING_ORDER.compare(this, other) < 0);
        }
    }

    MeshSearch(NodeVisitor visitor) {
        this.visitor = visitor;
    }

    void search(Geometry geometry, Probe newProbe, Space space) {
        probe = newProbe;
        model = space.model;
        index = MeshIndex.of(geometry);
        finds.clear();
        primitives = index.faces;
        if (!probe.rectangle) {
            castRay(space);
        }
        if (probe.toArea != null) {
            volume = space.volume();
            clipper.begin(model, probe.toArea, requireNonNull(probe.lens));
            if (probe.rectangle) {
                primitives.search(volume, clipping);
            }
            primitives = index.strokes;
            primitives.search(volume, clipping);
        }
        if (!finds.isEmpty()) {
            report(geometry);
        }
    }

    private void castRay(Space space) {
        Beam local = space.beam();
        if (local != null) {
            beam = local;
            primitives.search(local, meeting);
            return;
        }
        // The ray cannot be taken to a flattened space, so the triangles come to the world.
        beam = worldBeam;
        beam.set(probe.ray, IDENTITY);
        beam.near = probe.near;
        beam.far = probe.far;
        primitives.search(space.volume(), meeting);
    }

    private void meet(int item) {
        load(primitives, item);
        if (beam == worldBeam) {
            cornersToWorld();
        }
        double distance = beam.meet(a, b, c);
        if (Double.isNaN(distance)) {
            return;
        }
        if (probe.wanted == Wanted.DISTANCE) {
            probe.nearestDistance = distance;
        } else {
            offer(new Find(primitives, item, distance, 0, beam.second, beam.third));
        }
        if (probe.wanted != Wanted.ALL) {
            beam.far = distance;
        }
        if (probe.wanted == Wanted.NEAREST || probe.wanted == Wanted.DISTANCE) {
            probe.far = distance;
        }
    }

    private void clip(int item) {
        load(primitives, item);
        boolean found =
                probe.rectangle ? clipper.findNearest(a, b, c, primitives == index.faces) : clipper.findClosest(a, b);
        double distance =
                found ? probe.distanceTo(model.transformProject(between(clipper.second, clipper.third))) : Region.MISS;
        if (!Double.isFinite(distance)) {
            return;
        }
        offer(new Find(primitives, item, distance, clipper.offset * probe.tolerance, clipper.second, clipper.third));
        if (probe.wanted != Wanted.ALL) {
            volume.endAt(finds.get(0).distance);
        }
    }

    private void offer(Find find) {
        if (finds.isEmpty() || probe.wanted == Wanted.ALL) {
            finds.add(find);
        } else if (find.beats(finds.get(0))) {
            finds.set(0, find);
        }
    }

    private void report(Geometry geometry) {
        NodePath path = visitor.getNodePath();
        if (finds.size() > 1) {
            finds.sort(Find.IN_DRAWING_ORDER);
        }
        for (int i = 0; i < finds.size(); i++) {
            probe.hits.add(describe(finds.get(i), path, geometry));
        }
    }

    private Hit describe(Find find, NodePath path, Geometry geometry) {
        load(find.primitives, find.item);
        Vector3d localPoint = between(find.second, find.third);
        Vector3d localNormal = normal();
        cornersToWorld();
        // A mirror turns the corners' order round, but not which side is the front.
        Vector3d normal = normal().mul(model.determinant3x3() < 0 ? -1 : 1);
        if (normal.lengthSquared() == 0) {
            probe.ray.direction().negate(normal);
        }
        List<Integer> vertexIndices = find.primitives.vertexIndices(find.item);
        double second = vertexIndices.size() == 1 ? 0 : find.second;
        var weights = new Vector3d(1 - second - find.third, second, find.third);
        VertexArray coordinates = geometry.getTexCoordArray(0);
        Vector2d texCoord = null;
        if (coordinates != null && coordinates.size() >= index.verticesNeeded) {
            Vector4d all = Hit.interpolate(coordinates, vertexIndices, weights);
            texCoord = new Vector2d(all.x, all.y);
        }
        return new Hit(
                path,
                find.distance,
                find.pixels,
                model.transformProject(localPoint, new Vector3d()),
                normal,
                localPoint,
                localNormal,
                find.primitives.number(find.item),
                vertexIndices,
                weights,
                texCoord);
    }

    private void load(Primitives from, int item) {
        from.corner(item, 0, a);
        from.corner(item, 1, b);
        from.corner(item, 2, c);
    }

    private void cornersToWorld() {
        model.transformProject(a);
        model.transformProject(b);
        model.transformProject(c);
    }

    private Vector3d between(double second, double third) {
        return new Vector3d(a).mul(1 - second - third).fma(second, b).fma(third, c);
    }

    /** Returns the corners' unit normal, or zero if they are in line. */
    private Vector3d normal() {
        Vector3d normal = new Vector3d(b).sub(a).cross(c.x - a.x, c.y - a.y, c.z - a.z);
        return normal.lengthSquared() > 0 ? normal.normalize() : normal.zero();
    }
}
