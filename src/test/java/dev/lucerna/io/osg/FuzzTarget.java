package dev.lucerna.io.osg;

import dev.lucerna.cull.SceneCuller;
import dev.lucerna.io.FileOptions;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.UpdateVisitor;
import dev.lucerna.scene.Viewport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;

/** What any bytes at all must come to: a scene that can be used, or a message. {@code src/test/fuzz} runs it. */
public final class FuzzTarget {
    private static final FileOptions OPTIONS = FileOptions.defaults();

    private static String extension = "";

    private FuzzTarget() {}

    /** Jazzer passes a file name extension, or "image", and the folder in which to put the first inputs. */
    public static void fuzzerInitialize(String[] arguments) throws IOException {
        extension = arguments[0];
        Path corpus = Path.of(arguments[1]);
        List<byte[]> seeds = FuzzSeeds.of(extension, Files.createTempDirectory(corpus.getParent(), "seeds"));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] content) {
        accepts(extension, content);
    }

    /** Returns whether the content was read. */
    static boolean accepts(String format, byte[] content) {
        String name = "input." + format;
        try {
            if (format.equals("image")) {
                ImageFiles.read(ByteBuffer.wrap(content), name).getArgb(0, 0);
            } else {
                use(SceneFiles.read(new ByteArrayInputStream(content), name, OPTIONS)
                        .node());
            }
            return true;
        } catch (IOException refusal) {
            if (!refusal.getMessage().startsWith(name) || refusal.getCause() instanceof Error) {
                throw new AssertionError(refusal);
            }
            return false;
        }
    }

    private static void use(Node scene) {
        scene.findAll(Geometry.class).forEach(Geometry::validate);
        var camera = new Camera();
        camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        camera.setViewport(new Viewport(0, 0, 64, 64));
        camera.setProjectionMatrixAsPerspective(40, 1, 1, 1000);
        camera.setViewMatrixAsLookAt(new Vector3d(1, -9, 9), new Vector3d(), new Vector3d(0, 0, 1));
        camera.addChild(scene);
        var update = new UpdateVisitor();
        var cull = new SceneCuller();
        for (double time : new double[] {0, 1.3}) {
            update.getFrameStamp().advance(time);
            scene.accept(update);
            cull.cull(camera);
        }
    }
}
