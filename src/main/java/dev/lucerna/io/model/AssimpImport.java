package dev.lucerna.io.model;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lwjgl.Version;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** Runs Assimp on one model, in this process. */
final class AssimpImport {
    /** Assimp's own validation is not among these, for it refuses point clouds. */
    private static final int STEPS = Assimp.aiProcess_Triangulate
            | Assimp.aiProcess_SortByPType
            | Assimp.aiProcess_GenUVCoords
            | Assimp.aiProcess_TransformUVCoords;

    /** Hands over files by the names that a model uses. */
    interface Source {
        /** Returns null if there is no such file. */
        byte @Nullable [] read(String reference) throws IOException;
    }

    private AssimpImport() {}

    /** One import at a time, because Assimp keeps its last error in a global. */
    static synchronized Model read(String name, Source source) throws IOException {
        AIPropertyStore settings = createSettings();
        String extension = MeshFormat.extensionOf(name);
        // Only glTF's meshes come with their vertices shared already.
        int steps = AssimpScene.isGltf(extension) ? STEPS : STEPS | Assimp.aiProcess_JoinIdenticalVertices;
        try (var files = new AssimpFiles(source);
                var log = new AssimpLog()) {
            AIScene scene = Assimp.aiImportFileExWithProperties(name, steps, files.io(), settings);
            try {
                files.rethrowFailure();
                if (scene == null) {
                    throw new IOException(printable(String.valueOf(Assimp.aiGetErrorString())));
                }
                if (!log.fault().isEmpty()) {
                    throw new IOException(printable(log.fault()));
                }
                Model model = new AssimpScene(scene, extension).toModel();
                if (!log.dropped().isEmpty()) {
                    model.omissions.put("primitives", printable(log.dropped()));
                }
                return model;
            } catch (IllegalArgumentException e) {
                throw new IOException(e.getMessage(), e);
            } finally {
                Assimp.aiReleaseImport(scene);
            }
        } finally {
            Assimp.aiReleasePropertyStore(settings);
        }
    }

    /** Returns where LWJGL keeps this platform's library for one of its bindings, or for its core if that is "". */
    static String nativeResource(String binding) {
        String system = Platform.get().name().toLowerCase(Locale.ROOT).replace("macosx", "macos");
        String folder = system + "/" + Platform.getArchitecture().name().toLowerCase(Locale.ROOT) + "/org/lwjgl/";
        return binding.isEmpty()
                ? folder + System.mapLibraryName("lwjgl")
                : folder + binding + "/" + System.mapLibraryName(binding);
    }

    private static AIPropertyStore createSettings() throws IOException {
        // LWJGL would go on to any Assimp that it finds on the system, whose structures may be laid out differently.
        boolean chosen = Configuration.ASSIMP_LIBRARY_NAME.get() != null;
        if (!chosen && Assimp.class.getClassLoader().getResource(nativeResource("assimp")) == null) {
            boolean arm = Platform.getArchitecture() == Platform.Architecture.ARM64;
            throw new IOException(
                    "this format needs Assimp's native library: add the dependency org.lwjgl:lwjgl-assimp:"
                            + Version.VERSION_MAJOR + "." + Version.VERSION_MINOR + "." + Version.VERSION_REVISION
                            + " with the classifier natives-"
                            + nativeResource("").split("/", -1)[0] + (arm ? "-arm64" : ""));
        }
        try {
            AIPropertyStore settings = requireNonNull(Assimp.aiCreatePropertyStore());
            Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
            return settings;
        } catch (LinkageError e) {
            throw new IOException("Assimp's native library cannot be loaded (" + e + ")", e);
        }
    }

    private static String printable(String message) {
        String line = message.strip().replaceAll("\\p{Cc}+", " ");
        return line.length() > 300 ? line.substring(0, 300) + "..." : line;
    }
}
