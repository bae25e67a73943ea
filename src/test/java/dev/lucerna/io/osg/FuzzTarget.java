package dev.lucerna.io.osg;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lucerna.cull.SceneCuller;
import dev.lucerna.gl.GlslTarget;
import dev.lucerna.io.FileOptions;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.io.model.ExtrasFormat;
import dev.lucerna.paging.Sites;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.UpdateVisitor;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shapes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;

/** What any bytes at all must come to: a scene that can be used, or a message. {@code src/test/fuzz} runs it. */
public final class FuzzTarget {
    private static final FileOptions OPTIONS = FileOptions.defaults().withFormat(new ExtrasFormat());
    private static final String USES_MTL =
            "mtllib input.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n";

    private static FuzzTarget running;

    private final String format;
    private final Path scratch;
    private final Path tile;

    /** The format is a file name extension, or one of those that {@link #read} names. */
    FuzzTarget(String format, Path scratch) throws IOException {
        this.format = format;
        this.scratch = scratch;
        tile = Files.createDirectory(scratch.resolve("tile"));
        SceneFiles.write(Shapes.box(1), tile.resolve("tile.osgb"));
    }

    /** Jazzer passes the format, and the folder in which to put the first inputs. */
    public static void fuzzerInitialize(String[] arguments) throws IOException {
        Path corpus = Path.of(arguments[1]).toAbsolutePath().normalize();
        running = new FuzzTarget(arguments[0], Files.createTempDirectory(corpus.getParent(), "scratch"));
        List<byte[]> seeds = running.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] content) {
        running.accepts(content);
    }

    List<byte[]> seeds() throws IOException {
        return FuzzSeeds.of(format, scratch);
    }

    /** Returns whether the content was read. */
    boolean accepts(byte[] content) {
        String name = format.equals("site") ? scratch.resolve("metadata.xml").toString() : "input." + format;
        try {
            return read(name, content);
        } catch (IOException refusal) {
            if (!refusal.getMessage().startsWith(name) || refusal.getCause() instanceof Error) {
                throw new AssertionError(refusal);
            }
            return false;
        }
    }

    private boolean read(String name, byte[] content) throws IOException {
        switch (format) {
            case "image" -> ImageFiles.read(ByteBuffer.wrap(content), name).getArgb(0, 0);
            case "glsl" -> {
                return GlslTarget.accepts(new String(content, UTF_8));
            }
            case "mtl" -> {
                Files.write(scratch.resolve(name), content);
                var model = new ByteArrayInputStream(USES_MTL.getBytes(UTF_8));
                ReadResult result = SceneFiles.read(model, "model.obj", OPTIONS.withSearchPath(List.of(scratch)));
                use(result.node());
                return result.losses().stream().noneMatch(loss -> loss.subject().equals(name));
            }
            case "site" -> {
                Files.write(Path.of(name), content);
                use(Sites.read(tile, OPTIONS).node());
            }
            default ->
                use(SceneFiles.read(new ByteArrayInputStream(content), name, OPTIONS)
                        .node());
        }
        return true;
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
