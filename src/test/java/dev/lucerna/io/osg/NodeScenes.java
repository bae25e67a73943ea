package dev.lucerna.io.osg;

import dev.lucerna.data.InternalFormat;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.Shapes;
import dev.lucerna.shape.TessellationHints;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.Face;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Scenes that show what each kind of node does, side by side along X in rows at three heights. */
final class NodeScenes {
    private static final int[] COLORS = {0xE04040, 0x40C040, 0x4060FF, 0xE0C020, 0xC040C0, 0x30C0C0};

    private NodeScenes() {}

    /** Returns one of several solids that differ in form and colour. */
    static Geometry solid(int kind) {
        Geometry solid = switch (kind % 4) {
            case 0 -> Shapes.box(1.3, 1, 1.6);
            case 1 -> Shapes.cone(0.9, 1.6);
            case 2 -> Shapes.torus(0.7, 0.3);
            default -> Shapes.sphere(0.9);
        };
        solid.setColor(Scenes.color(COLORS[kind % COLORS.length]));
        return solid;
    }

    /** Arranges nodes four to a row, from the top left. */
    static Group grid(Node... nodes) {
        var grid = new Group();
        for (int i = 0; i < nodes.length; i++) {
            grid.addChild(Scenes.at(i % 4 * 2.6 - 3.9, 0, 2.6 - i / 4 * 2.6, nodes[i]));
        }
        return grid;
    }

    static Node selectors() {
        var choice = new Switch();
        choice.addChild(solid(0), false);
        choice.addChild(solid(1), true);
        var hidden = new Group(solid(2), solid(3));
        hidden.getChild(1).setNodeMask(0);
        Sequence stopped = sequence(Sequence.LoopMode.LOOP, 0, -1, 1, -1);
        stopped.setMode(Sequence.Mode.STOP);
        return grid(
                choice,
                hidden,
                levels(LOD.RangeMode.DISTANCE_FROM_EYE_POINT, 10, 30),
                levels(LOD.RangeMode.PIXEL_SIZE_ON_SCREEN, 200, 400),
                sequence(Sequence.LoopMode.LOOP, 0, -1, 1, -1),
                sequence(Sequence.LoopMode.SWING, 0, 2, 1, -1),
                sequence(Sequence.LoopMode.LOOP, 3, 1, 1, -1),
                sequence(Sequence.LoopMode.LOOP, 0, -1, 2.5, -1),
                sequence(Sequence.LoopMode.LOOP, 0, 1, 1, 1),
                sequence(Sequence.LoopMode.LOOP, 1, 3, 0, -1),
                stopped);
    }

    static Node facing() {
        var nodes = new ArrayList<Node>();
        for (AutoTransform.AutoRotateMode mode : AutoTransform.AutoRotateMode.values()) {
            var auto = new AutoTransform();
            auto.setAutoRotateMode(mode);
            auto.setPivotPoint(new Vector3d(0.2, 0, 0.1));
            auto.addChild(solid(0));
            nodes.add(turned(auto));
        }
        for (double most : new double[] {Double.MAX_VALUE, 0.045, 0.02}) {
            var auto = new AutoTransform();
            auto.setAutoRotateMode(AutoTransform.AutoRotateMode.ROTATE_TO_SCREEN);
            auto.setAutoScaleToScreen(true);
            auto.setMaximumScale(most);
            auto.addChild(new MatrixTransform(new Matrix4d().scaling(20), solid(2)));
            nodes.add(auto);
        }
        for (Billboard.Mode mode : Billboard.Mode.values()) {
            var board = new Billboard();
            board.setMode(mode);
            board.addDrawable(solid(1), new Vector3d(0.3, 0, 0));
            nodes.add(turned(board));
        }
        return grid(nodes.toArray(Node[]::new));
    }

    static Node shapes() {
        var origin = new Vector3d();
        var tilt = new Quaterniond().rotationX(0.8);
        var open = TessellationHints.DEFAULT.withDetailRatio(0.2).with(TessellationHints.Part.TOP, false);
        return grid(
                new ShapeDrawable(new Shape.Sphere(origin, 1)),
                new ShapeDrawable(new Shape.Box(origin, new Vector3d(0.9, 0.5, 0.7), tilt)),
                new ShapeDrawable(new Shape.Cone(origin, 1, 1.6, tilt)),
                new ShapeDrawable(new Shape.Cylinder(origin, 0.8, 1.5, tilt)),
                new ShapeDrawable(new Shape.Capsule(origin, 0.6, 1, tilt)),
                new ShapeDrawable(new Shape.Cylinder(origin, 0.8, 1.5), open),
                new ShapeDrawable(new Shape.Sphere(origin, 1), open));
    }

