package dev.lucerna.state;

import dev.lucerna.internal.Internal;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * A state's <em>skin</em> is the flat texture of its first unit, with that unit's matrix. An instance can bring one
 * along: two rows of the matrix, and the layer that holds the image in a stack of images that are stored alike.
 */
@Internal
public final class Skins {
    /** Fewer than this are not worth the shaders and the stacks. */
    public static final int FEWEST = 64;

    public static final int ROWS = 2;

    /** The rows take the inputs of any further texture units. */
    public static final int MOST_UNITS = 2;

    private static final Matrix4dc IDENTITY = new Matrix4d();

    private Skins() {}

    /** Returns whether a state has one that an instance can bring. */
    public static boolean has(State state) {
        Matrix4dc matrix = matrix(state);
        return texture(state) instanceof Texture2D flat
                && !flat.isShadowComparison()
                && state.textureUnitCount() <= MOST_UNITS
                && (!(state.getAttribute(StateAttribute.Type.PROGRAM) instanceof Program program)
                        || program.getShaders().isEmpty())
                && state.getTextureAttribute(0, StateAttribute.Type.TEX_GEN) == null
                && !(state.getTextureAttribute(0, StateAttribute.Type.TEX_ENV) instanceof TexEnvCombine)
                && !(state.getTextureAttribute(1, StateAttribute.Type.TEX_ENV) instanceof TexEnvCombine)
                && (matrix == IDENTITY || isFlat(matrix));
    }

    public static @Nullable Texture texture(State state) {
        return (Texture) state.getTextureAttribute(0, StateAttribute.Type.TEXTURE);
    }

    /** Returns whether two states have like textures on the first unit, or none. */
    public static boolean showOneTexture(State first, State second) {
        Texture own = texture(first);
        Texture other = texture(second);
        return own == other || (own != null && other != null && own.isLike(other));
    }

    /** Returns whether their matrices are equal too. */
    public static boolean areAlike(State first, State second) {
        return showOneTexture(first, second) && matrix(first).equals(matrix(second));
    }

    public static boolean areSampledAlike(State first, State second) {
        Texture own = texture(first);
        Texture other = texture(second);
        return own != null && other != null && own.hasSettingsOf(other);
    }

    /** Returns a number that is the same for states that {@link #showOneTexture}. */
    public static int hashOfTexture(State state) {
        Texture own = texture(state);
        return own == null ? 0 : System.identityHashCode(own.origin());
    }

    /** Returns one that is the same for those that {@link #areAlike}. */
    public static int hash(State state) {
        return hashOfTexture(state) + matrix(state).hashCode();
    }

    /** Stores the rows for s and t. The layer takes the place of the first one's factor for r. */
    public static void pack(State state, int layer, float[] dest, int offset) {
        Matrix4dc matrix = matrix(state);
        dest[offset] = (float) matrix.m00();
        dest[offset + 1] = (float) matrix.m10();
        dest[offset + 2] = layer;
        dest[offset + 3] = (float) matrix.m30();
        dest[offset + 4] = (float) matrix.m01();
        dest[offset + 5] = (float) matrix.m11();
        dest[offset + 6] = (float) matrix.m21();
        dest[offset + 7] = (float) matrix.m31();
    }

    /** Returns whether two states have skins that one call could bring. */
    static boolean goTogether(State first, State second) {
        return texture(first) instanceof Texture2D own
                && texture(second) instanceof Texture2D other
                && (own == other || own.isLike(other) || own.stacksWith(other))
                && has(first)
                && has(second);
    }

    private static Matrix4dc matrix(State state) {
        return state.getTextureAttribute(0, StateAttribute.Type.TEX_MAT) instanceof TexMat own
                ? own.getMatrix()
                : IDENTITY;
    }

    /** Returns whether a matrix leaves q as it is, and makes s without r. */
    private static boolean isFlat(Matrix4dc m) {
        return m.m20() == 0 && m.m03() == 0 && m.m13() == 0 && m.m23() == 0 && m.m33() == 1;
    }
}
