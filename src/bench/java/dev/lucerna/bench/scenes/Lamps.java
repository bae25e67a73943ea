package dev.lucerna.bench.scenes;

import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Group;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** A square of point lights that circle above the middle of a scene. {@code irrlicht_peer.cpp} makes the same ones. */
final class Lamps {
    private static final double SIDE = 240;
    private static final double HEIGHT = 6;
    private static final double RADIUS = 4;
    private static final double RADIANS_PER_FRAME = 0.02;

    private Lamps() {}

    /** Adds the lights to a scene, and returns the action that places them for a frame. */
    static IntConsumer add(Group scene, int perSide, double range) {
        var lamps = new DynamicLight[perSide * perSide];
        for (int i = 0; i < lamps.length; i++) {
            Vector4d color = new Vector4d(0.3, 0.3, 0.3, 1).setComponent(i % 3, 1);
            lamps[i] = new DynamicLight(DynamicLight.Type.POINT, color, RADIUS);
            lamps[i].setRange(range);
            scene.addChild(lamps[i]);
        }
        var place = new Vector3d();
        double spacing = SIDE / perSide;
        return frame -> {
            for (int i = 0; i < lamps.length; i++) {
                int row = i / perSide;
                double angle = RADIANS_PER_FRAME * frame + i;
                double x = (i % perSide + 0.5 + 0.5 * Math.cos(angle)) * spacing - SIDE / 2;
                double y = (row + 0.5 + 0.5 * Math.sin(angle)) * spacing - SIDE / 2;
                lamps[i].setPosition(place.set(x, y, HEIGHT));
            }
        };
    }
}
