package dev.lucerna.io.model;

import dev.lucerna.data.Image;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.state.Texture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds meshes, materials and textures to a glTF document, each once. */
final class GltfMeshes {
    private static final String UNLIT = "KHR_materials_unlit";

    /** What the root node says about the materials. */
    final Json extras = new Json();

    private final Json document;
    private final GltfBuffer buffer;
    private final Map<Mesh, Integer> meshes = new HashMap<>();
    private final Map<Surface, Integer> materials = new HashMap<>();
    private final Map<Image, Integer> images = new HashMap<>();
    private boolean usesUnlit;

    GltfMeshes(Json document, GltfBuffer buffer) {
        this.document = document;
        this.buffer = buffer;
    }

    int indexOf(Mesh mesh) {
        return meshes.computeIfAbsent(mesh, this::addMesh);
    }

    private int addMesh(Mesh mesh) {
        var attributes = new Json().put("POSITION", buffer.addFloats(mesh.positions, 3, GltfBuffer.VERTICES));
        if (mesh.normals != null) {
            attributes.put("NORMAL", buffer.addFloats(mesh.normals, 3, GltfBuffer.VERTICES));
        }
        if (mesh.colors != null) {
            attributes.put("COLOR_0", buffer.addFloats(mesh.colors, 4, GltfBuffer.VERTICES));
        }
        for (float[] coordinates : mesh.texCoords) {
            float[] fromTop = coordinates.clone();
            for (int i = 1; i < fromTop.length; i += 2) {
                fromTop[i] = 1 - fromTop[i];
            }
            attributes.put("TEXCOORD_0", buffer.addFloats(fromTop, 2, GltfBuffer.VERTICES));
        }
        var primitive = new Json()
                .put("attributes", attributes)
                .put("indices", buffer.addIndices(mesh))
                .put("mode", mesh.mode.glValue())
                .put("material", materials.computeIfAbsent(mesh.surface, this::addMaterial));
        return document.add("meshes", new Json().put("name", mesh.name).put("primitives", List.of(primitive)));
    }

    private int addMaterial(Surface surface) {
        extras.put(Extras.MATERIAL + surface.name, Extras.describe(surface));
        boolean shines = surface.specular.x + surface.specular.y + surface.specular.z > 0;
        double[] diffuse = Colors.toLinear(surface.diffuse);
        double[] emission = Colors.toLinear(surface.emission);
        var metallicRoughness = new Json()
                .putNumbers("baseColorFactor", diffuse[0], diffuse[1], diffuse[2], Colors.clamp(surface.diffuse.w))
                .put("metallicFactor", 0)
                .put("roughnessFactor", shines ? Math.pow(2 / (surface.shininess + 2), 0.25) : 1);
        var material = new Json()
                .put("name", surface.name)
                .put("pbrMetallicRoughness", metallicRoughness)
                .put("doubleSided", !surface.cullsBack);
        boolean glows = surface.lit && emission[0] + emission[1] + emission[2] > 0;
        if (glows) {
            material.putNumbers("emissiveFactor", emission);
        }
        for (Layer layer : surface.layers) {
            var texture = new Json().put("index", addTexture(layer));
            metallicRoughness.put("baseColorTexture", texture);
            material.put("emissiveTexture", glows ? texture : "");
        }
        if (surface.alpha == Surface.Alpha.BLENDS) {
            material.put("alphaMode", "BLEND");
        } else if (surface.alpha == Surface.Alpha.CUTS_OUT) {
            material.put("alphaMode", "MASK").put("alphaCutoff", Math.max(0, surface.alphaCutoff));
        }
        if (!surface.lit) {
            material.put("extensions", new Json().put(UNLIT, Json.EMPTY));
            if (!usesUnlit) {
                document.add("extensionsUsed", UNLIT);
            }
            usesUnlit = true;
        }
        return document.add("materials", material);
    }

    private int addTexture(Layer layer) {
        var sampler = new Json()
                .put("minFilter", layer.minFilter.glValue())
                .put("magFilter", layer.magFilter.glValue())
                .put("wrapS", wrapOf(layer.wrapS))
                .put("wrapT", wrapOf(layer.wrapT));
        int source = images.computeIfAbsent(layer.image(), this::addImage);
        return document.add(
                "textures",
                new Json().put("sampler", document.add("samplers", sampler)).put("source", source));
    }

    private static int wrapOf(Texture.Wrap wrap) {
        return (wrap == Texture.Wrap.REPEAT || wrap == Texture.Wrap.MIRROR ? wrap : Texture.Wrap.CLAMP_TO_EDGE)
                .glValue();
    }

    private int addImage(Image image) {
        var content = new ByteArrayOutputStream();
        try {
            ImageFiles.writePng(image, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int view = buffer.addView(content.toByteArray(), GltfBuffer.NO_TARGET);
        return document.add("images", new Json().put("mimeType", "image/png").put("bufferView", view));
    }
}
