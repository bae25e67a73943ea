package dev.lucerna.io.model;

import dev.lucerna.state.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;

/** Finds the nearest surface to each of Assimp's materials. */
final class AssimpMaterials {
    /** How much a surface that is not metal reflects, head on. */
    private static final double DIELECTRIC_REFLECTANCE = 0.04;

    private static final Set<Integer> DRAWN_TEXTURES =
            Set.of(Assimp.aiTextureType_DIFFUSE, Assimp.aiTextureType_BASE_COLOR, Assimp.aiTextureType_EMISSIVE);

    private final List<AIMaterial> materials;
    private final List<AITexture> embedded;
    private final boolean gltf;
    private final boolean irrlicht;
    private final Model model;
    private final Map<Integer, Look> looks = new HashMap<>();
    private final Map<Integer, byte[]> contents = new HashMap<>();

    /** A surface, and the set of texture coordinates that each of its layers uses. */
    record Look(Surface surface, List<Integer> channels) {}

    AssimpMaterials(AIScene scene, boolean gltf, boolean irrlicht, Model model) {
        materials = Natives.list(scene.mMaterials(), AIMaterial::create);
        embedded = Natives.list(scene.mTextures(), AITexture::create);
        this.gltf = gltf;
        this.irrlicht = irrlicht;
        this.model = model;
    }

    Look of(int index) {
        return looks.computeIfAbsent(
                index, key -> convert(new AssimpMaterial(Natives.item(materials, key, "material"))));
    }

    private Look convert(AssimpMaterial source) {
        var surface = new Surface(source.text(Assimp.AI_MATKEY_NAME, 0));
        var look = new Look(surface, new ArrayList<>());
        boolean textured = addLayer(look, source, Assimp.aiTextureType_DIFFUSE)
                || addLayer(look, source, Assimp.aiTextureType_BASE_COLOR);
        surface.hasMaterial = true;
        surface.lit = source.code(Assimp.AI_MATKEY_SHADING_MODEL, 0, 0) != Assimp.aiShadingMode_Unlit;
        surface.lightsBack = source.code(Assimp.AI_MATKEY_TWOSIDED, 0, 0) != 0;
        source.color(Assimp.AI_MATKEY_COLOR_DIFFUSE, surface.diffuse);
        source.color(Assimp.AI_MATKEY_COLOR_EMISSIVE, surface.emission);
        if (gltf && !source.text(Assimp.AI_MATKEY_GLTF_ALPHAMODE, 0).isEmpty()) {
            fromMetallicRoughness(source, surface);
        } else {
            fromPhong(source, surface, textured);
        }
        boolean lightMapped = !gltf && addLayer(look, source, Assimp.aiTextureType_LIGHTMAP);
        if (irrlicht && lightMapped) {
            surface.lit = false;
            surface.layers.get(surface.layers.size() - 1).effect = Layer.Effect.MULTIPLIES_TWICE;
        }
        surface.cullsBack |= irrlicht && !surface.lightsBack;
        addGlow(look, source);
        for (int type = Assimp.aiTextureType_DIFFUSE; type <= Assimp.aiTextureType_GLTF_METALLIC_ROUGHNESS; type++) {
            boolean drawn = DRAWN_TEXTURES.contains(type) || (lightMapped && type == Assimp.aiTextureType_LIGHTMAP);
            String reference = source.textureName(type);
            if (!drawn && !reference.isEmpty() && !reference.equals(source.textureName(Assimp.aiTextureType_DIFFUSE))) {
                model.omissions.put("texture maps", "only those of colour, glow and baked light are drawn");
            }
        }
        return look;
    }

    private static void fromPhong(AssimpMaterial source, Surface surface, boolean textured) {
        if (textured) {
            // In these formats a texture takes the colour's place, and what is stored there is often black.
            surface.diffuse.set(1);
        }
        // Exporters write ambient colours from black to white for one look, so the surface's own is the better guess.
        surface.ambient.set(surface.diffuse);
        double opacity = source.number(Assimp.AI_MATKEY_OPACITY, 0, 1);
        // Exporters disagree on which end is opaque, and nobody models what cannot be seen.
        surface.diffuse.w = opacity > 0 ? Math.min(1, opacity) : 1;
        surface.shininess = source.number(Assimp.AI_MATKEY_SHININESS, 0, 0);
        if (surface.shininess >= 1) {
            source.color(Assimp.AI_MATKEY_COLOR_SPECULAR, surface.specular);
            surface.specular.mul(Colors.clamp(source.number(Assimp.AI_MATKEY_SHININESS_STRENGTH, 0, 1))).w = 1;
        }
    }

