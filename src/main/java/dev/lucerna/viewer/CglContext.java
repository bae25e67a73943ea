package dev.lucerna.viewer;

import static org.lwjgl.opengl.CGL.CGLChoosePixelFormat;
import static org.lwjgl.opengl.CGL.CGLCreateContext;
import static org.lwjgl.opengl.CGL.CGLDestroyContext;
import static org.lwjgl.opengl.CGL.CGLDestroyPixelFormat;
import static org.lwjgl.opengl.CGL.CGLErrorString;
import static org.lwjgl.opengl.CGL.CGLGetCurrentContext;
import static org.lwjgl.opengl.CGL.CGLSetCurrentContext;
import static org.lwjgl.opengl.CGL.kCGLNoError;
import static org.lwjgl.opengl.CGL.kCGLOGLPVersion_3_2_Core;
import static org.lwjgl.opengl.CGL.kCGLOGLPVersion_Legacy;
import static org.lwjgl.opengl.CGL.kCGLPFAAllowOfflineRenderers;
import static org.lwjgl.opengl.CGL.kCGLPFAOpenGLProfile;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** A context without a window, on macOS. Unlike GLFW's, it needs neither the first thread nor Swing's event loop. */
final class CglContext extends GlContext {
    private final long context;

    private CglContext(long context) {
        this.context = context;
    }

    /** Opens a context, or else adds the reason to {@code failures}. */
    static Optional<CglContext> open(PipelineKind pipeline, List<String> failures) {
        try (var stack = MemoryStack.stackPush()) {
            // Asking for 3.2 gives the newest core version that there is.
            int profile = pipeline == PipelineKind.CORE ? kCGLOGLPVersion_3_2_Core : kCGLOGLPVersion_Legacy;
            IntBuffer wanted = stack.ints(kCGLPFAOpenGLProfile, profile, kCGLPFAAllowOfflineRenderers, 0);
            PointerBuffer format = stack.callocPointer(1);
            PointerBuffer created = stack.callocPointer(1);
            int error = CGLChoosePixelFormat(wanted, format, stack.ints(0));
            if (error == kCGLNoError && format.get(0) != NULL) {
                error = CGLCreateContext(format.get(0), NULL, created);
                CGLDestroyPixelFormat(format.get(0));
            }
            if (created.get(0) != NULL) {
                return Optional.of(new CglContext(created.get(0)));
            }
            failures.add("CGL finds no driver" + (error == kCGLNoError ? "" : ": " + CGLErrorString(error)));
        } catch (LinkageError e) {
            failures.add("CGL does not load: " + Objects.requireNonNullElse(e.getMessage(), e.getCause()));
        }
        return Optional.empty();
    }

    @Override
    boolean isBound() {
        return CGLGetCurrentContext() == context;
    }

    @Override
    void bind() {
        int error = CGLSetCurrentContext(context);
        if (error != kCGLNoError) {
            throw new GraphicsUnavailableException("CGL cannot make its context current: " + CGLErrorString(error));
        }
    }

    @Override
    void unbind() {
        CGLSetCurrentContext(NULL);
    }

    @Override
    void destroy() {
        CGLDestroyContext(context);
    }
}
