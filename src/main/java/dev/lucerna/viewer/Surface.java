package dev.lucerna.viewer;

import dev.lucerna.data.Image;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;

/** Where a viewer's frames go: a context, its framebuffer, and perhaps a window. It guards their thread and life. */
final class Surface implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final GlContext context;
    private final Framebuffer framebuffer;
    private final @Nullable Window window;
    private boolean holdsFrame;
    private boolean closed;

    Surface(GlContext context, Framebuffer framebuffer, @Nullable Window window) {
        this.context = context;
        this.framebuffer = framebuffer;
        this.window = window;
    }

    int width() {
        return framebuffer.width();
    }

    int height() {
        return framebuffer.height();
    }

    @Nullable
    Window window() {
        return window;
    }

    boolean isClosed() {
        return closed;
    }

    /** Makes the context current, also for a callback in the middle of a frame. */
    private void use() {
        if (closed) {
            throw new IllegalStateException("The viewer is closed");
        }
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException("The viewer belongs to the thread that opened it, '" + owner.getName()
                    + "', not to '" + Thread.currentThread().getName() + "'");
        }
        context.makeCurrent();
    }

    /** Makes the context current for work that a frame under way would not survive. */
    void useBetweenFrames() {
        use();
        context.requireIdle();
    }

    void resize(int width, int height) {
        useBetweenFrames();
        holdsFrame = false;
        framebuffer.resize(width, height);
    }

    /** Runs {@code drawing} on the framebuffer, and shows the result. */
    void draw(Runnable drawing) {
        useBetweenFrames();
        framebuffer.bind();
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
        }
    }

    void finish() {
        use();
        GL11.glFinish();
    }

    String driver() {
        use();
        return GL11.glGetString(GL11.GL_RENDERER) + ", OpenGL " + GL11.glGetString(GL11.GL_VERSION);
    }

    Image read() {
        useBetweenFrames();
        if (!holdsFrame) {
            throw new IllegalStateException(
                    "There is no picture: no frame has been drawn at " + width() + " x " + height() + " pixels");
        }
        return framebuffer.read();
    }

    @Override
    public void close() {
        closed = true;
        framebuffer.close();
        context.close();
    }
}
