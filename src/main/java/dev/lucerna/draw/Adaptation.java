package dev.lucerna.draw;

import dev.lucerna.state.Face;
import dev.lucerna.state.Material;

/**
 * How a user's program draws instances.
 *
 * @param brought what each instance brings
 * @param takesLooks whether states that differ in their looks may share a call, as far as it {@link #admits} them
 * @param readsMaterial whether a shader reads OpenGL's material
 * @param readsColor whether one reads the vertex colour, which a mesh that has none takes from the material
 * @param readsLights whether one reads OpenGL's lights, which instances do not bring to a user's program
 */
public record Adaptation(
        Mesh.Instancing brought, boolean takesLooks, boolean readsMaterial, boolean readsColor, boolean readsLights) {
    /** Returns that of a program whose instances differ only in where they are. It counts as reading all the look. */
    public static Adaptation placing(boolean readsLights) {
        return new Adaptation(Mesh.Instancing.PLACEMENT, false, true, true, readsLights);
    }

    /** Returns whether an instance can have a material, though its call has another. */
    boolean admits(Material other, Material own, boolean colored) {
        if (readsColor && !colored) {
            return false;
        }
        // A packed material has no room for the ambient colour's alpha.
        return brought.material()
                ? other.getAmbient(Face.FRONT).w() == own.getAmbient(Face.FRONT).w()
                : !readsMaterial;
    }
}
