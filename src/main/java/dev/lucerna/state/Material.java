package dev.lucerna.state;

import static dev.lucerna.internal.Packing.MATERIAL_FLOATS;
import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Packing;
import dev.lucerna.internal.Require;
import java.util.Arrays;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * How a surface answers to light, for its front and its back. Colours are red, green, blue and alpha; the diffuse
 * alpha is the surface's opacity. A getter asked for both faces answers for the front.
 */
public final class Material extends StateAttribute {
    private static final double GREATEST_SHININESS = 128;

    /** Both faces as {@link #pack} gives them, so that drawing thousands of materials reads little memory. */
    private final float[] packed = new float[2 * MATERIAL_FLOATS];

    private final Side front = new Side();
    private final Side back = new Side();
    private ColorMode colorMode = ColorMode.OFF;
    private boolean sameOnBothFaces;

    /** Which of the material's colours the vertex colour replaces. */
    public enum ColorMode {
        /** None: vertex colours do not count while lighting is on. */
        OFF,
        AMBIENT,
        DIFFUSE,
        SPECULAR,
        EMISSION,
        AMBIENT_AND_DIFFUSE
    }

    private static final class Side {
        final Vector4d ambient = new Vector4d(0.2, 0.2, 0.2, 1);
        final Vector4d diffuse = new Vector4d(0.8, 0.8, 0.8, 1);
        final Vector4d specular = new Vector4d(0, 0, 0, 1);
        final Vector4d emission = new Vector4d(0, 0, 0, 1);
        double shininess;

        void set(Side other) {
            ambient.set(other.ambient);
            diffuse.set(other.diffuse);
            specular.set(other.specular);
            emission.set(other.emission);
            shininess = other.shininess;
        }

        void pack(float[] dest, int offset) {
            Packing.put(ambient, dest, offset);
            dest[offset + 3] = (float) shininess;
            Packing.put(diffuse, dest, offset + 4);
            Packing.put(specular, dest, offset + 8);
            Packing.put(emission, dest, offset + 12);
        }
    }

    /** A matt grey: ambient 0.2 and diffuse 0.8. */
    public Material() {
        repack();
    }

    /** A matt material whose ambient and diffuse colours are both {@code color}. */
    public Material(Vector4dc color) {
        setAmbient(Face.FRONT_AND_BACK, color);
        setDiffuse(Face.FRONT_AND_BACK, color);
    }

    public Vector4dc getAmbient(Face face) {
        return side(face).ambient;
    }

    public void setAmbient(Face face, Vector4dc color) {
        assign(face, Require.finite(color, "ambient colour", this), front.ambient, back.ambient);
    }

    public Vector4dc getDiffuse(Face face) {
        return side(face).diffuse;
    }

    public void setDiffuse(Face face, Vector4dc color) {
        assign(face, Require.finite(color, "diffuse colour", this), front.diffuse, back.diffuse);
    }

    public Vector4dc getSpecular(Face face) {
        return side(face).specular;
    }

    public void setSpecular(Face face, Vector4dc color) {
        assign(face, Require.finite(color, "specular colour", this), front.specular, back.specular);
    }

    public Vector4dc getEmission(Face face) {
        return side(face).emission;
    }

    public void setEmission(Face face, Vector4dc color) {
        assign(face, Require.finite(color, "emission", this), front.emission, back.emission);
    }

    public double getShininess(Face face) {
        return side(face).shininess;
    }

    /** Sets the specular exponent, clamped to OpenGL's range of 0 to 128. */
    public void setShininess(Face face, double shininess) {
        double clamped = Math.max(0, Math.min(GREATEST_SHININESS, Require.finite(shininess, "shininess", this)));
        side(face).shininess = clamped;
        if (face == Face.FRONT_AND_BACK) {
            back.shininess = clamped;
        }
        repack();
    }

    public ColorMode getColorMode() {
        return colorMode;
    }

    public void setColorMode(ColorMode colorMode) {
        this.colorMode = requireNonNull(colorMode, "colorMode");
    }

    /** Returns whether light falls alike on the front and the back. */
    @Internal
    public boolean isSameOnBothFaces() {
        return sameOnBothFaces;
    }

    /** Returns whether the backs of both are like their fronts, or else like each other. */
    @Internal
    public boolean hasBackLike(Material other) {
        return sameOnBothFaces == other.sameOnBothFaces
                && (sameOnBothFaces
                        || Arrays.equals(
                                packed, MATERIAL_FLOATS, packed.length, other.packed, MATERIAL_FLOATS, packed.length));
    }

    /** Stores a face as shaders take it: ambient with the shininess for its alpha, diffuse, specular and emission. */
    @Internal
    public void pack(Face face, float[] dest, int offset) {
        System.arraycopy(packed, face == Face.BACK ? MATERIAL_FLOATS : 0, dest, offset, MATERIAL_FLOATS);
    }

    /** Reads what packing the front will, and returns a number that means nothing. */
    @Internal
    public int prefetch() {
        return (int) (packed[0] + packed[MATERIAL_FLOATS - 1]);
    }

    @Override
    public Type getType() {
        return Type.MATERIAL;
    }

    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof Material that && colorMode == that.colorMode;
    }

    @Override
    protected Material duplicate(Copier copier) {
        var copy = new Material();
        copy.front.set(front);
        copy.back.set(back);
        copy.colorMode = colorMode;
        copy.sameOnBothFaces = sameOnBothFaces;
        System.arraycopy(packed, 0, copy.packed, 0, packed.length);
        return copy;
    }

    private Side side(Face face) {
        return face == Face.BACK ? back : front;
    }

    private void assign(Face face, Vector4dc color, Vector4d frontColor, Vector4d backColor) {
        if (face != Face.BACK) {
            frontColor.set(color);
        }
        if (face != Face.FRONT) {
            backColor.set(color);
        }
        repack();
    }

    private void repack() {
        front.pack(packed, 0);
        back.pack(packed, MATERIAL_FLOATS);
        sameOnBothFaces = Arrays.equals(packed, 0, MATERIAL_FLOATS, packed, MATERIAL_FLOATS, 2 * MATERIAL_FLOATS);
    }
}
