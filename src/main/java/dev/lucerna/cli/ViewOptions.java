package dev.lucerna.cli;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Viewport;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import dev.lucerna.viewer.ViewerBuilder;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that draws. */
@SuppressWarnings("NullAway.Init") // picocli fills in the annotated fields.
final class ViewOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--size", paramLabel = "WxH", description = "The picture's size. Default: 640x480.")
    Size size = new Size(640, 480);

    @Option(names = "--eye", paramLabel = "x,y,z", description = "Where to look from. Default: the home position.")
    @Nullable
    Vector3d eye;

    @Option(names = "--center", paramLabel = "x,y,z", description = "What to look at. Default: the scene's centre.")
    @Nullable
    Vector3d center;

    @Option(names = "--up", paramLabel = "x,y,z", description = "Which way is up. Default: 0,0,1.")
    Vector3d up = new Vector3d(0, 0, 1);

    @Option(names = "--fov", paramLabel = "DEGREES", description = "The vertical field of view. Default: 30.")
    double fieldOfView = Viewer.DEFAULT_FIELD_OF_VIEW;

    @Option(names = "--time", paramLabel = "SECONDS", description = "The moment to show or start at. Default: 0.")
    double time;

    @Option(names = "--pipeline", paramLabel = "NAME", description = "How to draw: fixed (the default) or core.")
    PipelineKind pipeline = PipelineKind.FIXED;

    @Option(names = "--samples", paramLabel = "N", description = "Antialiasing. Default: 1, or 4 in a window.")
    @Nullable
    Integer samples;

    /** A picture waits for the files that it needs, and a window fills in as they come. */
    private boolean waitsForTiles;

    Viewer offscreen() {
        waitsForTiles = true;
        return open(ViewerBuilder::offscreen);
    }

    Viewer window(String title) {
        return open(builder -> builder.window(title));
    }

    ViewerBuilder builder() {
        try {
            ViewerBuilder builder =
                    Viewer.builder().size(size.width(), size.height()).pipeline(pipeline);
            return samples == null ? builder : builder.samples(samples);
        } catch (IllegalArgumentException e) {
            throw wrongCall(e.getMessage());
        }
    }

    /** Sets the home view of a viewer that has its scene. What is not given stays as the viewer has it. */
    void aim(Viewer viewer) {
        LookAt home = viewer.getHome();
        try {
            viewer.setHome(adjusted(home));
        } catch (IllegalArgumentException e) {
            throw wrongCall(e.getMessage());
        }
    }

    /** Returns a camera over a scene that sees what a viewer would, with no OpenGL. */
    Camera camera(Node scene) {
        checkFieldOfView();
        var camera = new Camera();
        camera.addChild(scene);
        camera.setViewport(new Viewport(0, 0, size.width(), size.height()));
        camera.setProjectionMatrixAsPerspective(fieldOfView, (double) size.width() / size.height(), 1, 10_000);
        try {
            adjusted(LookAt.framing(scene.getBound(), camera.getProjectionMatrix()))
                    .applyTo(camera);
        } catch (IllegalArgumentException e) {
            throw wrongCall(e.getMessage());
        }
        return camera;
    }

    /** Draws the frame at {@code --time}, after one at time 0 from which animations count. */
    void drawFrame(Viewer viewer) {
        viewer.frame(0);
        if (waitsForTiles) {
            viewer.frameWhenLoaded(time);
        } else {
            viewer.frame(time);
        }
    }

    private LookAt adjusted(LookAt home) {
        Vector3dc target = center != null ? center : home.center();
        if (eye != null) {
            return new LookAt(eye, target, up);
        }
        Vector3d back = home.eye().sub(home.center(), new Vector3d());
        if (back.cross(up, new Vector3d()).lengthSquared() == 0) {
            // The home view looks along Y, so a model with Y up is seen from its own front instead.
            back.set(0, 0, back.length());
        }
        return new LookAt(back.add(target), target, up);
    }

    private Viewer open(Function<ViewerBuilder, Viewer> opening) {
        checkFieldOfView();
        Viewer viewer;
        try {
            viewer = opening.apply(builder());
        } catch (IllegalArgumentException e) {
            throw wrongCall(e.getMessage());
        }
        viewer.setPerspective(fieldOfView);
        viewer.getPager().setLossListener(loss -> Scenes.warn(List.of(loss), command));
        return viewer;
    }

    private void checkFieldOfView() {
        if (fieldOfView <= 0 || fieldOfView >= 180) {
            throw wrongCall("--fov must be above 0 and below 180, not " + fieldOfView);
        }
    }

    private ParameterException wrongCall(@Nullable String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
