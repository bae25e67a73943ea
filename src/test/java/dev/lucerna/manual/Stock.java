package dev.lucerna.manual;

import dev.lucerna.io.SceneFiles;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.light.Lighting;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Quaterniond;

/** The variables and files that the manual's fragments use without making them. */
public abstract class Stock implements AutoCloseable {
    protected final Geometry node = Shapes.box(1);
    protected final Node lit = Shapes.box(1);
    protected final Node dark = Shapes.box(1);
    protected final Node coarse = Shapes.box(1);
    protected final Node sky = Shapes.sphere(9);
    protected final Node terrain = Shapes.grid(9, 9, 2, 2);
    protected final Group part = new Group(Shapes.box(1));
    protected final Group wheel = new Group(Shapes.torus(1, 0.3));
    protected final Group car = new Group(wheel);
    protected final Group model = new Group(Shapes.box(1), new Camera());
    protected final PositionAttitudeTransform rotor = new PositionAttitudeTransform(Shapes.box(1));
    protected final MatrixTransform transform = Scenes.at(0, 0, 1, Shapes.box(1));
    protected final MatrixTransform lamp = Scenes.at(0, 0, 2, Shapes.box(1));
    protected final Group scene = new Group(node, sky, terrain, part, car, rotor, transform, lamp);
    protected final Group root = scene;
    protected final Quaterniond turn = new Quaterniond();
    protected final double x = 1;
    protected final double y = 2;
    protected final Viewer viewer =
            Viewer.builder().size(32, 32).pipeline(PipelineKind.CORE).offscreen();
    protected final Lighting lighting = viewer.getLighting();

    /** One fragment. */
    protected interface Block {
        void run() throws Exception;
    }

    /** A user's own kind of node. */
    public static final class Beacon extends Group {
        private double range;

        public double getRange() {
            return range;
        }

        public void setRange(double range) {
            this.range = range;
        }
    }

    protected Stock() {
        viewer.setSceneData(scene);
    }

    static void writeFiles(Path folder) throws IOException {
        for (String name : List.of("cow.osgt", "robot.glb")) {
            SceneFiles.write(Shapes.box(1), folder.resolve(name));
        }
        for (String name : List.of("wood.png", "surroundings.png")) {
            try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
                ImageFiles.writePng(Scenes.image(1, Scenes.WHITE), out);
            }
        }
        try (InputStream font = Stock.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf")) {
            Files.copy(font, folder.resolve("NotoSansCJK-Regular.ttc"));
        }
    }

    protected final void drawAFrame() {
        viewer.frame();
    }

    @Override
    public final void close() {
        viewer.close();
    }
}
