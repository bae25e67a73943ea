package dev.lucerna.viewer;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;
import org.joml.Vector4d;

/** An unlit cube of side 2 whose faces tell which way it is turned. */
final class Cube {
    static final int FRONT = 0xFF0000;
    static final int LEFT = 0x00FF00;
    static final int TOP = 0x0000FF;

    private Cube() {}

    static Node create() {
        var cube = new Geode(
                face(FRONT, -1, -1, -1, 1, -1, -1, 1, -1, 1, -1, -1, 1),
                face(LEFT, -1, 1, -1, -1, -1, -1, -1, -1, 1, -1, 1, 1),
                face(TOP, -1, -1, 1, 1, -1, 1, 1, 1, 1, -1, 1, 1));
        cube.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        return cube;
    }

    private static Geometry face(int color, float... corners) {
        var face = new Geometry(PrimitiveMode.QUADS, new Vec3Array(corners));
        face.setColor(new Vector4d(color >> 16, color >> 8 & 0xFF, color & 0xFF, 0xFF).div(0xFF));
        return face;
    }
}
