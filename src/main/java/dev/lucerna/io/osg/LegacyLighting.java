package dev.lucerna.io.osg;

import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import java.io.IOException;
import java.util.List;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Materials, lights and fog. */
final class LegacyLighting {
    private LegacyLighting() {}

    static void materialField(Material material, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "ColorMode" -> material.setColorMode(in.choice(Material.ColorMode.class));
            case "ambientColor" -> material.setAmbient(face(in), color(in));
            case "diffuseColor" -> material.setDiffuse(face(in), color(in));
            case "specularColor" -> material.setSpecular(face(in), color(in));
            case "emissionColor", "emissiveColor" -> material.setEmission(face(in), color(in));
            case "shininess" -> material.setShininess(face(in), in.number());
            case "transparency" -> setAlpha(material, 1 - in.number());
            default -> in.other(field);
        }
    }

    static void lightField(Light light, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "light_num" -> light.setLightNum(in.integer());
            case "ambient" -> light.setAmbient(in.vector4());
            case "diffuse" -> light.setDiffuse(in.vector4());
            case "specular" -> light.setSpecular(in.vector4());
            case "position" -> light.setPosition(in.vector4());
            case "direction" -> light.setDirection(in.vector3());
            case "constant_attenuation" -> light.setConstantAttenuation(in.number());
            case "linear_attenuation" -> light.setLinearAttenuation(in.number());
            case "quadratic_attenuation" -> light.setQuadraticAttenuation(in.number());
            case "spot_exponent" -> light.setSpotExponent(in.number());
            case "spot_cutoff" -> light.setSpotCutoff(in.number());
            default -> in.other(field);
        }
    }

    static void modelField(LightModel model, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "ambientIntensity" -> model.setAmbientIntensity(in.vector4());
            case "colorControl" -> model.setSeparateSpecular(in.text().equals("SEPARATE_SPECULAR_COLOR"));
            // OSG writes this field but never reads it, so its users see such a file without a local viewer.
            case "localViewer" -> in.flag();
            case "twoSided" -> model.setTwoSided(in.flag());
            default -> in.other(field);
        }
    }

    static void fogField(Fog fog, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "mode" -> fog.setMode(in.choice(Fog.Falloff.class));
            case "density" -> fog.setDensity(in.number());
            case "start" -> fog.setStart(in.number());
            case "end" -> fog.setEnd(in.number());
            case "color" -> fog.setColor(in.vector4());
            case "fogCoordinateSource" -> in.expectUsual(field, "FRAGMENT_DEPTH");
            default -> in.other(field);
        }
    }

    private static Face face(LegacyBlock in) throws IOException {
        return in.atNumber() ? Face.FRONT_AND_BACK : in.choice(Face.class);
    }

    private static Vector4d color(LegacyBlock in) throws IOException {
        return new Vector4d(in.vector3(), in.atNumber() ? in.number() : 1);
    }

    private static void setAlpha(Material material, double alpha) {
        for (Face face : List.of(Face.FRONT, Face.BACK)) {
            material.setAmbient(face, withAlpha(material.getAmbient(face), alpha));
            material.setDiffuse(face, withAlpha(material.getDiffuse(face), alpha));
            material.setSpecular(face, withAlpha(material.getSpecular(face), alpha));
            material.setEmission(face, withAlpha(material.getEmission(face), alpha));
        }
    }

    private static Vector4d withAlpha(Vector4dc color, double alpha) {
        return new Vector4d(color.x(), color.y(), color.z(), alpha);
    }
}
