package dev.lucerna.testing;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;

/** An unlit cube of side 2 whose faces tell which way it is turned. */
public final class Cube {
    public static final int FRONT = 0xFF0000;
    public static final int LEFT = 0x00FF00;
    public static final int TOP = 0x0000FF;

    private Cube() {}

    public static Node create() {
        var cube = new Geode(
                face(FRONT, -1, -1, -1, 1, -1, -1, 1, -1, 1, -1, -1, 1),
                face(LEFT, -1, 1, -1, -1, -1, -1, -1, -1, 1, -1, 1, 1),
                face(TOP, -1, -1, 1, 1, -1, 1, 1, 1, 1, -1, 1, 1));
        cube.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        return cube;
    }

    private static Geometry face(int color, float... corners) {
        var face = new Geometry(PrimitiveMode.QUADS, new Vec3Array(corners));
        face.setColor(Scenes.color(color));
        return face;
    }
}
