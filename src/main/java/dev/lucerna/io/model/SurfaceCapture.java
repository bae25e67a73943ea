package dev.lucerna.io.model;

import dev.lucerna.data.Binding;
import dev.lucerna.data.Image;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Face;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Takes the surface that a geometry has under a state. Equal surfaces are one, and their names are unique. */
final class SurfaceCapture {
    private static final int LONGEST_NAME = 100;
    private static final Material DEFAULT_MATERIAL = new Material();

    private final Losses losses;
    private final Map<List<Object>, Surface> surfaces = new HashMap<>();
    private final Names names = new Names();

    SurfaceCapture(Losses losses) {
        this.losses = losses;
    }

    static boolean showsVertexColors(Geometry geometry, State state) {
        return geometry.getBinding(VertexAttribute.COLOR) == Binding.PER_VERTEX
                && takesColor(state)
                && !(textureOf(state) != null && replacesColor(state));
    }

    static @Nullable TexGen generatorOf(State state) {
        return state.isOn(0, TextureMode.TEXTURE_GEN_S)
                        && state.getTextureAttribute(0, StateAttribute.Type.TEX_GEN) instanceof TexGen generator
                ? generator
                : null;
    }

    Surface of(Geometry geometry, State state) {
        var surface = new Surface("");
        Material material = materialOf(state);
        surface.hasMaterial = true;
        surface.lit = state.isOn(Mode.LIGHTING);
        surface.ambient.set(material.getAmbient(Face.FRONT));
        surface.diffuse.set(material.getDiffuse(Face.FRONT));
        surface.specular.set(material.getSpecular(Face.FRONT));
        surface.emission.set(material.getEmission(Face.FRONT));
        surface.shininess = material.getShininess(Face.FRONT);
        if (takesColor(state)) {
            surface.diffuse.set(colorOf(geometry));
            if (material.getColorMode() != Material.ColorMode.DIFFUSE) {
                surface.ambient.set(surface.diffuse);
            }
        }
        surface.cullsBack = state.isOn(Mode.CULL_FACE);
        addLighting(surface, state);
        addAlpha(surface, state);
        Texture2D texture = addTexture(surface, state);
        reportOtherState(state);
        List<Object> look = List.of(
                Extras.describe(surface),
                List.of(surface.diffuse, surface.emission, surface.lit, surface.cullsBack),
                List.of(surface.alpha, surface.alphaCutoff, material.getName(), Optional.ofNullable(texture)));
        return surfaces.computeIfAbsent(look, key -> {
            String name = material.getName().isBlank() ? "material" : material.getName();
            surface.name = names.unique(Names.oneLine(name.substring(0, Math.min(name.length(), LONGEST_NAME))));
            return surface;
        });
    }

    private static Material materialOf(State state) {
        return state.getAttribute(StateAttribute.Type.MATERIAL) instanceof Material material
                ? material
                : DEFAULT_MATERIAL;
    }

    private static boolean takesColor(State state) {
        Material material = materialOf(state);
        return !state.isOn(Mode.LIGHTING)
                || material == DEFAULT_MATERIAL
                || material.getColorMode() == Material.ColorMode.DIFFUSE
                || material.getColorMode() == Material.ColorMode.AMBIENT_AND_DIFFUSE;
    }

    /** Returns white where each vertex has a colour of its own. */
    private static Vector4d colorOf(Geometry geometry) {
        Vec4Array colors = geometry.getColorArray();
        if (colors == null || colors.size() == 0) {
            return new Vector4d(0.8, 0.8, 0.8, 1);
        }
        boolean overall = geometry.getBinding(VertexAttribute.COLOR) == Binding.OVERALL;
        return overall ? colors.get(0, new Vector4d()) : new Vector4d(1);
    }

    private static void addLighting(Surface surface, State state) {
        if (state.getAttribute(StateAttribute.Type.LIGHT_MODEL) instanceof LightModel model) {
            surface.lightsBack = model.isTwoSided();
            surface.localViewer = model.isLocalViewer();
            surface.globalAmbient.set(model.getAmbientIntensity());
        }
        for (int number = 0; number < Mode.LIGHTS; number++) {
            surface.lightsOff |= state.isOn(Mode.light(number)) ? 0 : 1 << number;
        }
    }

