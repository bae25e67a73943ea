package dev.lucerna.paging;

import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.io.FileOptions;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFormat;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.joml.Vector3d;

/**
 * A format whose empty files stand for green squares of about {@link #BYTES} each. It notes what is read, and can hold
 * reads back.
 */
final class Tiles implements SceneFormat {
    static final int BYTES = 3 * 128 * 128;

    final List<String> reads = new CopyOnWriteArrayList<>();
    final Semaphore begun = new Semaphore(0);
    final Semaphore gate = new Semaphore(Integer.MAX_VALUE / 2);
    private final Path folder;

    Tiles(Path folder) {
        this.folder = folder;
    }

    /** A red square whose finer level, a file of that name, is due from a size of 20 pixels on. */
    PagedLOD lod(String name, double side) throws IOException {
        Files.write(folder.resolve(name + ".tile"), new byte[1]);
        var lod = new PagedLOD();
        lod.setRangeMode(LOD.RangeMode.PIXEL_SIZE_ON_SCREEN);
        lod.setDatabasePath(folder.toString());
        lod.addChild(Scenes.square(side, Scenes.RED), 0, 20);
        lod.setCenter(new Vector3d());
        lod.setRadius(side);
        lod.setRange(1, 20, Float.MAX_VALUE);
        lod.setFileName(1, name + ".tile");
        return lod;
    }

    /** Looks down on the origin from a height of 20, with a view about 10 wide. */
    Viewer show(Node... nodes) {
        var viewer = Viewer.offscreen(100, 100);
        viewer.getPager().setFileOptions(FileOptions.defaults().withFormat(this));
        viewer.setSceneData(Scenes.unlit(nodes));
        lookAt(viewer, 0, 0, 20);
        return viewer;
    }

    static void lookAt(Viewer viewer, double x, double y, double height) {
        viewer.setLookAt(new LookAt(new Vector3d(x, y, height), new Vector3d(x, y, 0), new Vector3d(0, 1, 0)));
    }

    @Override
    public List<String> extensions() {
        return List.of("tile");
    }

    @Override
    public Node read(InputStream in, ReadContext context) throws IOException {
        reads.add(context.file().getFileName().toString().replace(".tile", ""));
        begun.release();
        try {
            gate.acquire();
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
        if (in.readAllBytes().length != 1) {
            throw new IOException("it is damaged");
        }
        Geometry square = Scenes.square(1, Scenes.GREEN);
        var ballast = new Texture2D(new Image(new ImageLayout(128, 128, PixelFormat.RGB)));
        square.getOrCreateStateSet().setTextureAttribute(0, ballast);
        return square;
    }
}
