/** The OpenGL calls that all pipelines share: buffers, textures, programs, framebuffers and per-fragment state. */
@Internal
@NullMarked
package dev.lucerna.gl;

import dev.lucerna.internal.Internal;
import org.jspecify.annotations.NullMarked;
