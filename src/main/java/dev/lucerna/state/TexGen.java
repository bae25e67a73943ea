package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.GlConstant;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Require;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Computes a unit's texture coordinates from each vertex. The default takes its local x, y, z and w. */
public final class TexGen extends StateAttribute {
    private static final List<TextureMode> MODES = List.of(
            TextureMode.TEXTURE_GEN_S, TextureMode.TEXTURE_GEN_T, TextureMode.TEXTURE_GEN_R, TextureMode.TEXTURE_GEN_Q);

    private final Vector4d[] planes = {
        new Vector4d(1, 0, 0, 0), new Vector4d(0, 1, 0, 0), new Vector4d(0, 0, 1, 0), new Vector4d(0, 0, 0, 1)
    };
    private Mapping mode = Mapping.OBJECT_LINEAR;

    /** What the coordinates are computed from. */
    public enum Mapping implements GlConstant {
        OBJECT_LINEAR(0x2401),
        EYE_LINEAR(0x2400),
        SPHERE_MAP(0x2402),
        NORMAL_MAP(0x8511),
        REFLECTION_MAP(0x8512);

        private final int glValue;

        Mapping(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    /** The four texture coordinates. */
    public enum Coord implements GlConstant {
        S(0x2000),
        T(0x2001),
        R(0x2002),
        Q(0x2003);

        private final int glValue;

        Coord(int glValue) {
            this.glValue = glValue;
        }

        @Override
        public int glValue() {
            return glValue;
        }
    }

    public TexGen() {}

    public TexGen(Mapping mode) {
        setMode(mode);
    }

    public Mapping getMode() {
        return mode;
    }

    public void setMode(Mapping mode) {
        this.mode = requireNonNull(mode, "mode");
    }

    public Vector4dc getPlane(Coord coord) {
        return planes[coord.ordinal()];
    }

    /** Stores the planes as the columns of a matrix, and returns it. */
    @Internal
    public Matrix4d getPlanes(Matrix4d dest) {
        return dest.set(planes[0], planes[1], planes[2], planes[3]);
    }

    /** Sets the plane whose dot product with the vertex gives a coordinate in the linear modes. */
    public void setPlane(Coord coord, Vector4dc plane) {
        planes[coord.ordinal()].set(Require.finite(plane, "plane", this));
    }

    @Override
    public List<TextureMode> getAssociatedTextureModes() {
        return MODES;
    }

    @Override
    public Type getType() {
        return Type.TEX_GEN;
    }

    /** Eye-linear planes stand in the space of the first drawable that uses them, which differs for each. */
    @Override
    boolean isLike(StateAttribute other) {
        return other instanceof TexGen that
                && mode == that.mode
                && mode != Mapping.EYE_LINEAR
                && Arrays.equals(planes, that.planes);
    }

    @Override
    protected TexGen duplicate(Copier copier) {
        var copy = new TexGen();
        copy.mode = mode;
        for (Coord coord : Coord.values()) {
            copy.setPlane(coord, getPlane(coord));
        }
        return copy;
    }
}
