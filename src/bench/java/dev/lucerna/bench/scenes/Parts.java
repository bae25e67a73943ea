package dev.lucerna.bench.scenes;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.data.Image;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.math.BoxView;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Face;
import dev.lucerna.state.Light;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Texture2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** Makes random meshes, materials and motions. Every instance makes the same ones. */
final class Parts {
    private static final int TEXTURE_SIDE = 32;

    private final Random dice = new Random(1);

    double between(double low, double high) {
        return dice.nextDouble(low, high);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(dice.nextInt(choices.size()));
    }

    Vector3d vector(double low, double high) {
        return new Vector3d(between(low, high), between(low, high), between(low, high));
    }

    Vector4d color(double low, double high, double alpha) {
        return new Vector4d(vector(low, high), alpha);
    }

    Quaterniond rotation(double mostRadians) {
        return new Quaterniond().fromAxisAngleRad(vector(-1, 1), between(-mostRadians, mostRadians));
    }

    /** Returns a box of 24 vertices and 12 triangles. */
    Geometry box(boolean textured) {
        Vector3d size = vector(0.6, 1.6);
        Geometry box = Shapes.box(size.x, size.y, size.z);
        if (!textured) {
            box.setTexCoordArray(0, null);
        }
        box.setColor(new Vector4d(1));
        return box;
    }

    /** Returns the twelve edges of a box, in black, with a state set of their own. */
    static Geometry edgesOf(BoxView box) {
        var ends = new Vec3Array();
        for (int corner = 0; corner < 8; corner++) {
            for (int axis = 1; axis < 8; axis *= 2) {
                if ((corner & axis) == 0) {
                    ends.add(box.corner(corner, new Vector3d()));
                    ends.add(box.corner(corner | axis, new Vector3d()));
                }
            }
        }
        var edges = new Geometry(PrimitiveMode.LINES, ends);
        edges.setColor(new Vector4d(0, 0, 0, 1));
        edges.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        return edges;
    }

    StateSet look(double alpha) {
        var material = new Material();
        material.setAmbient(Face.FRONT_AND_BACK, color(0.1, 0.5, 1));
        material.setDiffuse(Face.FRONT_AND_BACK, color(0.2, 1, alpha));
        material.setSpecular(Face.FRONT_AND_BACK, color(0, 0.6, 1));
        material.setShininess(Face.FRONT_AND_BACK, between(4, 60));
        var look = new StateSet();
        look.setAttribute(material);
        return look;
    }

    StateSet texturedLook() {
        int[] colors = {dice.nextInt() | 0x808080, dice.nextInt() | 0x404040};
        var checks = new BufferedImage(TEXTURE_SIDE, TEXTURE_SIDE, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < TEXTURE_SIDE; y++) {
            for (int x = 0; x < TEXTURE_SIDE; x++) {
                checks.setRGB(x, y, colors[(x / 8 + y / 8) % 2]);
            }
        }
        StateSet look = look(1);
        look.setTextureAttributeAndModes(0, new Texture2D(Image.of(checks)));
        return look;
    }

    /** Returns a motion of four keys that stay within {@code reach} of {@code home}. */
    AnimationPathCallback wander(Vector3dc home, double reach, double mostRadians) {
        var path = new AnimationPath(dice.nextBoolean() ? AnimationPath.LoopMode.SWING : AnimationPath.LoopMode.LOOP);
        double step = between(0.7, 2);
        for (int key = 0; key < 4; key++) {
            path.insert(key * step, new ControlPoint(vector(-1, 1).mul(reach).add(home), rotation(mostRadians)));
        }
        return new AnimationPathCallback(path);
    }

    /** Returns a root with back-face culling, a directional light and a point light. */
    Group litRoot() {
        var root = new Group();
        root.getOrCreateStateSet().setMode(Mode.CULL_FACE, StateValue.ON);
        for (Vector4d position : List.of(new Vector4d(0.3, -0.5, 1, 0), new Vector4d(0, 0, 60, 1))) {
            var light = new Light(root.getNumChildren());
            light.setPosition(position);
            light.setDiffuse(color(0.4, 0.7, 1));
            var source = new LightSource(light);
            // OSG would otherwise lose the light when its source is out of view.
            source.setCullingActive(false);
            source.setStateSetModes(root.getOrCreateStateSet(), StateValue.ON);
            root.addChild(source);
        }
        return root;
    }

    static <T> List<T> several(int count, Supplier<T> maker) {
        return Stream.generate(maker).limit(count).toList();
    }
}
