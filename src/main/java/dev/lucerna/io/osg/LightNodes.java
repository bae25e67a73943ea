package dev.lucerna.io.osg;

import dev.lucerna.data.SceneObject;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightZone;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.state.Light;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.joml.Vector4dc;

/**
 * Stores the nodes that OSG lacks as their base classes with user values, so that OSG still opens the file: a
 * {@link DynamicLight} as a PositionAttitudeTransform, and a {@link LightZone} as a Group.
 */
final class LightNodes {
    private static final String PREFIX = "lucerna.";
    private static final String CLASS = PREFIX + "class";
    private static final String LIGHT = "DynamicLight";
    private static final String ZONE = "LightZone";

    /** The radius comes before the attenuation, which setting it overwrites. */
    private static final List<Setting<?>> SETTINGS = List.of(
            new Setting<>(
                    "type",
                    String.class,
                    node -> node.getType().name(),
                    (node, name) -> node.setType(DynamicLight.Type.valueOf(name))),
            new Setting<>("radius", Double.class, DynamicLight::getRadius, DynamicLight::setRadius),
            new Setting<>(
                    "range",
                    Double.class,
                    node -> Double.isFinite(node.getRange()) ? node.getRange() : null,
                    DynamicLight::setRange),
            new Setting<>(
                    "castingShadows", Boolean.class, DynamicLight::isCastingShadows, DynamicLight::setCastingShadows),
            ofLight("ambient", Vector4dc.class, Light::getAmbient, Light::setAmbient),
            ofLight("diffuse", Vector4dc.class, Light::getDiffuse, Light::setDiffuse),
            ofLight("specular", Vector4dc.class, Light::getSpecular, Light::setSpecular),
            ofLight("constantAttenuation", Double.class, Light::getConstantAttenuation, Light::setConstantAttenuation),
            ofLight("linearAttenuation", Double.class, Light::getLinearAttenuation, Light::setLinearAttenuation),
            ofLight(
                    "quadraticAttenuation",
                    Double.class,
                    Light::getQuadraticAttenuation,
                    Light::setQuadraticAttenuation),
            ofLight("spotCutoff", Double.class, Light::getSpotCutoff, Light::setSpotCutoff),
            ofLight("spotExponent", Double.class, Light::getSpotExponent, Light::setSpotExponent));

    /** A null value is not stored. */
    private record Setting<V>(
            String name, Class<V> type, Schema.Getter<DynamicLight, V> getter, Schema.Setter<DynamicLight, V> setter) {
        /** Moves the setting from a light's user values to where it belongs. */
        void restore(DynamicLight node, Losses losses) {
            Object value = node.getUserValues().get(PREFIX + name);
            node.setUserValue(PREFIX + name, null);
            try {
                if (value != null) {
                    setter.set(node, type.cast(value));
                }
            } catch (IllegalArgumentException | ClassCastException refusal) {
                losses.report(
                        Loss.Kind.VALUE, PREFIX + name, node + " cannot have " + value + "; the default stands in");
            }
        }
    }

    private LightNodes() {}

    /** Returns the class that objects of a class are written as. */
    static Class<?> storedClass(Class<?> type) {
        return type == DynamicLight.class
                ? PositionAttitudeTransform.class
                : type == LightZone.class ? Group.class : type;
    }

    /** Returns the user values to write for an object: its own, and those that say what it is. */
    static Map<String, Object> userValuesOf(SceneObject owner) {
        if (!(owner instanceof DynamicLight || owner instanceof LightZone)) {
            return owner.getUserValues();
        }
        var values = new LinkedHashMap<>(owner.getUserValues());
        values.put(CLASS, owner instanceof LightZone ? ZONE : LIGHT);
        if (owner instanceof DynamicLight node) {
            for (Setting<?> setting : SETTINGS) {
                values.compute(
                        PREFIX + setting.name(), (key, old) -> setting.getter().get(node));
            }
        }
        return values;
    }

    /** Returns the node that a group stands for, most often itself. Only its name and annotations have been read. */
    static Group reveal(Group read, Losses losses) {
        Object mark = read.getUserValues().get(CLASS);
        if (mark == null) {
            return read;
        }
        Group node = read;
        if (mark.equals(ZONE) && read.getClass() == Group.class) {
            node = Draft.describe(new LightZone(), read);
        } else if (mark.equals(LIGHT) && read.getClass() == PositionAttitudeTransform.class) {
            node = Draft.describe(new DynamicLight(), read);
        }
        if (node instanceof DynamicLight light) {
            SETTINGS.forEach(setting -> setting.restore(light, losses));
        }
        if (node instanceof DynamicLight || node instanceof LightZone) {
            node.setUserValue(CLASS, null);
        }
        return node;
    }

    private static <V> Setting<V> ofLight(
            String name, Class<V> type, Function<Light, V> getter, BiConsumer<Light, V> setter) {
        return new Setting<>(
                name,
                type,
                node -> getter.apply(node.getLight()),
                (node, value) -> setter.accept(node.getLight(), value));
    }
}
