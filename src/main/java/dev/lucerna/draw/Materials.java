package dev.lucerna.draw;

import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import org.joml.Vector4dc;

/** What pipelines and batches need to know of a material. */
public final class Materials {
    /** The length of a packed material. */
    public static final int FLOATS = 16;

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

    public static boolean isSameOnBothFaces(Material material) {
        return material.getAmbient(Face.FRONT).equals(material.getAmbient(Face.BACK))
                && material.getDiffuse(Face.FRONT).equals(material.getDiffuse(Face.BACK))
                && material.getSpecular(Face.FRONT).equals(material.getSpecular(Face.BACK))
                && material.getEmission(Face.FRONT).equals(material.getEmission(Face.BACK))
                && material.getShininess(Face.FRONT) == material.getShininess(Face.BACK);
    }

    /** Stores one face as shaders take it: ambient with the shininess for its alpha, diffuse, specular, emission. */
    public static void pack(Material material, Face face, float[] dest, int offset) {
        put(material.getAmbient(face), dest, offset);
        dest[offset + 3] = (float) material.getShininess(face);
        put(material.getDiffuse(face), dest, offset + 4);
        put(material.getSpecular(face), dest, offset + 8);
        put(material.getEmission(face), dest, offset + 12);
    }

    /** Stores four numbers. */
    public static void put(Vector4dc color, float[] dest, int offset) {
        dest[offset] = (float) color.x();
        dest[offset + 1] = (float) color.y();
        dest[offset + 2] = (float) color.z();
        dest[offset + 3] = (float) color.w();
    }
}
