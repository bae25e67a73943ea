package dev.lucerna.viewer;

import static java.util.Objects.requireNonNull;

import dev.lucerna.cull.LightingMode;
import dev.lucerna.draw.FrameStatistics;
import dev.lucerna.draw.SceneRenderer;
import dev.lucerna.internal.Require;
import dev.lucerna.internal.Transaction;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.light.Lighting;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Light;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/**
 * Draws a scene, in a window or offscreen. A frame handles events, then updates, culls and draws.
 *
 * <pre>{@code
 * try (var viewer = Viewer.window("Hello", 800, 600)) {
 *     viewer.setSceneData(scene);
 *     viewer.run();
 * }
 * }</pre>
 *
 * <p>A viewer belongs to the thread that opened it; only {@link #setDone} may be called from another. Several can be
 * open at once. Space goes to the home view, and Escape ends {@link #run}.
 */
public final class Viewer implements AutoCloseable {
    /** The vertical field of view that a viewer starts with, in degrees. */
    public static final double DEFAULT_FIELD_OF_VIEW = 30;

    private final Surface surface;
    private final SceneRenderer renderer;
    private final Camera camera = new Camera();
    private final FrameStamp stamp = new FrameStamp();
    private final SimulationClock clock = new SimulationClock();
    private final List<EventHandler> handlers = new CopyOnWriteArrayList<>();
    private final Runnable drawing;
    private CameraManipulator manipulator = new TrackballManipulator();
    private @Nullable Node scene;
    private @Nullable LookAt home;
    private double aspect;
    private volatile boolean done;

    /** The view that {@link #home} last gave. While the camera has it, nobody has chosen another. */
    private final Matrix4d homeView = new Matrix4d();

    private boolean sceneIsNew;

    Viewer(Surface surface, PipelineKind pipeline) {
        this.surface = surface;
        renderer = new SceneRenderer(pipeline.create());
        drawing = () -> renderer.render(camera, stamp);
        aspect = (double) surface.width() / surface.height();
        camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        camera.setViewport(new Viewport(0, 0, surface.width(), surface.height()));
        camera.setProjectionMatrixAsPerspective(DEFAULT_FIELD_OF_VIEW, aspect, 1, 10_000);
        followWindowSize();
        home();
    }

    /** Opens a viewer that needs no display; see {@link ViewerBuilder#offscreen}. */
    public static Viewer offscreen(int width, int height) {
        return builder().size(width, height).offscreen();
    }

    /** Opens a viewer in a window; see {@link ViewerBuilder#window}. */
    public static Viewer window(String title, int width, int height) {
        return builder().size(width, height).window(title);
    }

    /** Returns a builder, for choosing the antialiasing or the pipeline. */
    public static ViewerBuilder builder() {
        return new ViewerBuilder();
    }

    public @Nullable Node getSceneData() {
        return scene;
    }

    /** Shows a scene, or none. The camera goes home to frame it, unless it has been moved since it was last there. */
    public void setSceneData(@Nullable Node root) {
        if (root != null) {
            camera.insertChild(0, root);
        }
        if (scene != null) {
            camera.removeChild(scene);
        }
        scene = root;
        sceneIsNew = true;
        homeUnlessMoved();
    }

    /** Returns the camera. A change of size sets its viewport, and widens or narrows its projection to suit. */
    public Camera getCamera() {
        return camera;
    }

    /** Returns the home view: the one that was set, or else the one that frames the scene as it is now. */
    public LookAt getHome() {
        return home != null
                ? home
                : LookAt.framing(scene == null ? new BoundingSphere() : scene.getBound(), camera.getProjectionMatrix());
    }

    /** Sets the home view, or null to frame the scene, and goes there. */
    public void setHome(@Nullable LookAt view) {
        home = view;
        home();
    }

    /** Puts the camera at the home view. */
    public void home() {
        LookAt view = getHome();
        view.applyTo(camera);
        manipulator.reset(view);
        homeView.set(camera.getViewMatrix());
    }

    /** Replaces the trackball, and goes home. */
    public void setCameraManipulator(CameraManipulator value) {
        manipulator = requireNonNull(value, "value");
        home();
    }

    /** Adds a handler, which sees events after those added earlier and before the manipulator. */
    public void addEventHandler(EventHandler handler) {
        handlers.add(requireNonNull(handler, "handler"));
    }

    public void removeEventHandler(EventHandler handler) {
        handlers.remove(handler);
    }

    /** Runs {@code action} whenever a key is pressed, in place of what the viewer would do. Returns the handler. */
    public EventHandler onKey(Key key, Runnable action) {
        EventHandler handler = event -> {
            boolean wanted = event instanceof Event.KeyPressed press && press.key() == key;
            if (wanted) {
                action.run();
            }
            return wanted;
        };
        addEventHandler(handler);
        return handler;
    }

    /** Handles an event now, as if it came from a window. This is how input reaches an offscreen viewer. */
    public void dispatch(Event event) {
        for (EventHandler handler : handlers) {
            if (handler.handle(event)) {
                return;
            }
        }
        if (!manipulator.handle(event, camera) && event instanceof Event.KeyPressed press) {
            switch (press.key()) {
                case SPACE -> home();
                case ESCAPE -> setDone(true);
                default -> {}
            }
        }
    }

