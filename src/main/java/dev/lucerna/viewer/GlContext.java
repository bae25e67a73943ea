package dev.lucerna.viewer;

import java.util.ArrayList;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Platform;

/** An OpenGL context. It belongs to the thread that made it, where it takes turns with any others. */
abstract class GlContext implements AutoCloseable {
    /** Mirrors the driver's own per-thread state across EGL and GLX, neither of which knows of the other. */
    private static final ThreadLocal<@Nullable GlContext> CURRENT = new ThreadLocal<>();

    private @Nullable GLCapabilities capabilities;
    private boolean drawing;

    /** Opens a context that shows nothing: through CGL on macOS and EGL on Linux, or else in a hidden window. */
    static GlContext openHeadless(PipelineKind pipeline) {
        var failures = new ArrayList<String>();
        Optional<? extends GlContext> windowless = switch (Platform.get()) {
            case MACOSX -> CglContext.open(pipeline, failures);
            case WINDOWS -> Optional.empty();
            default -> EglContext.open(pipeline, failures);
        };
        if (windowless.isPresent()) {
            return windowless.get();
        }
        try {
            return GlfwContext.open("Lucerna", 1, 1, pipeline);
        } catch (NoDisplayException e) {
            failures.add("there is no display for a hidden window");
            throw GraphicsUnavailableException.noOpenGl(String.join("; ", failures));
        }
    }

    /** Frees this thread for another context. X ends a process that goes between GLX and EGL without this. */
    static void releaseCurrent() {
        GlContext current = CURRENT.get();
        if (current == null) {
            return;
        }
        current.requireIdle();
        current.unbind();
        CURRENT.remove();
        if (current.capabilities != null) {
            GL.setCapabilities(null);
        }
    }

    /** Directs this thread's OpenGL calls here. It is cheap when they already are. */
    final void makeCurrent() {
        if (CURRENT.get() == this && isBound()) {
            return;
        }
        releaseCurrent();
        bind();
        CURRENT.set(this);
        if (capabilities == null) {
            capabilities = loadFunctions();
        }
        GL.setCapabilities(capabilities);
    }

    /** Marks the span in which callbacks run, and must not take the context or its framebuffer away. */
    final void setDrawing(boolean drawing) {
        this.drawing = drawing;
    }

    final void requireIdle() {
        if (drawing) {
            throw new IllegalStateException(
                    "A viewer can do this only between frames, such as in an event handler, not in a callback");
        }
    }

    @Override
    public final void close() {
        if (CURRENT.get() == this) {
            releaseCurrent();
        }
        destroy();
    }

    abstract boolean isBound();

    abstract void bind();

    abstract void unbind();

    abstract void destroy();

    private static GLCapabilities loadFunctions() {
        GLCapabilities loaded;
        try {
            loaded = GL.createCapabilities();
        } catch (LinkageError | IllegalStateException e) {
            throw GraphicsUnavailableException.noOpenGl("its library does not load");
        }
        if (!loaded.OpenGL21 || !(loaded.OpenGL30 || loaded.GL_ARB_framebuffer_object)) {
            throw GraphicsUnavailableException.noOpenGl("2.1 is needed, but the driver offers "
                    + GL11.glGetString(GL11.GL_VERSION) + (loaded.OpenGL21 ? " without framebuffer objects" : ""));
        }
        return loaded;
    }
}
