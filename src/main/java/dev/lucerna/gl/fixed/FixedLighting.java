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

import dev.lucerna.draw.Materials;
import dev.lucerna.gl.Floats;
import dev.lucerna.gl.LightSlots;
import dev.lucerna.gl.VertexInputs;
import dev.lucerna.state.Face;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import java.util.Objects;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Sends lights, materials and the light model to OpenGL's lighting equation. */
final class FixedLighting {
    private static final Vector4dc BLACK = new Vector4d(0, 0, 0, 1);

    private final Floats floats;
    private final VertexInputs inputs;
    private final Light absent = new Light();

    /** A bit for each number that has been made black. */
    private int black;

    FixedLighting(Floats floats, VertexInputs inputs) {
        this.floats = floats;
        this.inputs = inputs;
        absent.setAmbient(BLACK);
        absent.setDiffuse(BLACK);
        absent.setSpecular(BLACK);
    }

    /**
     * Binds each light with a bit in {@code numbers} to {@code GL_LIGHT0 + number}. OpenGL's own model-view matrix must
     * be the identity. An empty number is made black, since shaders cannot see that it is switched off.
     */
    void place(int numbers, LightSlots slots) {
        for (int rest = numbers; rest != 0; rest &= rest - 1) {
            int number = Integer.numberOfTrailingZeros(rest);
            int bit = 1 << number;
            if (slots.light(number) == null && (black & bit) != 0) {
                continue;
            }
            black = slots.light(number) == null ? black | bit : black & ~bit;
            int id = GL_LIGHT0 + number;
            Light light = Objects.requireNonNullElse(slots.light(number), absent);
            glLightfv(id, GL_POSITION, floats.of(slots.position(number)));
            glLightfv(id, GL_SPOT_DIRECTION, floats.of(slots.direction(number)));
            glLightfv(id, GL_AMBIENT, floats.of(light.getAmbient()));
            glLightfv(id, GL_DIFFUSE, floats.of(light.getDiffuse()));
            glLightfv(id, GL_SPECULAR, floats.of(light.getSpecular()));
            glLightf(id, GL_SPOT_EXPONENT, (float) light.getSpotExponent());
            glLightf(id, GL_SPOT_CUTOFF, (float) light.getSpotCutoff());
            glLightf(id, GL_CONSTANT_ATTENUATION, (float) light.getConstantAttenuation());
            glLightf(id, GL_LINEAR_ATTENUATION, (float) light.getLinearAttenuation());
            glLightf(id, GL_QUADRATIC_ATTENUATION, (float) light.getQuadraticAttenuation());
        }
    }

    void forget() {
        black = 0;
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
        if (material.isSameOnBothFaces()) {
            apply(material, Face.FRONT_AND_BACK);
        } else {
            apply(material, Face.FRONT);
            apply(material, Face.BACK);
        }
        switch (material.getColorMode()) {
            case OFF -> {}
            case AMBIENT -> track(GL_AMBIENT, material);
            case DIFFUSE -> track(GL_DIFFUSE, material);
            case SPECULAR -> track(GL_SPECULAR, material);
            case EMISSION -> track(GL_EMISSION, material);
            case AMBIENT_AND_DIFFUSE -> track(GL_AMBIENT_AND_DIFFUSE, material);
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
    private void track(int parameter, Material material) {
        Vector4dc replaced = Materials.missingColor(material);
        glMaterialfv(GL_FRONT_AND_BACK, parameter, floats.of(replaced));
        inputs.setColor(replaced);
        glColorMaterial(GL_FRONT_AND_BACK, parameter);
        glEnable(GL_COLOR_MATERIAL);
    }
}
