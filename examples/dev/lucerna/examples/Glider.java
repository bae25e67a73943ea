package dev.lucerna.examples;

import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;

import dev.lucerna.data.Binding;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import java.util.function.DoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * A sailplane with a bubble canopy, winglets and a T-tail, in metres. Its nose points along -Y, and Z is up. Each part
 * is a tube: u goes round it, and v along it.
 */
public final class Glider {
    private static final Vector4dc WHITE = new Vector4d(0.96, 0.96, 0.94, 1);
    private static final Vector4dc ORANGE = new Vector4d(1, 0.33, 0.05, 1);
    private static final Vector4dc NAVY = new Vector4d(0.05, 0.1, 0.25, 1);

    private static final double NOSE = -2.7;
    private static final double LENGTH = 7.4;
    private static final int AROUND = 29;
    private static final int ALONG = 121;

    private Glider() {}

    public static Node create() {
        DoubleFunction<Vector4dc> wingPaint = v -> v > 0.72 || (v > 0.66 && v < 0.69) ? ORANGE : WHITE;
        DoubleFunction<Vector4dc> tailPaint = v -> v > 0.5 ? ORANGE : WHITE;
        var glider = new Geode(
                part("fuselage", Glider::fuselage, v -> v < 0.16 ? ORANGE : WHITE),
                part("canopy", Glider::canopy, v -> NAVY),
                part("left wing", Glider::wing, wingPaint),
                part("right wing", mirrored(Glider::wing), wingPaint),
                part("fin", Glider::fin, v -> v > 0.45 && v < 0.7 ? ORANGE : WHITE),
                part("left tailplane", Glider::tailplane, tailPaint),
                part("right tailplane", mirrored(Glider::tailplane), tailPaint));
        glider.setName("glider");
        glider.getOrCreateStateSet().setAttribute(gloss());
        return glider;
    }

    /** A drop-shaped pod that droops at the nose and narrows into a slim boom. */
    private static Vector3d fuselage(double u, double v) {
        double along = crowdEnds(v);
        double pod = 1 - ease(0.22, 0.68, along);
        double radius = (0.17 - 0.09 * along + 0.27 * pod) * roundOff(along / 0.27) * roundOff((1 - along) / 0.03);
        double droop = 0.13 * pod + 0.1 * (1 - ease(-0.2, 0.25, along));
        return ring(u, NOSE + LENGTH * along, -droop, 0.9 * radius, 1.08 * radius);
    }

    /** An egg, sunk into the pod and tilted to follow its nose. */
    private static Vector3d canopy(double u, double v) {
        double along = crowdEnds(v);
        double radius = sin(PI * v) * (0.92 + 0.12 * along);
        return ring(u, NOSE + 0.45 + 1.9 * along, -0.05 + 0.17 * along, 0.335 * radius, 0.39 * radius);
    }

    /** Bends gently up as it would in flight, then curls into a swept winglet. */
    private static Vector3d wing(double u, double v) {
        double panel = Math.min(v / 0.8, 1);
        double winglet = Math.max(v - 0.8, 0) / 0.2;
        double bank = 0.03 + 0.14 * panel + 1.15 * ease(0, 0.7, winglet);
        double x = 5.6 * panel + 0.55 * (1 - pow(1 - winglet, 2));
        double z = 0.06 + 0.17 * panel + 0.39 * panel * panel + 0.19 * winglet + 0.5 * winglet * winglet;
        double sweep = 0.42 * pow(panel, 3) + 0.25 * winglet + 0.35 * winglet * winglet;
        double chord = (1.2 - 0.2 * panel - 0.42 * pow(panel, 3) - 0.34 * winglet) * roundOff((1 - v) / 0.02);
        return airfoil(u, chord, 0.14, 0.03).rotateY(-bank).add(x, -0.3 + sweep, z);
    }

    private static Vector3d fin(double u, double v) {
        double fillet = 0.5 * pow(1 - v, 8);
        double chord = (1.05 - 0.42 * v + fillet) * roundOff((1 - v) / 0.02);
        return airfoil(u, chord, 0.11, 0).rotateY(-PI / 2).add(0, 3.55 + 0.62 * v - fillet, 1.35 * v);
    }

    private static Vector3d tailplane(double u, double v) {
        double out = sin(v * PI / 2);
        double chord = (0.72 - 0.3 * out) * roundOff((1 - out) / 0.15);
        return airfoil(u, chord, 0.1, 0).add(1.35 * out, 4.83 - 0.08 * out - chord, 1.33);
    }

    /** Returns a point of a NACA four-digit section in the YZ plane, with its leading edge at the origin. */
    private static Vector3d airfoil(double u, double chord, double thickness, double camber) {
        double x = (1 + cos(2 * PI * u)) / 2;
        double half = 5 * thickness * (0.2969 * sqrt(x) - x * (0.126 + x * (0.3516 - x * (0.2843 - x * 0.1036))));
        return new Vector3d(0, x, 4 * camber * x * (1 - x) + (u < 0.5 ? half : -half)).mul(chord);
    }

    /** Returns a point of an ellipse round the Y axis. Both ends of u give the very same point, so no seam shows. */
    private static Vector3d ring(double u, double y, double z, double halfWidth, double halfHeight) {
        double angle = 2 * PI * (u % 1);
        return new Vector3d(halfWidth * sin(angle), y, z + halfHeight * cos(angle));
    }

    /** Returns a part's twin on the other side. Going round it the other way keeps its outside out. */
    private static Sheet mirrored(Sheet part) {
        return (u, v) -> new Vector3d(part.at(1 - u, v)).mul(-1, 1, 1);
    }

    /** Spends the vertices where a body curves most. */
    private static double crowdEnds(double v) {
        return (1 - cos(PI * v)) / 2;
    }

    /** Rises from 0 to 1 along a quarter circle, and stays there. */
    private static double roundOff(double t) {
        return t < 1 ? sqrt(t * (2 - t)) : 1;
    }

    /** Rises from 0 to 1, without a kink, as t goes from one value to another. */
    private static double ease(double from, double to, double t) {
        return crowdEnds(Math.max(0, Math.min(1, (t - from) / (to - from))));
    }

    /** Meshes a tube and paints it in bands along its length. */
    private static Geometry part(String name, Sheet shape, DoubleFunction<Vector4dc> paint) {
        var colors = new Vec4Array();
        for (int i = 0; i < AROUND * ALONG; i++) {
            int row = i / AROUND;
            colors.add(paint.apply(row / (ALONG - 1.0)));
        }
        Geometry mesh = shape.mesh(AROUND, ALONG);
        mesh.setName(name);
        mesh.setColorArray(colors, Binding.PER_VERTEX);
        return mesh;
    }

    private static Material gloss() {
        var gloss = new Material();
        gloss.setColorMode(Material.ColorMode.AMBIENT_AND_DIFFUSE);
        gloss.setSpecular(Face.FRONT_AND_BACK, new Vector4d(0.6, 0.6, 0.6, 1));
        gloss.setShininess(Face.FRONT_AND_BACK, 60);
        return gloss;
    }
}
