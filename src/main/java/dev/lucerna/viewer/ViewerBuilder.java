package dev.lucerna.viewer;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The choices that are fixed when a viewer opens. Start with {@link Viewer#builder()}. */
public final class ViewerBuilder {
    private static final int OFFSCREEN_SAMPLES = 1;
    private static final int WINDOW_SAMPLES = 4;

    private int width = 640;
    private int height = 480;
    private @Nullable Integer samples;
    private @Nullable Boolean toolKeys;
    private PipelineKind pipeline = PipelineKind.FIXED;

    ViewerBuilder() {}

    /** Sets the size: in pixels offscreen, and in the desktop's units for a window. The default is 640 x 480. */
    public ViewerBuilder size(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A viewer cannot open at " + width + " x " + height + " pixels");
        }
        this.width = width;
        this.height = height;
        return this;
    }

    /**
     * Sets the samples for each pixel; more than 1 smooths edges. The default is 1 offscreen and 4 in a window. A
     * driver that has fewer uses the most it has.
     */
    public ViewerBuilder samples(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("A pixel needs at least 1 sample, not " + count);
        }
        samples = count;
        return this;
    }

    public ViewerBuilder pipeline(PipelineKind kind) {
        pipeline = requireNonNull(kind, "kind");
        return this;
    }

    /**
     * Sets whether there are keys for help, statistics, wireframe, lighting, full screen and screenshots. By default
     * only a window has them.
     */
    public ViewerBuilder toolKeys(boolean on) {
        toolKeys = on;
        return this;
    }

    /**
     * Opens a viewer that needs no display.
     *
     * @throws GraphicsUnavailableException if there is no OpenGL
     */
    public Viewer offscreen() {
        PipelineKind kind = pipeline;
        return open(() -> GlContext.openHeadless(kind), false);
    }

    /**
     * Opens a viewer in a window. Keep all windows on one thread, which on macOS is that of {@code main}.
     *
     * @throws NoDisplayException if there is no desktop
     * @throws GraphicsUnavailableException if there is no OpenGL
     */
    public Viewer window(String title) {
        requireNonNull(title, "title");
        return open(() -> GlfwContext.open(title, width, height, pipeline), true);
    }

    private Viewer open(Supplier<GlContext> contexts, boolean shown) {
        int count = Objects.requireNonNullElse(samples, shown ? WINDOW_SAMPLES : OFFSCREEN_SAMPLES);
        var surface = new Surface(contexts, pipeline, count, width, height, shown);
        try {
            return new Viewer(surface, Objects.requireNonNullElse(toolKeys, shown));
        } catch (RuntimeException e) {
            surface.close();
            throw e;
        }
    }
}