    /** Draws frames until the viewer is done or its thread is interrupted. */
    public void run() {
        while (!done && !Thread.currentThread().isInterrupted()) {
            frame();
        }
    }

    /** Returns whether the user has closed the window or pressed Escape, or {@link #setDone} says so. */
    public boolean isDone() {
        return done;
    }

    /** Ends {@link #run} after the current frame. Any thread may call this. */
    public void setDone(boolean value) {
        done = value;
    }

    /** Draws a frame at the time of the last one plus the real time since. The first is at time 0. */
    public void frame() {
        handleEvents();
        draw(clock.tick());
    }

    /** Draws a frame at a simulation time in seconds. Animations count from the first frame that they are in. */
    public void frame(double time) {
        Require.finite(time, "simulation time", "the frame");
        handleEvents();
        clock.set(time);
        draw(time);
    }

    public boolean isPaused() {
        return clock.isPaused();
    }

    /** Stops or restarts the time of {@link #frame()}. Frames go on, so the camera can still move. */
    public void setPaused(boolean paused) {
        clock.setPaused(paused);
    }

    /** Returns the live stamp of the latest frame. */
    public FrameStamp getFrameStamp() {
        return stamp;
    }

    /** Waits until the driver has drawn everything, which matters only for timing. */
    public void finish() {
        surface.finish();
    }

    /** Returns the picture's width in pixels, which on a HiDPI screen is more than the window was asked for. */
    public int getWidth() {
        return surface.width();
    }

    public int getHeight() {
        return surface.height();
    }

    /** Changes an offscreen viewer's size in pixels. With a side of 0, frames draw nothing. */
    public void resize(int width, int height) {
        if (surface.window() != null) {
            throw new IllegalStateException("A viewer in a window takes its size from the window");
        }
        setSize(width, height);
    }

    /** Returns a new, opaque image of the latest frame. */
    public BufferedImage snapshot() {
        return surface.read().toBufferedImage();
    }

    /** Writes the latest frame as a PNG. If that fails, a file that was there stays whole. */
    public void saveSnapshot(Path file) throws IOException {
        var png = new ByteArrayOutputStream();
        ImageFiles.writePng(surface.read(), png);
        Transaction.write(file, png.toByteArray());
    }

    /** Returns the viewer's own light, number 0. A light source in the scene with that number replaces it. */
    public Light getLight() {
        return renderer.getLight();
    }

    /** Returns the settings and lists of dynamic lights. */
    public Lighting getLighting() {
        return renderer.getLighting();
    }

    public LightingMode getLightingMode() {
        return renderer.getLightingMode();
    }

    /** Sets where the viewer's own light is. The default is a headlight. */
    public void setLightingMode(LightingMode mode) {
        renderer.setLightingMode(mode);
    }

    /** Sets whether work is kept between frames and batched, as it is by default. Only the speed should differ. */
    public void setRetained(boolean retained) {
        surface.useBetweenFrames();
        renderer.setRetained(retained);
    }

    /** Frees a subtree's OpenGL objects now, instead of when it is collected. Call it between frames. */
    public void release(Node node) {
        surface.useBetweenFrames();
        renderer.release(node);
    }

    /** Returns the live figures of the latest frame. */
    public FrameStatistics getStatistics() {
        return renderer.getStatistics();
    }

    /** Returns the name and version of the OpenGL driver. */
    public String getDriver() {
        return surface.driver();
    }

    /** Frees the window and all OpenGL objects. The scene is left as it is, and can be shown again. */
    @Override
    public void close() {
        if (surface.isClosed()) {
            return;
        }
        surface.useBetweenFrames();
        done = true;
        try (surface) {
            renderer.close();
        } finally {
            camera.removeChildren(0, camera.getNumChildren());
        }
    }

    private void handleEvents() {
        surface.useBetweenFrames();
        Window window = surface.window();
        if (window == null) {
            return;
        }
        if (window.poll()) {
            done = true;
        }
        followWindowSize();
        for (Event event = window.nextEvent(); event != null && !surface.isClosed(); event = window.nextEvent()) {
            dispatch(event);
        }
    }

    private void draw(double time) {
        // A handler may have closed the viewer.
        if (surface.isClosed()) {
            return;
        }
        if (sceneIsNew) {
            // The scene may have been filled, or the lens changed, since it was set.
            sceneIsNew = false;
            homeUnlessMoved();
        }
        stamp.advance(time);
        surface.draw(drawing);
    }

    private void homeUnlessMoved() {
        if (homeView.equals(camera.getViewMatrix(), 0)) {
            home();
        }
    }

    private void followWindowSize() {
        Window window = surface.window();
        if (window != null) {
            setSize(window.width(), window.height());
        }
    }

    private void setSize(int width, int height) {
        if (width == surface.width() && height == surface.height()) {
            return;
        }
        surface.resize(width, height);
        camera.setViewport(new Viewport(0, 0, width, height));
        if (width > 0 && height > 0) {
            double newAspect = (double) width / height;
            camera.setProjectionMatrix(new Matrix4d(camera.getProjectionMatrix()).scaleLocal(aspect / newAspect, 1, 1));
            aspect = newAspect;
        }
        dispatch(new Event.Resized(width, height));
    }
}
