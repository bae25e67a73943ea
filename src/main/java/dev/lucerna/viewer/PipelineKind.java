package dev.lucerna.viewer;

import dev.lucerna.draw.Pipeline;
import dev.lucerna.gl.fixed.FixedPipeline;

/** The ways of turning state into OpenGL calls. */
public enum PipelineKind {
    /** The fixed-function pipeline, which binds lights with {@code glLight} and needs only OpenGL 2.1. */
    FIXED;

    /** Creates the pipeline on the current context. */
    Pipeline create() {
        return switch (this) {
            case FIXED -> new FixedPipeline();
        };
    }
}