    /** Metals keep their colour as the diffuse one, for there are no surroundings that they could mirror. */
    private static void fromMetallicRoughness(AssimpMaterial source, Surface surface) {
        double glossiness = source.number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR, 0, -1);
        double roughness =
                Colors.clamp(glossiness >= 0 ? 1 - glossiness : source.number(Assimp.AI_MATKEY_ROUGHNESS_FACTOR, 0, 1));
        if (glossiness >= 0) {
            source.color(Assimp.AI_MATKEY_COLOR_SPECULAR, surface.specular);
        } else {
            double metallic = Colors.clamp(source.number(Assimp.AI_MATKEY_METALLIC_FACTOR, 0, 1));
            surface.specular.set(DIELECTRIC_REFLECTANCE).lerp(surface.diffuse, metallic);
        }
        Colors.toDisplay(surface.specular).mul((1 - roughness) * (1 - roughness)).w = 1;
        surface.shininess = Math.max(1, 2 / Math.max(1e-4, Math.pow(roughness, 4)) - 2);
        surface.ambient.set(Colors.toDisplay(surface.diffuse));
        Colors.toDisplay(surface.emission);
        surface.cullsBack = !surface.lightsBack;
        surface.alphaCutoff = Colors.clamp(source.number(Assimp.AI_MATKEY_GLTF_ALPHACUTOFF, 0, 0.5));
        surface.alpha = switch (source.text(Assimp.AI_MATKEY_GLTF_ALPHAMODE, 0)) {
            case "BLEND" -> Surface.Alpha.BLENDS;
            case "MASK" -> Surface.Alpha.CUTS_OUT;
            default -> Surface.Alpha.IGNORED;
        };
        if (surface.alpha == Surface.Alpha.IGNORED) {
            surface.diffuse.w = 1;
        }
    }

    /** A material's emission is multiplied by its colour map, so only another map needs a layer. */
    private void addGlow(Look look, AssimpMaterial source) {
        Surface surface = look.surface();
        String map = source.textureName(Assimp.aiTextureType_EMISSIVE);
        if (!map.equals(source.textureName(Assimp.aiTextureType_DIFFUSE))
                && !surface.emission.equals(0, 0, 0, 1)
                && addLayer(look, source, Assimp.aiTextureType_EMISSIVE)) {
            surface.layers.get(surface.layers.size() - 1).effect = Layer.Effect.ADDS;
            surface.emission.set(0, 0, 0, 1);
        }
    }

    private boolean addLayer(Look look, AssimpMaterial source, int type) {
        String reference = source.textureName(type);
        if (reference.isEmpty()) {
            return false;
        }
        var layer = new Layer(reference);
        for (int i = 0; i < embedded.size() && layer.content == null; i++) {
            String name = embedded.get(i).mFilename().dataString();
            if (reference.equals("*" + i) || reference.equals(name)) {
                layer.reference = (name.isEmpty() ? "image" : name) + "#" + i;
                layer.content = contents.computeIfAbsent(i, index -> contentOf(embedded.get(index)));
            }
        }
        layer.wrapS = wrapOf(source.code(Assimp._AI_MATKEY_MAPPINGMODE_U_BASE, type, 0));
        layer.wrapT = wrapOf(source.code(Assimp._AI_MATKEY_MAPPINGMODE_V_BASE, type, 0));
        for (Texture.Filter filter : Texture.Filter.values()) {
            if (source.code(Assimp._AI_MATKEY_GLTF_MAPPINGFILTER_MIN_BASE, type, 0) == filter.glValue()) {
                layer.minFilter = filter;
            }
            if (source.code(Assimp._AI_MATKEY_GLTF_MAPPINGFILTER_MAG_BASE, type, 0) == filter.glValue()) {
                layer.magFilter = filter;
            }
        }
        look.surface().layers.add(layer);
        look.channels()
                .add(source.code(Assimp._AI_MATKEY_UVWSRC_BASE, type, type == Assimp.aiTextureType_LIGHTMAP ? 1 : 0));
        return true;
    }

    private static Texture.Wrap wrapOf(int mode) {
        return switch (mode) {
            case Assimp.aiTextureMapMode_Clamp, Assimp.aiTextureMapMode_Decal -> Texture.Wrap.CLAMP_TO_EDGE;
            case Assimp.aiTextureMapMode_Mirror -> Texture.Wrap.MIRROR;
            default -> Texture.Wrap.REPEAT;
        };
    }

    /** The formats that are read all embed whole image files, which Assimp marks by a height of 0. */
    private static byte[] contentOf(AITexture texture) {
        var content = new byte[texture.mHeight() == 0 ? texture.mWidth() : 0];
        if (content.length > 0) {
            texture.pcDataCompressed().get(content);
        }
        return content;
    }
}
