package dev.lucerna.io.model;

import java.io.IOException;
import org.joml.Vector4d;

/**
 * The values of OpenGL's lighting that glTF has no place for. They travel as lists of numbers in the "extras" of
 * nodes, which other programs ignore, so that a file draws in Lucerna as its original did.
 */
final class Extras {
    /** On the root node, before a material's name. */
    static final String MATERIAL = "lucerna:material:";

    /** On a light's own node. */
    static final String LIGHT = "lucerna:light";

    private Extras() {}

    static String describe(Surface surface) {
        return join(
                surface.ambient,
                surface.specular,
                surface.globalAmbient,
                new Vector4d(
                        surface.shininess, surface.lightsBack ? 1 : 0, surface.localViewer ? 1 : 0, surface.lightsOff));
    }

    static void restore(Surface surface, String description) throws IOException {
        var rest = new Vector4d();
        if (split(description, surface.ambient, surface.specular, surface.globalAmbient, rest)) {
            surface.shininess = rest.x;
            surface.lightsBack = rest.y != 0;
            surface.localViewer = rest.z != 0;
            surface.lightsOff = (int) rest.w;
        }
    }

    static String describe(Lamp lamp) {
        return join(
                lamp.ambient,
                lamp.diffuse,
                lamp.specular,
                new Vector4d(lamp.attenuation, lamp.number),
                new Vector4d(lamp.cutoff, lamp.exponent, 0, 0));
    }

    static void restore(Lamp lamp, String description) throws IOException {
        var attenuation = new Vector4d();
        var spot = new Vector4d();
        if (split(description, lamp.ambient, lamp.diffuse, lamp.specular, attenuation, spot)) {
            lamp.attenuation.set(attenuation.x, attenuation.y, attenuation.z);
            lamp.number = (int) attenuation.w;
            lamp.cutoff = spot.x;
            lamp.exponent = spot.y;
        }
    }

    private static String join(Vector4d... vectors) {
        var text = new StringBuilder();
        for (int i = 0; i < 4 * vectors.length; i++) {
            text.append(i == 0 ? "" : " ").append((float) vectors[i / 4].get(i % 4));
        }
        return text.toString();
    }

    /** Returns false, and stores nothing, if the count of numbers is another. */
    private static boolean split(String description, Vector4d... vectors) throws IOException {
        String[] numbers = description.split(" ", -1);
        try {
            for (int i = 0; numbers.length == 4 * vectors.length && i < numbers.length; i++) {
                vectors[i / 4].setComponent(i % 4, Double.parseDouble(numbers[i]));
            }
        } catch (NumberFormatException e) {
            throw new IOException("the lighting in its extras should be numbers, not '" + description + "'", e);
        }
        return numbers.length == 4 * vectors.length;
    }
}
