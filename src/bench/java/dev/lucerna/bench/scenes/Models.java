package dev.lucerna.bench.scenes;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The scenes that are not fields. Each is about as wide as a field of 20,000 objects. */
final class Models {
    private static final double SIDE = 400;
    private static final double WIDTHS_TO_SPLIT = 140;

    private Models() {}

    /** Upright chains in which every joint moves and carries the rest. */
    static Group chains(int count, int joints) {
        var parts = new Parts();
        Group root = parts.litRoot();
        List<Geode> links = Parts.several(8, () -> dressed(parts.box(false), parts));
        for (int chain = 0; chain < count; chain++) {
            Group tip = new MatrixTransform(new Matrix4d().translation(anywhere(parts)));
            root.addChild(tip);
            for (int i = 0; i < joints; i++) {
                var joint = new MatrixTransform(new Matrix4d(), parts.oneOf(links));
                joint.addUpdateCallback(parts.wander(new Vector3d(0, 0, 1.8), 0, 0.2));
                tip.addChild(joint);
                tip = joint;
            }
        }
        return root;
    }

    /** A binary tree in which every joint moves. */
    static Group tree(int depth) {
        var parts = new Parts();
        Group root = parts.litRoot();
        root.addChild(limb(depth, parts, Parts.several(8, () -> dressed(parts.box(false), parts))));
        return root;
    }

    /** Each tile gives way to four of half its width as the eye comes near, down to a depth. */
    static Group tiles(int depth) {
        var parts = new Parts();
        Group root = parts.litRoot();
        root.addChild(tile(depth, new Vector3d(), SIDE, parts, Parts.several(16, () -> parts.look(1))));
        return root;
    }

    /** One mesh of twice {@code cells} squared triangles. */
    static Group sheet(int cells) {
        var parts = new Parts();
        Geometry sheet = Shapes.grid(SIDE, SIDE, cells, cells);
        sheet.setTexCoordArray(0, null);
        sheet.setColor(new Vector4d(1));
        Group root = parts.litRoot();
        root.addChild(new MatrixTransform(new Matrix4d(), dressed(sheet, parts)));
        return root;
    }

    /** Unlit, level random walks, each with its own colour and state set, in four widths. */
    static Group roads(int count) {
        var parts = new Parts();
        var root = new Group();
        root.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        for (int road = 0; road < count; road++) {
            Vector3d place = anywhere(parts).add(0, 0, parts.between(0, 2));
            var points = new Vec3Array();
            for (int i = 0; i < 10; i++) {
                points.add(place.add(parts.vector(-8, 8).mul(1, 1, 0)));
            }
            var strip = new Geometry(PrimitiveMode.LINE_STRIP, points);
            strip.setColor(parts.color(0.4, 1, 1));
            strip.getOrCreateStateSet().setAttribute(new LineWidth(Math.floor(parts.between(1, 5))));
            root.addChild(new Geode(strip));
        }
        return root;
    }

    /** An unlit map of {@code side} squared parcels, all in one state. The borders lie just above the fills. */
    static Group parcels(int side) {
        var parts = new Parts();
        var root = new Group();
        root.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        for (int i = 0; i < side * side; i++) {
            int row = i / side;
            var center = new Vector3d(i % side, row, 0).mul(SIDE / side).sub(SIDE / 2, SIDE / 2, 0);
            int corners = (int) parts.between(5, 10);
            var fill = new Geometry(PrimitiveMode.TRIANGLE_FAN, ring(center, 0.55 * SIDE / side, corners));
            fill.setColor(parts.color(0.3, 1, 1));
            var border =
                    new Geometry(PrimitiveMode.LINE_LOOP, ring(center.add(0, 0, 0.5), 0.55 * SIDE / side, corners));
            border.setColor(new Vector4d(0, 0, 0, 1));
            root.addChild(new Geode(fill, border));
        }
        return root;
    }

    /** Unlit spirals, each a line strip with its own colour. */
    static Group lines(int count, int segments) {
        var parts = new Parts();
        var root = new Group();
        root.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        for (int line = 0; line < count; line++) {
            Vector3d foot = anywhere(parts);
            var points = new Vec3Array();
            for (int i = 0; i <= segments; i++) {
                points.add(foot.x + 2 * Math.cos(i * 0.2), foot.y + 2 * Math.sin(i * 0.2), i * 0.1);
            }
            var strip = new Geometry(PrimitiveMode.LINE_STRIP, points);
            strip.setColor(parts.color(0.4, 1, 1));
            root.addChild(new Geode(strip));
        }
        return root;
    }

    private static Node tile(int depth, Vector3d center, double width, Parts parts, List<StateSet> looks) {
        var geode = new Geode(parts.box(false));
        geode.setStateSet(parts.oneOf(looks));
        var coarse = new MatrixTransform(new Matrix4d().translation(center).rotate(parts.rotation(Math.PI)), geode);
        if (depth == 0) {
            return coarse;
        }
        var finer = new Group();
        for (int i = 0; i < 4; i++) {
            var offset = new Vector3d(i % 2 - 0.5, i < 2 ? -0.5 : 0.5, 0).mul(width / 2);
            finer.addChild(tile(depth - 1, offset.add(center), width / 2, parts, looks));
        }
        var lod = new LOD();
        lod.addChild(coarse, WIDTHS_TO_SPLIT * width, Float.MAX_VALUE);
        lod.addChild(finer, 0, WIDTHS_TO_SPLIT * width);
        return lod;
    }

    private static Node limb(int depth, Parts parts, List<Geode> links) {
        var joint = new PositionAttitudeTransform(parts.oneOf(links));
        joint.addUpdateCallback(parts.wander(parts.vector(-4, 4).mul(depth), 1, 0.4));
        for (int i = 0; depth > 0 && i < 2; i++) {
            joint.addChild(limb(depth - 1, parts, links));
        }
        return joint;
    }

    private static Vec3Array ring(Vector3d center, double radius, int corners) {
        var points = new Vec3Array();
        for (int corner = 0; corner < corners; corner++) {
            points.add(new Vector3d(radius, 0, 0)
                    .rotateZ(2 * Math.PI * corner / corners)
                    .add(center));
        }
        return points;
    }

    private static Vector3d anywhere(Parts parts) {
        return parts.vector(-SIDE / 2, SIDE / 2).mul(1, 1, 0);
    }

    private static Geode dressed(Geometry mesh, Parts parts) {
        var geode = new Geode(mesh);
        geode.setStateSet(parts.look(1));
        return geode;
    }
}
