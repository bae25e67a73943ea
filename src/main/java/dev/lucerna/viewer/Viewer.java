package dev.lucerna.viewer;

import static java.util.Objects.requireNonNull;

import dev.lucerna.draw.SceneRenderer;
import dev.lucerna.internal.Require;
import dev.lucerna.internal.Transaction;
import dev.lucerna.light.Lighting;
import dev.lucerna.paging.DatabasePager;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.LightingMode;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Light;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws a scene, in a window or offscreen. A frame handles events and posted tasks, then updates, culls and draws.
 *
 * <pre>{@code
 * try (var viewer = Viewer.window("Hello", 800, 600)) {
 *     viewer.setSceneData(scene);
 *     viewer.run();
 * }
 * }</pre>
 *
 * <p>A viewer and its scene belong to the thread that opened it. Others may call only {@link #post},
 * {@link #requestRedraw}, {@link #isDone} and {@link #setDone}.
 */
public final class Viewer extends View implements AutoCloseable {
    final Surface surface;
    final Views views = new Views();

    private final SceneRenderer renderer;
    private final FrameMaker frames;
    private final InputRouter input;
    private boolean onDemand;
    private volatile boolean done;

    Viewer(Surface surface, boolean toolKeys) {
        super(new Inbox());
        this.surface = surface;
        renderer = surface.renderer();
        var keys = new StandardKeys(this, toolKeys);
        frames = new FrameMaker(surface, views, inbox, keys);
        input = new InputRouter(this, views, keys::press);
        Window window = surface.window();
        if (window != null) {
            window.reportTo(inbox);
            surface.resize(window.width(), window.height());
            getCamera().setPixelRatio(window.scale());
        }
        getCamera().setPageListener(frames.pager);
        views.add(this, surface.width(), surface.height());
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

    /** Runs several viewers of this thread together until one of them is done. They may share a scene. */
    public static void runAll(Viewer first, Viewer... others) {
        new FrameLoop(Stream.concat(Stream.of(first), Stream.of(others)).toList()).run();
    }

    /** Adds a view over the others. It starts with this viewer's scene, and takes the input that is inside it. */
    public View addView(Region region) {
        surface.requireBetweenFrames();
        var view = new View(inbox);
        view.setRegion(region);
        view.getCamera().setPageListener(frames.pager);
        view.getCamera().setPixelRatio(getPixelRatio());
        views.add(view, getWidth(), getHeight());
        view.setSceneData(getSceneData());
        return view;
    }

    public void removeView(View view) {
        surface.requireBetweenFrames();
        views.remove(view);
        requestRedraw();
    }

    /** Handles an event now, as if it came from a window. This is how input reaches an offscreen viewer. */
    public void dispatch(Event event) {
        surface.requireBetweenFrames();
        if (input.route(event)) {
            requestRedraw();
        }
    }

    /** Runs a task on the viewer's thread before the next frame, in order. After {@link #close} it is dropped. */
    public void post(Runnable task) {
        inbox.post(requireNonNull(task, "task"));
    }

    /** Asks a viewer that draws on demand for a frame. Input, posted tasks and update callbacks do so by themselves. */
    public void requestRedraw() {
        inbox.requestFrame();
    }

    public boolean isOnDemand() {
        return onDemand;
    }

    /** Sets whether {@link #run} sleeps while no frame is needed. By default it draws all the time. */
    public void setOnDemand(boolean value) {
        onDemand = value;
    }

    /** Draws frames until the viewer is done or its thread is interrupted. */
    public void run() {
        runAll(this);
    }

    /** Returns whether the user has closed the window or pressed Escape, or {@link #setDone} says so. */
    public boolean isDone() {
        return done;
    }

    /** Ends {@link #run} after the current frame. */
    public void setDone(boolean value) {
        done = value;
        inbox.wake();
    }

    /** For a loop of your own: handles waiting events and tasks, and returns whether a frame is needed. */
    public boolean poll() {
        surface.requireBetweenFrames();
        Window window = surface.window();
        if (window != null) {
            takeEvents(window);
        }
        inbox.runTasks();
        return !isClosed() && (inbox.isFrameWanted() || views.areMoving(isPaused()));
    }

    /** For a loop of your own: sets what to call when {@link #poll} has work. Any thread may call it, and often. */
    public void setWakeListener(@Nullable Runnable listener) {
        inbox.setListener(listener);
    }

    /** Draws a frame at the time of the last one plus the real time since. The first is at time 0. */
    public void frame() {
        poll();
        frames.clock.tick();
        frames.make();
    }

    /** Draws a frame at a simulation time in seconds. Animations count from the first frame that they are in. */
    public void frame(double time) {
        Require.finite(time, "simulation time", "the frame");
        poll();
        frames.clock.set(time);
        frames.make();
    }

    /**
     * Draws frames at a simulation time until one has all the paged files that it needs, or the thread is interrupted.
     */
    public void frameWhenLoaded(double time) {
        try {
            do {
                frame(time);
            } while (!isClosed() && frames.pager.awaitRequests());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns what loads the files of paged nodes for all views. */
    public DatabasePager getPager() {
        return frames.pager;
    }

    public boolean isPaused() {
        return frames.clock.isPaused();
    }

    /** Stops or restarts the time of {@link #frame()}. The camera can still move. */
    public void setPaused(boolean paused) {
        frames.clock.setPaused(paused);
        requestRedraw();
    }

    /** Returns the live stamp of the latest frame. */
    public FrameStamp getFrameStamp() {
        return frames.stamp;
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

    /** Returns how many pixels make one of the desktop's units: 2 on a typical HiDPI screen. */
    public double getPixelRatio() {
        return getCamera().getPixelRatio();
    }

    /** Changes an offscreen viewer's size in pixels. With a side of 0, frames draw nothing. */
    public void resize(int width, int height) {
        resize(width, height, getPixelRatio());
    }

    /** Also sets the {@linkplain #getPixelRatio pixel ratio} of the screen that the frames will be shown on. */
    public void resize(int width, int height, double scale) {
        requireOffscreen("takes its size from the window");
        setSize(width, height, Require.positive(scale, "pixel ratio", "a viewer"));
    }

    public boolean isFullScreen() {
        return surface.window() != null && surface.window().isFullScreen();
    }

    /** Makes the window fill its screen, or puts it back. An offscreen viewer ignores this. */
    public void setFullScreen(boolean on) {
        surface.requireBetweenFrames();
        if (surface.window() != null) {
            surface.window().setFullScreen(on);
        }
    }

    /** Returns a new, opaque image of the latest frame. */
    public BufferedImage snapshot() {
        return surface.latestFrame().readback().picture();
    }

    /** Writes the latest frame as a PNG. If that fails, a file that was there stays whole. */
    public void saveSnapshot(Path file) throws IOException {
        var png = new ByteArrayOutputStream();
        try (var stream = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(snapshot(), "png", stream);
        }
        Transaction.write(file, png.toByteArray());
    }

    /**
     * Copies the latest frame as opaque 0xAARRGGBB, top row first, allocating nothing. The buffer may be direct or wrap
     * an array. It needs room for width times height values from its position on, which stays put.
     */
    public void readColor(IntBuffer dest) {
        surface.latestFrame().readback().color(dest);
    }

    /**
     * Copies the latest frame's depths as {@link #readColor} does its colours. Each is a distance in world units along
     * the view's axis, or infinity where nothing was drawn.
     */
    public void readDepth(FloatBuffer dest) {
        surface.latestFrame().readback().depth(dest, views.cameras());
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
        requestRedraw();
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

    /** Returns the live figures of the latest frame, over all views. */
    public FrameStatistics getStatistics() {
        return renderer.getStatistics();
    }

    /** Returns the name and version of the OpenGL driver. */
    public String getDriver() {
        return surface.driver();
    }

    /**
     * Frees an offscreen viewer's OpenGL context, and keeps its scene and settings. The next frame opens a new one, and
     * the viewer then belongs to that frame's thread. A suspended viewer need not be closed.
     */
    public void suspend() {
        requireOffscreen("cannot be suspended");
        surface.suspend();
    }

    public boolean isClosed() {
        return surface.isClosed();
    }

    /** Frees the window and all OpenGL objects. The scene is left as it is, and can be shown again. */
    @Override
    public void close() {
        if (isClosed()) {
            return;
        }
        surface.requireBetweenFrames();
        done = true;
        inbox.close();
        try (surface) {
            frames.pager.close();
            views.list().forEach(View::detach);
        }
    }

    private void requireOffscreen(String complaint) {
        if (surface.window() != null) {
            throw new IllegalStateException("A viewer in a window " + complaint);
        }
    }

    private void takeEvents(Window window) {
        if (window.poll()) {
            done = true;
        }
        setSize(window.width(), window.height(), window.scale());
        for (Event event = window.nextEvent(); event != null && !isClosed(); event = window.nextEvent()) {
            dispatch(event);
        }
    }

    private void setSize(int width, int height, double scale) {
        if (width == getWidth() && height == getHeight() && scale == getPixelRatio()) {
            return;
        }
        surface.resize(width, height);
        for (View view : views.list()) {
            view.getCamera().setPixelRatio(scale);
            view.layOut(width, height);
        }
        dispatch(new Event.Resized(width, height));
    }
}
