package dev.lucerna.examples;

import dev.lucerna.animation.FlyCircleAnimator;
import dev.lucerna.animation.FlyStraightAnimator;
import dev.lucerna.animation.FollowSplineAnimator;
import dev.lucerna.animation.RotationAnimator;
import dev.lucerna.light.Lighting;
import dev.lucerna.light.NearestLightManager;
import dev.lucerna.light.StrongestLightManager;
import dev.lucerna.light.ZoneLightManager;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightZone;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.viewer.Key;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.util.ArrayList;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * Under the moon, fourteen lights move through a colonnade on Irrlicht's animators: more than OpenGL has numbers for,
 * so a light manager must choose. The lanterns in the pavilion are in a zone, and light nothing outside it.
 */
public final class Dynamiclights {
    /** What the keys do. */
    public static final String KEYS =
            "1: strongest lights. 2: nearest lights. 3: by zone. " + LightingKeys.KEYS + " P: pause.";

    private static final Vector3dc UP = new Vector3d(0, 0, 1);
    private static final int COLUMNS = 10;
    private static final int ORBITERS = 8;

    private Dynamiclights() {}

    public static void main(String[] arguments) {
        try (var viewer =
                Viewer.builder().size(1024, 768).pipeline(PipelineKind.CORE).window("dynamiclights")) {
            show(viewer);
            System.out.println(KEYS);
            viewer.run();
        }
    }

    /** Gives a viewer the scene, a view of it, and the keys. */
    public static void show(Viewer viewer) {
        var root = new Group(
                Props.floor(12, 2, 8), colonnade(), pavilion(), orbiters(), beacon(), shuttle(), firefly(), moon());
        Props.showAtNight(viewer, root);
        viewer.setHome(new LookAt(new Vector3d(10, -23, 16), new Vector3d(0.3, -0.8, 0.3), UP));

        Lighting lighting = viewer.getLighting();
        viewer.onKey(Key.DIGIT_1, "strongest lights", () -> lighting.setManager(new StrongestLightManager()));
        viewer.onKey(Key.DIGIT_2, "nearest lights", () -> lighting.setManager(new NearestLightManager()));
        viewer.onKey(Key.DIGIT_3, "lights by zone", () -> lighting.setManager(new ZoneLightManager()));
        viewer.onKey(Key.P, "pause", () -> viewer.setPaused(!viewer.isPaused()));
        LightingKeys.addTo(viewer);
        if (lighting.isPerPixelAvailable()) {
            lighting.getShadows().setEnabled(true);
        }
    }

    private static Node colonnade() {
        var column =
                new Group(Props.at(0, 0, 1.5, Shapes.cylinder(0.35, 3)), Props.at(0, 0, 3.1, Shapes.box(1, 1, 0.2)));
        var ring = new Group();
        for (int i = 0; i < COLUMNS; i++) {
            double angle = 2 * Math.PI * i / COLUMNS;
            ring.addChild(new MatrixTransform(new Matrix4d().rotationZ(angle).translate(5.5, 0, 0), column));
        }
        return ring;
    }

    /** Three lanterns circle a spinning ring on a plinth. */
    private static Node pavilion() {
        var ring = new MatrixTransform(new Matrix4d().translation(0, 0, 2).rotateX(1.2), Shapes.torus(1, 0.3));
        ring.addUpdateCallback(new RotationAnimator(new Vector3d(0, 0, 0.6)));
        var zone = new LightZone(ring, Props.at(0, 0, 0.2, Shapes.cylinder(2.2, 0.4)));
        for (int i = 0; i < 3; i++) {
            var orbit = new FlyCircleAnimator(new Vector3d(0, 0, 1.8), 1.9, -0.9, UP);
            orbit.setStartPosition(i / 3.0);
            zone.addChild(Props.bulb(new Vector4d(1, 0.6, 0.2, 1), 1.1, 5, orbit));
        }
        return zone;
    }

    private static Node orbiters() {
        var orbiters = new Group();
        for (int i = 0; i < ORBITERS; i++) {
            var orbit = new FlyCircleAnimator(new Vector3d(0, 0, 1.1), 8, 0.25, UP);
            orbit.setStartPosition((double) i / ORBITERS);
            orbiters.addChild(Props.bulb(Props.hue((double) i / ORBITERS), 1.4, 7, orbit));
        }
        return orbiters;
    }

    /** A spot is aimed by turning its node, so a rotation animator sweeps it round. */
    private static Node beacon() {
        var spot = new DynamicLight(DynamicLight.Type.SPOT, new Vector4d(1, 0.95, 0.8, 1), 9);
        spot.setPosition(new Vector3d(0, 0, 6));
        spot.setDirection(new Vector3d(0.35, -1, -0.9));
        spot.getLight().setSpotCutoff(42);
        spot.getLight().setSpotExponent(18);
        spot.addChild(Props.glow(spot, 0.18));
        spot.addUpdateCallback(new RotationAnimator(new Vector3d(0, 0, 0.4)));
        return spot;
    }

    private static Node moon() {
        var moon = new DynamicLight(DynamicLight.Type.DIRECTIONAL, new Vector4d(0.17, 0.2, 0.3, 1), 1);
        moon.setDirection(new Vector3d(1, 0.7, -0.9));
        return moon;
    }

    private static Node shuttle() {
        var way = new FlyStraightAnimator(new Vector3d(-3.5, -3, 0.9), new Vector3d(-3.5, 3, 0.9), 4);
        way.setLooping(true);
        way.setPingPong(true);
        DynamicLight shuttle = Props.bulb(new Vector4d(0.4, 0.6, 1, 1), 1.5, 9, way);
        shuttle.setCastingShadows(true);
        return shuttle;
    }

    /** It weaves in and out between the columns. */
    private static Node firefly() {
        var points = new ArrayList<Vector3d>();
        for (int i = 0; i < COLUMNS; i++) {
            points.add(new Vector3d(i % 2 == 0 ? 4.2 : 6.8, 0, 1 + i % 3 * 0.6).rotateZ(2 * Math.PI * i / COLUMNS));
        }
        DynamicLight firefly = Props.bulb(new Vector4d(0.7, 1, 0.4, 1), 1.4, 9, new FollowSplineAnimator(points, 0.5));
        firefly.setCastingShadows(true);
        return firefly;
    }
}
