package dev.lucerna.io.model;

import java.io.BufferedInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.Platform;

/** A Java process that runs an {@link AssimpWorker}, for one thread at a time. */
final class AssimpProcess {
    private static final int IDLE_SECONDS = 3;

    /** Starting takes longer than most models do, so a process waits a little for the next. */
    private static final Deque<Lease> IDLE = new ConcurrentLinkedDeque<>();

    private static final List<String> JAVA_OPTIONS = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-Xss64m",
            "--enable-native-access=ALL-UNNAMED");

    private static final ObjectInputFilter ONLY_MODELS = ObjectInputFilter.Config.createFilter(
            "dev.lucerna.io.model.*;dev.lucerna.data.*;dev.lucerna.state.*;org.joml.*;java.lang.*;java.util.*;!*");

    private final Process process;
    private final InputStream replies;
    private final DataOutputStream requests;

    /** One spell of idleness, which only its own timer ends. */
    private static final class Lease {
        final AssimpProcess worker;

        Lease(AssimpProcess worker) {
            this.worker = worker;
        }
    }

    private AssimpProcess() throws IOException {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JAVA_OPTIONS);
        command.add("-Xmx" + Runtime.getRuntime().maxMemory() / 1024 + "k");
        for (String name : System.getProperties().stringPropertyNames()) {
            if (name.startsWith("org.lwjgl.") || name.equals("java.io.tmpdir") || name.equals("java.library.path")) {
                command.add("-D" + name + "=" + System.getProperty(name));
            }
        }
        command.addAll(List.of("-cp", classPath(), AssimpWorker.class.getName()));
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        // These would bring the application's agents along, which may write to the pipe.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            process = builder.start();
        } catch (IOException e) {
            throw cannotStart(e);
        }
        replies = new BufferedInputStream(process.getInputStream(), 1 << 16);
        requests = new DataOutputStream(process.getOutputStream());
    }

    static Model read(String name, AssimpImport.Source files) throws IOException {
        Lease idle = IDLE.pollFirst();
        AssimpProcess worker = idle != null && idle.worker.process.isAlive() ? idle.worker : new AssimpProcess();
        boolean sound = false;
        try {
            Model model = worker.converse(name, files);
            sound = true;
            return model;
        } finally {
            // A file that Assimp refused may have damaged its memory on the way.
            if (sound) {
                worker.rest();
            } else {
                worker.process.destroyForcibly();
            }
        }
    }

    private Model converse(String name, AssimpImport.Source files) throws IOException {
        Object reply = exchange(name, null);
        while (reply instanceof String reference) {
            reply = exchange(null, files.read(reference));
        }
        if (reply instanceof AssimpWorker.Refusal refusal) {
            throw new IOException(refusal.message());
        }
        return (Model) reply;
    }

    /** Sends a model's name, or else the content of the file that was asked for, and returns the reply. */
    private Object exchange(@Nullable String name, byte @Nullable [] content) throws IOException {
        try {
            if (name != null) {
                requests.writeUTF(name);
            } else {
                requests.writeInt(content == null ? -1 : content.length);
                requests.write(content == null ? new byte[0] : content);
            }
            requests.flush();
            var in = new ObjectInputStream(replies);
            in.setObjectInputFilter(ONLY_MODELS);
            return in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IOException(explainSilence(), e);
        }
    }

    private String explainSilence() throws InterruptedIOException {
        try {
            int status = process.waitFor(1, TimeUnit.SECONDS) ? process.exitValue() : -1;
            return switch (status) {
                case AssimpWorker.TOO_SLOW -> "Assimp took far longer than a file of this size needs, and was stopped";
                case AssimpWorker.TOO_LARGE ->
                    "Assimp took far more memory than a file of this size needs, and was stopped";
                default -> "Assimp crashed on this file, which is probably damaged (status " + status + ")";
            };
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the reading was interrupted");
        }
    }

    private void rest() {
        var lease = new Lease(this);
        IDLE.addFirst(lease);
        CompletableFuture.delayedExecutor(IDLE_SECONDS, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> {
                    if (IDLE.remove(lease)) {
                        process.destroy();
                    }
                });
    }

    /** Returns the jars and folders that the worker needs, wherever this process's class loaders found them. */
    private static String classPath() throws IOException {
        var entries = new LinkedHashSet<String>();
        try {
            for (Class<?> type : List.of(AssimpWorker.class, Assimp.class, Platform.class, Vector3d.class)) {
                var source = type.getProtectionDomain().getCodeSource();
                entries.add(Path.of(source.getLocation().toURI()).toString());
            }
            for (String library : List.of("", "assimp")) {
                URL natives = AssimpWorker.class.getClassLoader().getResource(AssimpImport.nativeResource(library));
                if (natives != null && natives.openConnection() instanceof JarURLConnection jar) {
                    entries.add(Path.of(jar.getJarFileURL().toURI()).toString());
                }
            }
        } catch (URISyntaxException | RuntimeException notPlainFiles) {
            throw cannotStart(notPlainFiles);
        }
        return String.join(File.pathSeparator, entries);
    }

    private static IOException cannotStart(Exception cause) {
        return new IOException(
                "Assimp's process cannot be started (" + cause + "). To read without one, pass"
                        + " AssimpFormat.inThisProcess() to FileOptions.withFormat",
                cause);
    }
}
