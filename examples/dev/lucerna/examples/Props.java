package dev.lucerna.examples;

import dev.lucerna.animation.Animator;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightingMode;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shape;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.Shapes;
import dev.lucerna.shape.TessellationHints;
import dev.lucerna.state.Face;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.viewer.Viewer;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** What the examples of dynamic lights build their scenes from. */
final class Props {
    private Props() {}

    /** Shows a scene of pale, glossy things under a dark sky, without the viewer's own light. */
    static void showAtNight(Viewer viewer, Node scene) {
        var stone = new Material(new Vector4d(0.85, 0.85, 0.85, 1));
        stone.setSpecular(Face.FRONT_AND_BACK, new Vector4d(0.3, 0.3, 0.3, 1));
        stone.setShininess(Face.FRONT_AND_BACK, 48);
        var night = new LightModel();
        night.setAmbientIntensity(new Vector4d(0.09, 0.09, 0.13, 1));
        night.setLocalViewer(true);
        StateSet state = scene.getOrCreateStateSet();
        state.setAttribute(stone);
        state.setAttribute(night);
        state.setMode(Mode.LIGHTING, StateValue.ON);
        state.setMode(Mode.CULL_FACE, StateValue.ON);
        viewer.setLightingMode(LightingMode.NO_LIGHT);
        viewer.getCamera().setClearColor(new Vector4d(0.02, 0.02, 0.04, 1));
        viewer.setSceneData(scene);
    }

    /** A square of tiles. Each is a drawable and so gets lights of its own, and has cells for lighting by vertex. */
    static Node floor(int tiles, double side, int cells) {
        Geometry tile = Shapes.grid(side, side, cells, cells);
        var floor = new Group();
        for (int i = 0; i < tiles; i++) {
            for (int j = 0; j < tiles; j++) {
                floor.addChild(at((i + 0.5 - tiles / 2.0) * side, (j + 0.5 - tiles / 2.0) * side, 0, tile));
            }
        }
        return floor;
    }

    /** A point light that shows itself, and casts no shadows. */
    static DynamicLight bulb(Vector4dc color, double radius, double range, Animator way) {
        var light = new DynamicLight(DynamicLight.Type.POINT, color, radius);
        // Lighting by vertex cuts a light off at its range, so it should be faint by then.
        light.getLight().setLinearAttenuation(0.2 / radius);
        light.getLight().setQuadraticAttenuation(0.8 / (radius * radius));
        light.setRange(range);
        light.setCastingShadows(false);
        light.addUpdateCallback(way);
        light.addChild(glow(light, radius / 12));
        return light;
    }

    /** A ball that has a light's colour whatever shines on it. */
    static Node glow(DynamicLight light, double radius) {
        var ball = new ShapeDrawable(
                new Shape.Sphere(new Vector3d(), radius), TessellationHints.DEFAULT.withDetailRatio(0.2));
        ball.setColor(light.getLight().getSpecular());
        ball.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        return ball;
    }

    /** A bright colour, which goes once round the rainbow as {@code turns} goes from 0 to 1. */
    static Vector4d hue(double turns) {
        var color = new Vector4d(1);
        for (int channel = 0; channel < 3; channel++) {
            color.setComponent(channel, Math.pow(0.55 + 0.45 * Math.cos(2 * Math.PI * (turns - channel / 3.0)), 1.5));
        }
        return color;
    }

    static Node at(double x, double y, double z, Node child) {
        return new MatrixTransform(new Matrix4d().translation(x, y, z), child);
    }
}