    private static void addAlpha(Surface surface, State state) {
        surface.alpha = state.isOn(Mode.BLEND) ? Surface.Alpha.BLENDS : Surface.Alpha.IGNORED;
        if (surface.alpha == Surface.Alpha.IGNORED
                && state.isOn(Mode.ALPHA_TEST)
                && state.getAttribute(StateAttribute.Type.ALPHA_FUNC) instanceof AlphaFunc test
                && (test.getFunction() == Comparison.GREATER || test.getFunction() == Comparison.GEQUAL)) {
            surface.alpha = Surface.Alpha.CUTS_OUT;
            surface.alphaCutoff = test.getReferenceValue() + (test.getFunction() == Comparison.GREATER ? 1e-3 : 0);
        }
        if (surface.alpha == Surface.Alpha.IGNORED) {
            surface.diffuse.w = 1;
        }
    }

    private static @Nullable Texture2D textureOf(State state) {
        return state.isOn(0, TextureMode.TEXTURE_2D)
                        && state.getTextureAttribute(0, StateAttribute.Type.TEXTURE) instanceof Texture2D texture
                ? texture
                : null;
    }

    private static boolean replacesColor(State state) {
        return state.getTextureAttribute(0, StateAttribute.Type.TEX_ENV) instanceof TexEnv environment
                && (environment.getMode() == TexEnv.Function.REPLACE || environment.getMode() == TexEnv.Function.DECAL);
    }

    private @Nullable Texture2D addTexture(Surface surface, State state) {
        Texture2D texture = textureOf(state);
        Image image = texture == null ? null : texture.getImage();
        if (texture == null || image == null) {
            return null;
        }
        if (image.isEmpty()) {
            losses.report(Loss.Kind.FILE, image.getFileName(), "this image has no pixels, and was left out");
            return null;
        }
        var layer = new Layer(image.getFileName());
        layer.image = image;
        layer.wrapS = texture.getWrapS();
        layer.wrapT = texture.getWrapT();
        layer.minFilter = texture.getMinFilter();
        layer.magFilter = texture.getMagFilter();
        surface.layers.add(layer);
        if (replacesColor(state)) {
            surface.lit = false;
            surface.diffuse.set(1, 1, 1);
        }
        return texture;
    }

    private void reportOtherState(State state) {
        for (int unit = 1; unit < state.textureUnitCount(); unit++) {
            if (state.isOn(unit, TextureMode.TEXTURE_2D)) {
                losses.report(Loss.Kind.VALUE, "texture units", "only the first was written");
            }
        }
        TexGen generator = generatorOf(state);
        if (generator != null && generator.getMode() != TexGen.Mapping.OBJECT_LINEAR) {
            losses.report(Loss.Kind.VALUE, "TexGen", "textures that follow the eye were fixed to the meshes");
        }
        StateAttribute environment = state.getTextureAttribute(0, StateAttribute.Type.TEX_ENV);
        boolean multiplies = environment == null
                || (environment instanceof TexEnv simple && simple.getMode() == TexEnv.Function.MODULATE);
        if (textureOf(state) != null && !multiplies && !replacesColor(state)) {
            losses.report(Loss.Kind.VALUE, "TexEnv", "textures were written as multiplying the colour");
        }
        if (state.isOn(0, TextureMode.TEXTURE_CUBE_MAP)) {
            losses.report(Loss.Kind.VALUE, "TextureCubeMap", "it was left out");
        }
        if (state.isOn(Mode.FOG)) {
            losses.report(Loss.Kind.VALUE, "Fog", "it was left out");
        }
        if (state.getAttribute(StateAttribute.Type.POLYGON_MODE) instanceof PolygonMode polygons
                && polygons.getMode(Face.FRONT) != PolygonMode.Style.FILL) {
            losses.report(Loss.Kind.VALUE, "PolygonMode", "faces were written filled");
        }
        if (state.getAttribute(StateAttribute.Type.SHADE_MODEL) instanceof ShadeModel shading
                && shading.getShading() == ShadeModel.Shading.FLAT) {
            losses.report(Loss.Kind.VALUE, "ShadeModel", "faces were written smoothly shaded");
        }
        if (state.getAttribute(StateAttribute.Type.PROGRAM) != null) {
            losses.report(Loss.Kind.VALUE, "Program", "shaders were left out");
        }
    }
}
