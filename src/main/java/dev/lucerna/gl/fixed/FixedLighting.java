package dev.lucerna.gl.fixed;

import static org.lwjgl.opengl.GL21.GL_AMBIENT;
import static org.lwjgl.opengl.GL21.GL_AMBIENT_AND_DIFFUSE;
import static org.lwjgl.opengl.GL21.GL_COLOR_MATERIAL;
import static org.lwjgl.opengl.GL21.GL_CONSTANT_ATTENUATION;
import static org.lwjgl.opengl.GL21.GL_DIFFUSE;
import static org.lwjgl.opengl.GL21.GL_EMISSION;
import static org.lwjgl.opengl.GL21.GL_FALSE;
import static org.lwjgl.opengl.GL21.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL21.GL_LIGHT0;
import static org.lwjgl.opengl.GL21.GL_LIGHT_MODEL_AMBIENT;
import static org.lwjgl.opengl.GL21.GL_LIGHT_MODEL_COLOR_CONTROL;
import static org.lwjgl.opengl.GL21.GL_LIGHT_MODEL_LOCAL_VIEWER;
import static org.lwjgl.opengl.GL21.GL_LIGHT_MODEL_TWO_SIDE;
import static org.lwjgl.opengl.GL21.GL_LINEAR_ATTENUATION;
import static org.lwjgl.opengl.GL21.GL_POSITION;
import static org.lwjgl.opengl.GL21.GL_QUADRATIC_ATTENUATION;
import static org.lwjgl.opengl.GL21.GL_SEPARATE_SPECULAR_COLOR;
import static org.lwjgl.opengl.GL21.GL_SHININESS;
import static org.lwjgl.opengl.GL21.GL_SINGLE_COLOR;
import static org.lwjgl.opengl.GL21.GL_SPECULAR;
import static org.lwjgl.opengl.GL21.GL_SPOT_CUTOFF;
import static org.lwjgl.opengl.GL21.GL_SPOT_DIRECTION;
import static org.lwjgl.opengl.GL21.GL_SPOT_EXPONENT;
import static org.lwjgl.opengl.GL21.GL_TRUE;
import static org.lwjgl.opengl.GL21.glColorMaterial;
import static org.lwjgl.opengl.GL21.glDisable;
import static org.lwjgl.opengl.GL21.glEnable;
import static org.lwjgl.opengl.GL21.glLightModelfv;
import static org.lwjgl.opengl.GL21.glLightModeli;
import static org.lwjgl.opengl.GL21.glLightf;
import static org.lwjgl.opengl.GL21.glLightfv;
import static org.lwjgl.opengl.GL21.glMaterialf;
import static org.lwjgl.opengl.GL21.glMaterialfv;

import dev.lucerna.gl.Floats;
import dev.lucerna.state.Face;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Sends lights, materials and the light model to OpenGL's lighting equation. */
final class FixedLighting {
    private final Floats floats;
    private final VertexInputs inputs;
    private final Vector4d position = new Vector4d();
    private final Vector3d direction = new Vector3d();
    private final Vector4d missingColor = new Vector4d();

    FixedLighting(Floats floats, VertexInputs inputs) {
        this.inputs = inputs;
        this.floats = floats;
    }

    /** Returns the colour of a mesh that has none: as in OSG, the material's colour that its own would replace. */
    Vector4dc missingColor() {
        return missingColor;
    }

    /** Binds a light to {@code GL_LIGHT0 + number}. OpenGL's own model-view matrix must be the identity. */
    void place(int number, Light light, Matrix4dc modelView) {
        int id = GL_LIGHT0 + number;
        glLightfv(id, GL_POSITION, floats.of(modelView.transform(light.getPosition(), position)));
        glLightfv(id, GL_SPOT_DIRECTION, floats.of(modelView.transformDirection(light.getDirection(), direction)));
        glLightfv(id, GL_AMBIENT, floats.of(light.getAmbient()));
        glLightfv(id, GL_DIFFUSE, floats.of(light.getDiffuse()));
        glLightfv(id, GL_SPECULAR, floats.of(light.getSpecular()));
        glLightf(id, GL_SPOT_EXPONENT, (float) light.getSpotExponent());
        glLightf(id, GL_SPOT_CUTOFF, (float) light.getSpotCutoff());
        glLightf(id, GL_CONSTANT_ATTENUATION, (float) light.getConstantAttenuation());
        glLightf(id, GL_LINEAR_ATTENUATION, (float) light.getLinearAttenuation());
        glLightf(id, GL_QUADRATIC_ATTENUATION, (float) light.getQuadraticAttenuation());
    }

    void apply(LightModel model) {
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, floats.of(model.getAmbientIntensity()));
        glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, model.isLocalViewer() ? GL_TRUE : GL_FALSE);
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, model.isTwoSided() ? GL_TRUE : GL_FALSE);
        glLightModeli(
                GL_LIGHT_MODEL_COLOR_CONTROL,
                model.isSeparateSpecular() ? GL_SEPARATE_SPECULAR_COLOR : GL_SINGLE_COLOR);
    }

    void apply(Material material) {
        // While it is on, glMaterial cannot set the colours that it tracks.
        glDisable(GL_COLOR_MATERIAL);
        if (isSameOnBothFaces(material)) {
            apply(material, Face.FRONT_AND_BACK);
        } else {
            apply(material, Face.FRONT);
            apply(material, Face.BACK);
        }
        switch (material.getColorMode()) {
            case OFF -> missingColor.set(material.getDiffuse(Face.FRONT));
            case AMBIENT -> track(GL_AMBIENT, material.getAmbient(Face.FRONT));
            case DIFFUSE -> track(GL_DIFFUSE, material.getDiffuse(Face.FRONT));
            case SPECULAR -> track(GL_SPECULAR, material.getSpecular(Face.FRONT));
            case EMISSION -> track(GL_EMISSION, material.getEmission(Face.FRONT));
            case AMBIENT_AND_DIFFUSE -> track(GL_AMBIENT_AND_DIFFUSE, material.getDiffuse(Face.FRONT));
        }
    }

    private void apply(Material material, Face face) {
        glMaterialfv(face.glValue(), GL_AMBIENT, floats.of(material.getAmbient(face)));
        glMaterialfv(face.glValue(), GL_DIFFUSE, floats.of(material.getDiffuse(face)));
        glMaterialfv(face.glValue(), GL_SPECULAR, floats.of(material.getSpecular(face)));
        glMaterialfv(face.glValue(), GL_EMISSION, floats.of(material.getEmission(face)));
        glMaterialf(face.glValue(), GL_SHININESS, (float) material.getShininess(face));
    }

    /**
     * Lets the vertex colour replace a material colour. Both start out equal, because Mesa passes the vertex colour on
     * only when it next changes.
     */
    private void track(int parameter, Vector4dc replaced) {
        missingColor.set(replaced);
        glMaterialfv(GL_FRONT_AND_BACK, parameter, floats.of(replaced));
        inputs.setColor(replaced);
        glColorMaterial(GL_FRONT_AND_BACK, parameter);
        glEnable(GL_COLOR_MATERIAL);
    }

    private static boolean isSameOnBothFaces(Material material) {
        return material.getAmbient(Face.FRONT).equals(material.getAmbient(Face.BACK))
                && material.getDiffuse(Face.FRONT).equals(material.getDiffuse(Face.BACK))
                && material.getSpecular(Face.FRONT).equals(material.getSpecular(Face.BACK))
                && material.getEmission(Face.FRONT).equals(material.getEmission(Face.BACK))
                && material.getShininess(Face.FRONT) == material.getShininess(Face.BACK);
    }
}
