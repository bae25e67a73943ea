package dev.lucerna.io.model;

import dev.lucerna.data.Image;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.io.ReadContext;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Face;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.State;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the state sets of a model's meshes, sharing all that is equal. */
final class StateBuilder {
    private final ReadContext context;
    private final Map<Use, StateSet> stateSets = new HashMap<>();
    private final Map<Sampling, Texture2D> textures = new HashMap<>();
    private final Map<String, Image> embedded = new HashMap<>();
    private final Map<Image, Boolean> seeThrough = new HashMap<>();
    private final Map<List<Object>, LightModel> lightModels = new HashMap<>();

    private record Use(Surface surface, boolean lit, boolean colored, boolean clearColors, int layers) {}

    private record Sampling(Image image, Texture.Wrap s, Texture.Wrap t, Texture.Filter min, Texture.Filter mag) {}

    StateBuilder(ReadContext context) {
        this.context = context;
    }

    /** Points and lines that have no normals show their colours as they are. */
    static boolean isLit(Mesh mesh) {
        return mesh.surface.lit && (mesh.mode == PrimitiveMode.TRIANGLES || mesh.normals != null);
    }

    /** Returns null for a mesh that needs no state of its own. */
    @Nullable
    StateSet of(Mesh mesh) {
        var use = new Use(mesh.surface, isLit(mesh), mesh.colors != null, hasClearColors(mesh), mesh.texCoords.size());
        StateSet stateSet = stateSets.get(use);
        if (stateSet == null) {
            stateSet = build(use);
            stateSets.put(use, stateSet);
        }
        return stateSet.getState() == State.EMPTY ? null : stateSet;
    }

    private StateSet build(Use use) {
        Surface surface = use.surface();
        var stateSet = new StateSet();
        stateSet.setName(surface.name);
        if (surface.hasMaterial) {
            stateSet.setAttribute(materialOf(surface, use.colored()));
        }
        if (!use.lit()) {
            stateSet.setMode(Mode.LIGHTING, StateValue.OFF);
        }
        if (surface.cullsBack) {
            stateSet.setMode(Mode.CULL_FACE, StateValue.ON);
        }
        addLighting(stateSet, surface);
        for (int unit = 0; unit < Math.min(use.layers(), surface.layers.size()); unit++) {
            addLayer(stateSet, unit, surface.layers.get(unit));
        }
        if (surface.alpha == Surface.Alpha.CUTS_OUT) {
            stateSet.setAttributeAndModes(new AlphaFunc(Comparison.GEQUAL, surface.alphaCutoff));
        } else if (surface.alpha == Surface.Alpha.BLENDS || (surface.alpha == Surface.Alpha.AS_FOUND && isClear(use))) {
            stateSet.setMode(Mode.BLEND, StateValue.ON);
            stateSet.setRenderBin(RenderBinDetails.TRANSPARENT);
        }
        return stateSet;
    }

    private void addLighting(StateSet stateSet, Surface surface) {
        if (surface.lightsBack
                || surface.localViewer
                || !surface.globalAmbient.equals(Surface.USUAL_GLOBAL_AMBIENT, 1e-6)) {
            var model = new LightModel();
            model.setTwoSided(surface.lightsBack);
            model.setLocalViewer(surface.localViewer);
            model.setAmbientIntensity(surface.globalAmbient);
            List<Object> settings = List.of(surface.lightsBack, surface.localViewer, surface.globalAmbient);
            stateSet.setAttribute(lightModels.computeIfAbsent(settings, key -> model));
        }
        for (int number = 0; number < Mode.LIGHTS; number++) {
            if ((surface.lightsOff >> number & 1) != 0) {
                stateSet.setMode(Mode.light(number), StateValue.OFF);
            }
        }
    }

    private void addLayer(StateSet stateSet, int unit, Layer layer) {
        stateSet.setTextureAttributeAndModes(unit, textureOf(layer));
        if (layer.effect == Layer.Effect.ADDS && !imageOf(layer).isEmpty()) {
            stateSet.setTextureAttribute(unit, new TexEnv(TexEnv.Function.ADD));
        } else if (layer.effect == Layer.Effect.MULTIPLIES_TWICE) {
            var doubling = new TexEnvCombine();
            doubling.setScaleRgb(2);
            stateSet.setTextureAttribute(unit, doubling);
        }
    }

    private static Material materialOf(Surface surface, boolean colored) {
        var material = new Material();
        material.setName(surface.name);
        material.setAmbient(Face.FRONT_AND_BACK, surface.ambient);
        material.setDiffuse(Face.FRONT_AND_BACK, surface.diffuse);
        material.setSpecular(Face.FRONT_AND_BACK, surface.specular);
        material.setEmission(Face.FRONT_AND_BACK, surface.emission);
        material.setShininess(Face.FRONT_AND_BACK, surface.shininess);
        material.setColorMode(colored ? Material.ColorMode.AMBIENT_AND_DIFFUSE : Material.ColorMode.OFF);
        return material;
    }

    private Texture2D textureOf(Layer layer) {
        var sampling = new Sampling(imageOf(layer), layer.wrapS, layer.wrapT, layer.minFilter, layer.magFilter);
        Texture2D texture = textures.get(sampling);
        if (texture == null) {
            texture = new Texture2D(sampling.image());
            texture.setWrapS(layer.wrapS);
            texture.setWrapT(layer.wrapT);
            texture.setMinFilter(layer.minFilter);
            texture.setMagFilter(layer.magFilter);
            texture.setResizeNonPowerOfTwoHint(false);
            textures.put(sampling, texture);
        }
        return texture;
    }

    private Image imageOf(Layer layer) {
        byte[] content = layer.content;
        return content == null
                ? context.readImage(layer.reference)
                : embedded.computeIfAbsent(layer.reference, name -> context.readImage(name, content));
    }

    private boolean isClear(Use use) {
        Surface surface = use.surface();
        boolean textured = use.layers() > 0 && !surface.layers.isEmpty();
        return surface.diffuse.w < 1
                || use.clearColors()
                || (textured
                        && seeThrough.computeIfAbsent(imageOf(surface.layers.get(0)), StateBuilder::hasClearPixels));
    }

    private static boolean hasClearColors(Mesh mesh) {
        for (int i = 3; mesh.colors != null && i < mesh.colors.length; i += 4) {
            if (mesh.colors[i] < 1) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasClearPixels(Image image) {
        for (int y = 0; image.getLayout().format().hasAlpha() && y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getArgb(x, y) >>> 24 < 0xFF) {
                    return true;
                }
            }
        }
        return false;
    }
}
