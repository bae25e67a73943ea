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
     * Opens a viewer that needs no display.
     *
     * @throws GraphicsUnavailableException if there is no OpenGL
     */
    public Viewer offscreen() {
        GlContext context = GlContext.openHeadless(pipeline);
        return open(context, OFFSCREEN_SAMPLES, () -> null);
    }

    /**
     * Opens a viewer in a window. Keep all windows on one thread, which on macOS is that of {@code main}.
     *
     * @throws NoDisplayException if there is no desktop
     * @throws GraphicsUnavailableException if there is no OpenGL
     */
    public Viewer window(String title) {
        GlfwContext context = GlfwContext.open(requireNonNull(title, "title"), width, height, pipeline);
        return open(context, WINDOW_SAMPLES, () -> new Window(context));
    }

    private Viewer open(GlContext context, int defaultSamples, Supplier<@Nullable Window> window) {
        try {
            context.makeCurrent();
            var framebuffer = new Framebuffer(Objects.requireNonNullElse(samples, defaultSamples));
            framebuffer.resize(width, height);
            return new Viewer(new Surface(context, framebuffer, window.get()), pipeline);
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }
}
