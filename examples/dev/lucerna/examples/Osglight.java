package dev.lucerna.examples;

import static dev.lucerna.state.StateValue.ON;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPath.LoopMode;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.light.Shadows;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.BoxView;
import dev.lucerna.scene.CullSettings;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.state.Light;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.viewer.Key;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * OpenSceneGraph's osglight: a model tumbles in a room, under a red spot that stands still and a cyan bulb that swings
 * from corner to corner.
 */
public final class Osglight {
    /** What the keys do. */
    public static final String KEYS =
            "0: red spot. 1: cyan bulb. S: small-feature culling. P: pause. " + LightingKeys.KEYS;

    private static final Vector4dc WHITE = new Vector4d(1, 1, 1, 1);
    private static final Vector4dc RED = new Vector4d(1, 0, 0, 1);
    private static final Vector4dc CYAN = new Vector4d(0, 1, 1, 1);
    private static final double SECONDS_PER_TUMBLE = 4;

    /** The bit of a node mask that lets it cast shadows. */
    private static final int CASTS = 1;

    private Osglight() {}

    /** Takes the name of a model file, or none for the glider. */
    public static void main(String[] arguments) throws IOException {
        Node model =
                arguments.length > 0 ? SceneFiles.read(Path.of(arguments[0])).node() : Glider.create();
        try (var viewer = Viewer.window("osglight", 1024, 768)) {
            show(viewer, model);
            System.out.println(KEYS);
            viewer.run();
        }
    }

    /** Gives a viewer the room with {@code model} in it, a view of it, and the keys. */
    public static void show(Viewer viewer, Node model) {
        double radius = model.getBound().radius();
        if (radius <= 0 || Double.isInfinite(radius)) {
            throw new IllegalArgumentException("The model has no size to build a room around");
        }
        var origin = new Vector3d();
        BoxView room = new BoundingBox().expandBy(new BoundingSphere(origin, 1.5 * radius));
        Node spot = spot(room);
        Node bulb = swingingBulb(room);
        var root = new Group(tumbling(model), walls(room), spot, bulb);

        // A light source only places its light. What it shines on is a matter of state, which the root hands down.
        StateSet lights = root.getOrCreateStateSet();
        lights.setMode(Mode.LIGHT0, ON);
        lights.setMode(Mode.LIGHT1, ON);

        viewer.setSceneData(root);
        viewer.setHome(new LookAt(new Vector3d(3.2, -7.4, 3.8).mul(radius), origin, new Vector3d(0, 0, 1)));

        CullSettings culling = viewer.getCamera().getOrCreateCullSettings();
        viewer.onKey(Key.DIGIT_0, "red spot", () -> toggle(lights, Mode.LIGHT0));
        viewer.onKey(Key.DIGIT_1, "cyan bulb", () -> toggle(lights, Mode.LIGHT1));
        viewer.onKey(
                Key.S, "small-feature culling", () -> culling.setSmallFeatureCulling(!culling.isSmallFeatureCulling()));
        viewer.onKey(Key.P, "pause", () -> viewer.setPaused(!viewer.isPaused()));
        LightingKeys.addTo(viewer);
        Shadows shadows = viewer.getLighting().getShadows();
        shadows.setCastMask(CASTS);
        dimAmbientUnder(shadows, spot);
        dimAmbientUnder(shadows, bulb);
    }

    /** A light's ambient part reaches into its shadows, and at full strength would wash them out. */
    private static void dimAmbientUnder(Shadows shadows, Node lamp) {
        LightSource source = lamp.findAll(LightSource.class).get(0);
        Light light = source.getLight();
        var ambient = new Vector4d();
        source.addUpdateCallback(NodeCallback.timed(
                time -> light.setAmbient(light.getDiffuse().mul(shadows.isEnabled() ? 0.4 : 1, ambient))));
    }

    /** Turns the model about its own centre, which the pivot brings to the middle of the room, and bobs it. */
    private static Node tumbling(Node model) {
        var pose = new PositionAttitudeTransform(model);
        pose.setPivotPoint(model.getBound().center());
        double rise = model.getBound().radius() / 2;
        var attitude = new Quaterniond();
        var position = new Vector3d();
        pose.addUpdateCallback(NodeCallback.timed(time -> {
            double angle = 2 * Math.PI * time / SECONDS_PER_TUMBLE;
            pose.setAttitude(attitude.rotationAxis(angle, 1, 1, 1));
            pose.setPosition(position.set(0, 0, rise * Math.sin(angle)));
        }));
        return pose;
    }

    /** The walls face inward and their backs are culled, so whichever are nearest let the eye in. */
    private static Node walls(BoxView room) {
        var walls = new Geode(
                wall(room, 0, 4, 1),
                wall(room, 1, 5, 3),
                wall(room, 2, 6, 0),
                wall(room, 3, 7, 2),
                wall(room, 0, 1, 2),
                wall(room, 6, 7, 4));
        walls.getOrCreateStateSet().setMode(Mode.CULL_FACE, ON);
        walls.setNodeMask(~CASTS);
        return walls;
    }

    /** Spans three of the room's corners. Light is worked out at vertices, so a round pool of it needs many. */
    private static Geometry wall(BoxView room, int first, int second, int third) {
        Vector3dc origin = room.corner(first);
        Vector3dc across = room.corner(second).sub(origin);
        Vector3dc along = room.corner(third).sub(origin);
        Sheet sheet = (u, v) -> new Vector3d(origin).fma(u, across).fma(v, along);
        Geometry wall = sheet.mesh(100, 100);
        wall.setColor(WHITE);
        return wall;
    }

    /** Shines from an upper corner through the middle of the room. Being number 0, it replaces the headlight. */
    private static Node spot(BoxView room) {
        Light spot = lamp(0, RED, room.corner(4));
        spot.setDirection(new Vector3d(1, 1, -1));
        spot.setSpotCutoff(20);
        spot.setSpotExponent(50);
        return new LightSource(spot);
    }

    /** One transform carries both the light and its marker round the corners, a second for each, and back. */
    private static Node swingingBulb(BoxView room) {
        Light bulb = lamp(1, CYAN, new Vector3d());
        bulb.setLinearAttenuation(2 / room.radius());
        bulb.setQuadraticAttenuation(2 / (room.radius() * room.radius()));

        var tour = new AnimationPath(LoopMode.SWING);
        for (int second = 0; second <= 8; second++) {
            tour.insert(second, new ControlPoint(room.corner(second % 8)));
        }
        var carrier = new MatrixTransform(new Matrix4d(), new LightSource(bulb), marker());
        carrier.addUpdateCallback(new AnimationPathCallback(tour));
        return carrier;
    }

    /** A single point has a bound of radius 0, so small-feature culling drops it from any distance. */
    private static Node marker() {
        var point = new Geometry(PrimitiveMode.POINTS, new Vec3Array(0, 0, 0));
        point.setColor(WHITE);
        StateSet state = point.getOrCreateStateSet();
        state.setAttribute(new Point(4));
        state.setMode(Mode.LIGHTING, StateValue.OFF);
        point.setNodeMask(~CASTS);
        return new Geode(point);
    }

    private static Light lamp(int number, Vector4dc color, Vector3dc place) {
        var light = new Light(number);
        light.setAmbient(color);
        light.setDiffuse(color);
        light.setPosition(new Vector4d(place, 1));
        return light;
    }

    private static void toggle(StateSet state, Mode mode) {
        state.setMode(mode, StateValue.of(!state.getMode(mode).has(ON)));
    }
}
