package dev.lucerna.examples;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.paging.Sites;
import dev.lucerna.viewer.AnimationPathManipulator;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** A flight over a landscape that is several times the pager's memory budget. */
public final class Flyover {
    private static final int LEVELS = 6;
    private static final long BUDGET_BYTES = 6 << 20;
    private static final int WAYPOINTS = 120;
    private static final double SECONDS_PER_LAP = 60;

    private Flyover() {}

    public static void main(String[] arguments) {
        try (var viewer = Viewer.window("Flyover", 960, 600)) {
            show(viewer);
            viewer.run();
        }
    }

    /** Writes the landscape to a temporary folder, which goes when Java ends. */
    public static void show(Viewer viewer) {
        try {
            Path site = Files.createTempDirectory("lucerna-flyover");
            Terrain.write(site, LEVELS);
            try (Stream<Path> files = Files.walk(site)) {
                files.forEach(file -> file.toFile().deleteOnExit());
            }
            viewer.setSceneData(Sites.read(site).node());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        viewer.getPager().setMemoryBudget(BUDGET_BYTES);
        viewer.getCamera().setClearColor(new Vector4d(0.6, 0.75, 0.95, 1));
        viewer.setCameraManipulator(new AnimationPathManipulator(lap()));
    }

    private static AnimationPath lap() {
        var path = new AnimationPath(AnimationPath.LoopMode.LOOP);
        for (int i = 0; i <= WAYPOINTS; i++) {
            double angle = 2 * Math.PI * i / WAYPOINTS;
            double x = Terrain.SIDE * (0.5 + 0.35 * Math.cos(angle));
            double y = Terrain.SIDE * (0.5 + 0.35 * Math.sin(angle));
            var attitude = new Quaterniond().rotationZ(angle + 0.8).rotateX(1.3);
            path.insert(SECONDS_PER_LAP * i / WAYPOINTS, new ControlPoint(new Vector3d(x, y, 330), attitude));
        }
        return path;
    }
}
