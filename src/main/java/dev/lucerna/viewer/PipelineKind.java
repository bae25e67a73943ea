package dev.lucerna.viewer;

import dev.lucerna.draw.Pipeline;
import dev.lucerna.gl.core.CorePipeline;
import dev.lucerna.gl.fixed.FixedPipeline;

/** The ways of turning state into OpenGL calls. */
public enum PipelineKind {
    /** The fixed-function pipeline, which binds lights with {@code glLight} and needs only OpenGL 2.1. */
    FIXED,

    /** The same pictures through generated shaders, on an OpenGL 3.3 core context such as macOS has. */
    CORE;

    /** Creates the pipeline on the current context. */
    Pipeline create() {
        return switch (this) {
            case FIXED -> new FixedPipeline();
            case CORE -> new CorePipeline();
        };
    }
}
