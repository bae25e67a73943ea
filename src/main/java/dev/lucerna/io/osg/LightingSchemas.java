package dev.lucerna.io.osg;

import dev.lucerna.io.osg.Codecs.Pair;
import dev.lucerna.scene.LightSource;
import dev.lucerna.state.Face;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Lights, their sources, materials and the light model. */
final class LightingSchemas {
    private LightingSchemas() {}

    /** Sets a value for one side of polygons. */
    interface SideSetter<T, V> {
        void set(T owner, Face face, V value);
    }

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::LightSource" -> lightSource(name);
            case "osg::Light" -> light(name);
            case "osg::Material" -> material(name);
            case "osg::LightModel" -> lightModel(name);
            default -> null;
        };
    }

    /** Returns a field with a value for the front and one for the back, after a flag that the first serves both. */
    static <T, V> Schema<T> sided(
            String className,
            String field,
            Codec<Boolean> flag,
            Codec<V> side,
            BiFunction<T, Face, V> getter,
            SideSetter<T, V> setter) {
        Codec<Pair<Boolean, Pair<V, V>>> codec =
                Codecs.pair(flag, Codecs.pair(side.labelled("Front"), side.labelled("Back")));
        return Schema.<T>base(className)
                .field(
                        field,
                        codec.optional(),
                        owner -> {
                            var sides = new Pair<>(getter.apply(owner, Face.FRONT), getter.apply(owner, Face.BACK));
                            return new Pair<>(sides.first().equals(sides.second()), sides);
                        },
                        (owner, value) -> {
                            Pair<V, V> sides = value.second();
                            setter.set(owner, Face.FRONT, sides.first());
                            setter.set(owner, Face.BACK, value.first() ? sides.first() : sides.second());
                        });
    }

    private static Schema<LightSource> lightSource(String name) {
        return Schema.<LightSource>of(name, LightSource::new)
                .extending(NodeSchemas.group())
                // As in OSG, this replaces the state set that was just read with the light's own mode.
                .field("Light", Codecs.object(Light.class), LightSource::getLight, LightSource::setLight)
                .field(
                        "ReferenceFrame",
                        NodeSchemas.frames(),
                        LightSource::getReferenceFrame,
                        LightSource::setReferenceFrame);
    }

    private static Schema<Light> light(String name) {
        return Schema.<Light>of(name, Light::new)
                .extending(StateSetSchema.attribute())
                .field("LightNum", Codecs.INT, Light::getLightNum, Light::setLightNum)
                .field("Ambient", Codecs.VEC4F, Light::getAmbient, Light::setAmbient)
                .field("Diffuse", Codecs.VEC4F, Light::getDiffuse, Light::setDiffuse)
                .field("Specular", Codecs.VEC4F, Light::getSpecular, Light::setSpecular)
                .field("Position", Codecs.VEC4F, Light::getPosition, Light::setPosition)
                .field("Direction", Codecs.VEC3F, Light::getDirection, Light::setDirection)
                .field(
                        "ConstantAttenuation",
                        Codecs.FLOAT,
                        Light::getConstantAttenuation,
                        Light::setConstantAttenuation)
                .field("LinearAttenuation", Codecs.FLOAT, Light::getLinearAttenuation, Light::setLinearAttenuation)
                .field(
                        "QuadraticAttenuation",
                        Codecs.FLOAT,
                        Light::getQuadraticAttenuation,
                        Light::setQuadraticAttenuation)
                .field("SpotExponent", Codecs.FLOAT, Light::getSpotExponent, Light::setSpotExponent)
                .field("SpotCutoff", Codecs.FLOAT, Light::getSpotCutoff, Light::setSpotCutoff);
    }

    private static Schema<Material> material(String name) {
        Choice<Material.ColorMode> modes = new Choice<Material.ColorMode>()
                .with(Material.ColorMode.AMBIENT, "AMBIENT", 0x1200)
                .with(Material.ColorMode.DIFFUSE, "DIFFUSE", 0x1201)
                .with(Material.ColorMode.SPECULAR, "SPECULAR", 0x1202)
                .with(Material.ColorMode.EMISSION, "EMISSION", 0x1600)
                .with(Material.ColorMode.AMBIENT_AND_DIFFUSE, "AMBIENT_AND_DIFFUSE", 0x1602)
                .with(Material.ColorMode.OFF, "OFF", 0x1603);
        return Schema.<Material>of(name, Material::new)
                .extending(StateSetSchema.attribute())
                .field("ColorMode", modes, Material::getColorMode, Material::setColorMode)
                .extending(property("Ambient", Codecs.VEC4F, Material::getAmbient, Material::setAmbient))
                .extending(property("Diffuse", Codecs.VEC4F, Material::getDiffuse, Material::setDiffuse))
                .extending(property("Specular", Codecs.VEC4F, Material::getSpecular, Material::setSpecular))
                .extending(property("Emission", Codecs.VEC4F, Material::getEmission, Material::setEmission))
                .extending(property("Shininess", Codecs.FLOAT, Material::getShininess, Material::setShininess));
    }

    private static <V> Schema<Material> property(
            String field, Codec<V> side, BiFunction<Material, Face, V> getter, SideSetter<Material, V> setter) {
        return sided("osg::Material", field, Codecs.BOOLEAN, side, getter, setter);
    }

    private static Schema<LightModel> lightModel(String name) {
        Choice<Boolean> separate =
                new Choice<Boolean>().with(false, "SINGLE_COLOR", 1).with(true, "SEPARATE_SPECULAR_COLOR", 0);
        return Schema.<LightModel>of(name, LightModel::new)
                .extending(StateSetSchema.attribute())
                .field(
                        "AmbientIntensity",
                        Codecs.VEC4F,
                        LightModel::getAmbientIntensity,
                        LightModel::setAmbientIntensity)
                .field("ColorControl", separate, LightModel::isSeparateSpecular, LightModel::setSeparateSpecular)
                .field("LocalViewer", Codecs.BOOLEAN, LightModel::isLocalViewer, LightModel::setLocalViewer)
                .field("TwoSided", Codecs.BOOLEAN, LightModel::isTwoSided, LightModel::setTwoSided);
    }
}
