package dev.lucerna.viewer;

import static org.lwjgl.egl.EGL10.EGL_HEIGHT;
import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL10.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL10.EGL_WIDTH;
import static org.lwjgl.egl.EGL10.eglChooseConfig;
import static org.lwjgl.egl.EGL10.eglCreateContext;
import static org.lwjgl.egl.EGL10.eglCreatePbufferSurface;
import static org.lwjgl.egl.EGL10.eglDestroyContext;
import static org.lwjgl.egl.EGL10.eglDestroySurface;
import static org.lwjgl.egl.EGL10.eglGetError;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL12.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL14.eglGetCurrentContext;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.KHRCreateContext.EGL_CONTEXT_FLAGS_KHR;
import static org.lwjgl.egl.KHRCreateContext.EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** A context that needs no desktop, on Linux. */
final class EglContext extends GlContext {
    private final long display;
    private final long context;
    private final long surface;

    private EglContext(long display, long config, long context) {
        this.display = display;
        this.context = context;
        // Nothing is drawn on it, but EGL promises to do without a surface only from OpenGL 3.0 on.
        surface = eglCreatePbufferSurface(display, config, new int[] {EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE});
    }

    /** Opens a context on the best device that gives one, or else adds the reason to {@code failures}. */
    static Optional<EglContext> open(PipelineKind pipeline, List<String> failures) {
        List<Long> displays;
        try {
            displays = EglDisplays.PROCESS.candidates();
        } catch (LinkageError e) {
            failures.add("EGL does not load: " + Objects.requireNonNullElse(e.getMessage(), e.getCause()));
            return Optional.empty();
        }
        for (long display : displays) {
            if (!EglDisplays.PROCESS.acquire(display)) {
                continue;
            }
            Optional<EglContext> opened = openOn(display, pipeline);
            if (opened.isPresent()) {
                return opened;
            }
            EglDisplays.PROCESS.release(display);
        }
        failures.add(
                pipeline == PipelineKind.CORE ? "EGL finds no driver with OpenGL 3.3 core" : "EGL finds no driver");
        return Optional.empty();
    }

    private static Optional<EglContext> openOn(long display, PipelineKind pipeline) {
        try (var stack = MemoryStack.stackPush()) {
            IntBuffer wanted =
                    stack.ints(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE);
            PointerBuffer config = stack.mallocPointer(1);
            IntBuffer count = stack.ints(0);
            // A driver without that API has no such configuration.
            eglBindAPI(EGL_OPENGL_API);
            if (!eglChooseConfig(display, wanted, config, count) || count.get(0) == 0) {
                return Optional.empty();
            }
            long context =
                    pipeline == PipelineKind.CORE ? createCore(display, config.get(0)) : create(display, config.get(0));
            return context == EGL_NO_CONTEXT
                    ? Optional.empty()
                    : Optional.of(new EglContext(display, config.get(0), context));
        }
    }

    private static long createCore(long display, long config) {
        for (CoreVersion version : CoreVersion.WANTED) {
            // From version 3.2 on, the profile is core unless another is asked for.
            long context = create(
                    display,
                    config,
                    EGL_CONTEXT_MAJOR_VERSION,
                    version.major(),
                    EGL_CONTEXT_MINOR_VERSION,
                    version.minor());
            if (context != EGL_NO_CONTEXT) {
                return context;
            }
        }
        return EGL_NO_CONTEXT;
    }

    private static long create(long display, long config, int... wishes) {
        try (var stack = MemoryStack.stackPush()) {
            IntBuffer attributes = stack.mallocInt(wishes.length + 3).put(wishes);
            if (DebugLog.ENABLED) {
                attributes.put(EGL_CONTEXT_FLAGS_KHR).put(EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR);
            }
            return eglCreateContext(
                    display, config, EGL_NO_CONTEXT, attributes.put(EGL_NONE).flip());
        }
    }

    @Override
    boolean isBound() {
        return eglGetCurrentContext() == context;
    }

    @Override
    void bind() {
        // Closing another context may have reset the thread's choice of API.
        eglBindAPI(EGL_OPENGL_API);
        if (!eglMakeCurrent(display, surface, surface, context)) {
            throw new GraphicsUnavailableException(
                    "EGL cannot make its context current: error 0x" + Integer.toHexString(eglGetError()));
        }
    }

    @Override
    void unbind() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }

    @Override
    void destroy() {
        if (surface != EGL_NO_SURFACE) {
            eglDestroySurface(display, surface);
        }
        eglDestroyContext(display, context);
        EglDisplays.PROCESS.release(display);
    }
}
