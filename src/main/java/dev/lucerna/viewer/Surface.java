package dev.lucerna.viewer;

import dev.lucerna.draw.Pipeline;
import dev.lucerna.draw.SceneRenderer;
import dev.lucerna.scene.Node;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.Platform;

/**
 * Where a viewer's frames go: a context with its framebuffer and renderer, and perhaps a window. It guards their thread
 * and life.
 */
final class Surface implements AutoCloseable {
    private final Supplier<? extends GlContext> contexts;
    private final PipelineKind pipeline;
    private final int samples;
    private final SceneRenderer renderer;
    private final @Nullable Window window;
    private @Nullable Live live;
    private int width;
    private int height;
    private boolean holdsFrame;
    private volatile boolean closed;

    /** What a suspended surface is without. */
    private record Live(Thread owner, GlContext context, Framebuffer framebuffer, Backlog backlog) {}

    /** Opens the first of {@code contexts}, and if it is to be {@code shown}, its window. */
    Surface(
            Supplier<? extends GlContext> contexts,
            PipelineKind pipeline,
            int samples,
            int width,
            int height,
            boolean shown) {
        this.contexts = contexts;
        this.pipeline = pipeline;
        this.samples = samples;
        this.width = width;
        this.height = height;
        GlContext context = contexts.get();
        renderer = new SceneRenderer(start(context));
        window = shown && context instanceof GlfwContext glfw ? new Window(glfw) : null;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    SceneRenderer renderer() {
        return renderer;
    }

    @Nullable
    Window window() {
        return window;
    }

    boolean isClosed() {
        return closed;
    }

    /** Requires an open viewer, its own thread, and no frame under way. */
    void requireBetweenFrames() {
        requireOwner();
        if (live != null) {
            live.context().requireIdle();
        }
    }

    /** Makes the context current for work that a frame under way would not survive. */
    Framebuffer useBetweenFrames() {
        requireBetweenFrames();
        return use().framebuffer();
    }

    void resize(int newWidth, int newHeight) {
        requireBetweenFrames();
        if (Math.min(newWidth, newHeight) < 0) {
            throw new IllegalArgumentException("A picture cannot be " + newWidth + " x " + newHeight + " pixels");
        }
        holdsFrame = false;
        if (live != null) {
            use().framebuffer().resize(newWidth, newHeight);
        }
        width = newWidth;
        height = newHeight;
    }

    /** Runs {@code drawing} on the framebuffer, which is cleared first if there are gaps, and shows the result. */
    void draw(Runnable drawing, boolean leavesGaps) {
        Framebuffer framebuffer = useBetweenFrames();
        GlContext context = Objects.requireNonNull(live).context();
        Backlog backlog = live.backlog();
        backlog.makeRoom();
        framebuffer.bind();
        if (leavesGaps) {
            framebuffer.clear();
        }
        holdsFrame = false;
        context.setDrawing(true);
        try {
            drawing.run();
        } finally {
            context.setDrawing(false);
        }
        holdsFrame = !framebuffer.isEmpty();
        if (window != null && holdsFrame) {
            window.show(framebuffer);
            backlog.cleared();
        }
        DebugLog.check();
    }

    /** Frees what the context holds for a subtree, if there is a context. */
    void release(Node subtree) {
        if (live != null) {
            use();
            renderer.release(subtree);
        }
    }

    void finish() {
        use().backlog().cleared();
        GL11.glFinish();
    }

    String driver() {
        use();
        return GL11.glGetString(GL11.GL_RENDERER) + ", OpenGL " + GL11.glGetString(GL11.GL_VERSION);
    }

    /** Returns the framebuffer, ready to read the latest frame from. */
    Framebuffer latestFrame() {
        requireBetweenFrames();
        if (!holdsFrame) {
            throw new IllegalStateException(
                    "There is no picture: no frame has been drawn at " + width + " x " + height + " pixels");
        }
        return use().framebuffer();
    }

    /** Frees the context. The next use opens another. */
    void suspend() {
        requireBetweenFrames();
        if (live == null) {
            return;
        }
        Live ending = use();
        live = null;
        holdsFrame = false;
        try {
            renderer.close();
            ending.framebuffer().close();
            DebugLog.check();
        } finally {
            ending.context().close();
        }
    }

    @Override
    public void close() {
        try {
            suspend();
        } finally {
            closed = live == null;
        }
    }

    private void requireOwner() {
        if (closed) {
            throw new IllegalStateException("The viewer is closed");
        }
        Live current = live;
        if (current != null && Thread.currentThread() != current.owner()) {
            throw new IllegalStateException("The viewer belongs to the thread that opened it, '"
                    + current.owner().getName() + "', not to '"
                    + Thread.currentThread().getName() + "'");
        }
    }

    /** Makes the context current, also for a callback in the middle of a frame. */
    private Live use() {
        requireOwner();
        if (live == null) {
            renderer.reopen(start(contexts.get()));
        }
        Objects.requireNonNull(live).context().makeCurrent();
        return live;
    }

    /** Takes over a new context, and returns a pipeline on it. */
    private Pipeline start(GlContext context) {
        try {
            context.makeCurrent();
            DebugLog.start();
            String driver = String.valueOf(GL11.glGetString(GL11.GL_RENDERER));
            var framebuffer = new Framebuffer(samples, ColorFormat.quickest(driver, Platform.getArchitecture()));
            framebuffer.resize(width, height);
            Pipeline created = pipeline.create();
            live = new Live(Thread.currentThread(), context, framebuffer, new Backlog());
            return created;
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }
}
