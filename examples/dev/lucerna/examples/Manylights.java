package dev.lucerna.examples;

import dev.lucerna.animation.FlyCircleAnimator;
import dev.lucerna.light.Lighting;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.viewer.Key;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * 1,024 lights circle over a field of shapes. The fixed pipeline gives each shape and floor tile its strongest few. The
 * core pipeline gives each pixel all that reach it.
 */
public final class Manylights {
    /** What the keys do. */
    public static final String KEYS = LightingKeys.KEYS + " P: pause.";

    private static final int SIDE = 32;
    private static final double SPACING = 2;
    private static final Vector3dc UP = new Vector3d(0, 0, 1);

    private Manylights() {}

    public static void main(String[] arguments) {
        try (var viewer =
                Viewer.builder().size(1024, 768).pipeline(PipelineKind.CORE).window("manylights")) {
            show(viewer);
            System.out.println(KEYS);
            viewer.run();
        }
    }

    /** Gives a viewer the scene, a view of it, and the keys. */
    public static void show(Viewer viewer) {
        var random = new Random(1);
        Props.showAtNight(viewer, new Group(Props.floor(SIDE, SPACING, 6), shapes(random), lights(random)));
        viewer.setHome(new LookAt(new Vector3d(27, -39, 17), new Vector3d(5, -9, 0), UP));
        viewer.onKey(Key.P, "pause", () -> viewer.setPaused(!viewer.isPaused()));
        LightingKeys.addTo(viewer);
        if (viewer.getLighting().isPerPixelAvailable()) {
            viewer.getLighting().setAssignment(Lighting.Assignment.CLUSTERS);
        }
    }

    /** One stands on every other corner where tiles meet. */
    private static Node shapes(Random random) {
        List<Node> stock = List.of(Shapes.sphere(0.7), Shapes.box(0.9, 0.9, 1.4), Shapes.cylinder(0.45, 1.4));
        var field = new Group();
        for (int i = 1; i < SIDE; i += 2) {
            for (int j = 1; j < SIDE; j += 2) {
                Node shape = stock.get(random.nextInt(stock.size()));
                field.addChild(Props.at((i - SIDE / 2.0) * SPACING, (j - SIDE / 2.0) * SPACING, 0.7, shape));
            }
        }
        return field;
    }

    /** One circles over each tile. Their short range is what lets a pixel skip all but a few. */
    private static Node lights(Random random) {
        var lights = new Group();
        for (int i = 0; i < SIDE; i++) {
            for (int j = 0; j < SIDE; j++) {
                var center = new Vector3d(i + 0.5 - SIDE / 2.0, j + 0.5 - SIDE / 2.0, 0).mul(SPACING);
                center.z = random.nextDouble(0.5, 1.6);
                var orbit = new FlyCircleAnimator(center, 0.6, random.nextDouble(-2, 2), UP);
                orbit.setStartPosition(random.nextDouble());
                Vector4d color = Props.hue((i + 0.6 * j) / SIDE + 0.3 * random.nextDouble());
                lights.addChild(Props.bulb(color, 0.8, 2.4, orbit));
            }
        }
        return lights;
    }
}
