/** The pipeline for OpenGL 3.3 core contexts, which draws the same state through generated shaders. */
@NullMarked
package dev.lucerna.gl.core;

import org.jspecify.annotations.NullMarked;
