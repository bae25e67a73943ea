package dev.lucerna.cull;

import dev.lucerna.internal.Pool;
import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.Zone;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The dynamic lights that one stage has registered, in the order met. */
final class LightList {
    final List<PlacedLight> lights = new ArrayList<>();

    private final Pool<PlacedLight> pool = new Pool<>(PlacedLight::new, PlacedLight::clear);
    private final Matrix4d eyeToWorld = new Matrix4d();
    private final Matrix4dc view;

    /** {@code view} is the stage's, which it follows. */
    LightList(Matrix4dc view) {
        this.view = view;
    }

    void add(DynamicLight node, Zone zone, Matrix4dc modelView) {
        PlacedLight light = take();
        if (light.place(node, zone, modelView, eyeToWorld)) {
            lights.add(light);
        }
    }

    /** Appends the lights of an enclosing stage. */
    void inherit(LightList outer, Matrix4dc outerEyeToEye) {
        for (int i = 0; i < outer.lights.size(); i++) {
            PlacedLight light = take();
            if (light.inherit(outer.lights.get(i), outerEyeToEye, eyeToWorld)) {
                lights.add(light);
            }
        }
    }

    void clear() {
        lights.clear();
        pool.reset();
    }

    private PlacedLight take() {
        if (lights.isEmpty() && !RowMajor.invert(eyeToWorld.set(view))) {
            eyeToWorld.identity();
        }
        return pool.take();
    }
}
