package dev.lucerna.draw;

import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import org.joml.Vector4dc;

/** What pipelines and batches need to know of a material. */
public final class Materials {
    /** What a copy of a mesh has in place of missing colours: that of the viewer's own material. */
    public static final Vector4dc FILLING = missingColor(new Material());

    private Materials() {}

    /** Returns the colour of a mesh that has none: as in OSG, the material's colour that its own would replace. */
    public static Vector4dc missingColor(Material material) {
        return switch (material.getColorMode()) {
            case AMBIENT -> material.getAmbient(Face.FRONT);
            case SPECULAR -> material.getSpecular(Face.FRONT);
            case EMISSION -> material.getEmission(Face.FRONT);
            case OFF, DIFFUSE, AMBIENT_AND_DIFFUSE -> material.getDiffuse(Face.FRONT);
        };
    }
}
