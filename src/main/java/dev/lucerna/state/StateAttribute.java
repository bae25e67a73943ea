package dev.lucerna.state;

import dev.lucerna.data.SceneObject;
import java.util.List;

/**
 * Plain data that says how to draw, such as a material. Attributes may be shared, and a changed value shows in the
 * next frame wherever the attribute is used. Setters copy; getters return live, read-only views.
 */
public abstract class StateAttribute extends SceneObject {
    StateAttribute() {}

    /** The places in a state. An attribute replaces another of its type. */
    public enum Type {
        // Each texture unit has the first four.
        TEXTURE,
        TEX_ENV,
        TEX_GEN,
        TEX_MAT,
        MATERIAL,
        LIGHT_MODEL,
        SHADE_MODEL,
        CULL_FACE,
        FRONT_FACE,
        POINT,
        LINE_WIDTH,
        BLEND_FUNC,
        ALPHA_FUNC,
        DEPTH,
        STENCIL,
        COLOR_MASK,
        POLYGON_MODE,
        POLYGON_OFFSET,
        FOG,
        PROGRAM;

        /** Returns whether attributes of this type belong to a texture unit. */
        public boolean isPerUnit() {
            return compareTo(TEX_MAT) <= 0;
        }
    }

    public abstract Type getType();

    /** Returns the modes that {@link StateSet#setAttributeAndModes} switches with this attribute. */
    public List<Mode> getAssociatedModes() {
        return List.of();
    }

    /** Returns the modes that {@link StateSet#setTextureAttributeAndModes} switches with this attribute. */
    public List<TextureMode> getAssociatedTextureModes() {
        return List.of();
    }

    /**
     * Returns whether another draws alike, apart from the colours of a material. Files often give each part an
     * attribute of its own that says what all the others do.
     */
    abstract boolean isLike(StateAttribute other);
}