    static Node clipPlanes() {
        var box = new ClipNode();
        box.createClipBox(new BoundingBox(new Vector3d(-0.7, -0.6, -0.5), new Vector3d(0.7, 0.8, 0.6)));
        box.addChild(solid(3));
        // Planes hold for the whole frame, and the last of a number wins, so only the box's remain.
        Group scene = grid(solid(0), box, solid(2));
        var slanted = new ClipNode();
        slanted.addClipPlane(new ClipPlane(0, new Vector4d(1, 0, 1, 1)));
        slanted.addChild(Scenes.at(-1.5, 2, 0, new MatrixTransform(new Matrix4d().scaling(2), solid(3))));
        slanted.addChild(
                Scenes.at(2.5, 2, -2.5, new MatrixTransform(new Matrix4d().scaling(2), Scenes.unlit(solid(0)))));
        Scenes.with(slanted.getChild(1), new PolygonMode(Face.FRONT, PolygonMode.Style.LINE));
        var later = new Camera();
        later.setRenderOrder(Camera.RenderOrder.POST_RENDER);
        later.setClearMask(Set.of(Camera.Buffer.DEPTH));
        later.addChild(slanted);
        scene.addChild(later);
        return scene;
    }

    static Node cameras() {
        var target = new Texture2D(64, 64, InternalFormat.RGBA);
        target.setMinFilter(Texture.Filter.LINEAR);
        Camera toTexture = camera(Camera.RenderOrder.PRE_RENDER, solid(2));
        toTexture.setViewport(new Viewport(0, 0, 64, 64));
        toTexture.setClearColor(Scenes.color(0xFFE0A0));
        toTexture.setClearMask(Set.of(Camera.Buffer.COLOR, Camera.Buffer.DEPTH));
        toTexture.attach(Camera.Buffer.COLOR, target);
        Geometry screen = Shapes.box(4);
        screen.setColor(Scenes.color(Scenes.WHITE));

        Camera inset = camera(Camera.RenderOrder.POST_RENDER, solid(1));
        inset.setRenderOrder(Camera.RenderOrder.POST_RENDER, 2);
        inset.setViewport(new Viewport(170, 10, 70, 70));
        inset.setClearColor(Scenes.color(0x204020));
        inset.setClearMask(Set.of(Camera.Buffer.COLOR, Camera.Buffer.DEPTH));

        Camera hud =
                camera(Camera.RenderOrder.POST_RENDER, Scenes.unlit(Scenes.at(6, 2, 0, Scenes.square(3, 0xFF8000))));
        hud.setProjectionMatrixAsOrtho(0, 10, 0, 10, -1, 1);
        hud.setViewMatrix(new Matrix4d());
        hud.setClearMask(Set.of(Camera.Buffer.DEPTH));

        var nested = new Camera();
        nested.setRenderOrder(Camera.RenderOrder.NESTED_RENDER);
        nested.setViewMatrix(new Matrix4d().translation(-4, 0, 2));
        nested.addChild(solid(4));
        return new Group(inset, toTexture, Scenes.with(screen, target), hud, nested);
    }

    private static Camera camera(Camera.RenderOrder order, Node child) {
        var camera = new Camera();
        camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        camera.setRenderOrder(order);
        camera.setProjectionMatrixAsPerspective(35, 1, 1, 20);
        camera.setViewMatrixAsLookAt(new Vector3d(0, -3, 3), new Vector3d(), new Vector3d(0, 0, 1));
        camera.addChild(child);
        return camera;
    }

    private static Node turned(Node child) {
        return new MatrixTransform(new Matrix4d().rotationXYZ(0.3, 0.4, 0.9), child);
    }

    private static LOD levels(LOD.RangeMode mode, double first, double second) {
        var lod = new LOD();
        lod.setRangeMode(mode);
        lod.addChild(solid(4), 0, first);
        lod.addChild(solid(5), first, second);
        lod.addChild(solid(6), second, 1e6);
        return lod;
    }

    private static Sequence sequence(Sequence.LoopMode loop, int begin, int end, double speed, int repeats) {
        var sequence = new Sequence();
        for (int i = 0; i < 5; i++) {
            sequence.addChild(solid(i), 0.37);
        }
        sequence.setInterval(loop, begin, end);
        sequence.setDuration(speed, repeats);
        sequence.setMode(Sequence.Mode.START);
        return sequence;
    }
}
