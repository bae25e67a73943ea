package dev.lucerna.io.model;

import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFormat;
import dev.lucerna.io.image.FoundFile;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads glTF, FBX, Collada, 3DS and Irrlicht's files through Assimp.
 *
 * <p>Assimp is native code, which a damaged file can crash. So it runs in a second Java process, which starts with the
 * first such file and ends a few seconds after the last. Assimp opens no files itself: it is handed those that
 * {@link ReadContext} finds.
 */
public final class AssimpFormat implements SceneFormat {
    private final boolean isolated;

    public AssimpFormat() {
        this(true);
    }

    private AssimpFormat(boolean isolated) {
        this.isolated = isolated;
    }

    /** Returns the format for programs that cannot start a process. A damaged file may then crash this one. */
    public static AssimpFormat inThisProcess() {
        return new AssimpFormat(false);
    }

    @Override
    public List<String> extensions() {
        return List.of("gltf", "glb", "fbx", "dae", "zae", "3ds", "irr", "irrmesh");
    }

    @Override
    public Node read(InputStream in, ReadContext context) throws IOException {
        var files = new ModelFiles(in.readAllBytes(), context);
        Model model = isolated ? AssimpProcess.read(files.name, files) : AssimpImport.read(files.name, files);
        files.reportMissing();
        for (Part part : model.parts) {
            for (Mesh mesh : part.meshes) {
                mesh.surface.layers.forEach(files::locate);
            }
        }
        return SceneBuilder.build(model, context);
    }

    /** The model's file, and those that it names. */
    private static final class ModelFiles implements AssimpImport.Source {
        /** The model's name without its folder, so that the names which Assimp builds from it are relative. */
        final String name;

        private final byte[] content;
        private final ReadContext context;
        private final Set<String> folders = new LinkedHashSet<>(List.of(""));
        private final Set<String> foundNames = new HashSet<>();
        private final Map<String, String> missingByName = new LinkedHashMap<>();
        private final Set<Layer> located = new HashSet<>();

        ModelFiles(byte[] content, ReadContext context) {
            this.context = context;
            String given = lastName(context.name());
            this.content = content;
            name = given.substring(0, given.lastIndexOf('.') + 1) + MeshFormat.extensionOf(given);
        }

        @Override
        public byte @Nullable [] read(String reference) throws IOException {
            if (reference.equals(name) || reference.equals("./" + name)) {
                return content;
            }
            FoundFile found = context.seek(reference);
            found = found != null ? found : context.seek(percentDecoded(reference));
            String last = lastName(reference);
            if (found == null) {
                missingByName.putIfAbsent(percentDecoded(last), reference);
                return null;
            }
            foundNames.add(percentDecoded(last));
            folders.add(reference.substring(0, reference.length() - last.length()));
            return found.readAllBytes();
        }

        /** Assimp tries several spellings of a name, so a file is missing only if all of them were. */
        void reportMissing() {
            missingByName.keySet().removeAll(foundNames);
            missingByName.forEach((last, reference) -> {
                if (!last.endsWith(".")) {
                    context.find(reference);
                }
            });
        }

        /** An image's name may be a URI, and may lie beside a mesh that the model includes from another folder. */
        void locate(Layer layer) {
            if (layer.content != null || !located.add(layer)) {
                return;
            }
            for (String folder : folders) {
                for (String spelling : List.of(layer.reference, percentDecoded(layer.reference))) {
                    if (context.seek(folder + spelling) != null) {
                        layer.reference = folder + spelling;
                        return;
                    }
                }
            }
        }

        private static String percentDecoded(String reference) {
            try {
                return URLDecoder.decode(reference.replace("+", "%2B"), StandardCharsets.UTF_8);
            } catch (IllegalArgumentException notEncoded) {
                return reference;
            }
        }

        private static String lastName(String path) {
            return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        }
    }
}
