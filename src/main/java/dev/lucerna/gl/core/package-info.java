/** The pipeline for OpenGL 3.3 core contexts, which draws the same state through generated shaders. */
@Internal
@NullMarked
package dev.lucerna.gl.core;

import dev.lucerna.internal.Internal;
import org.jspecify.annotations.NullMarked;
