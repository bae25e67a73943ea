/** The OpenGL calls that all pipelines share: buffers, textures, programs, framebuffers and per-fragment state. */
@NullMarked
package dev.lucerna.gl;

import org.jspecify.annotations.NullMarked;
