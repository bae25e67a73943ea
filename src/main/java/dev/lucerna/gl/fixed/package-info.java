/** The default pipeline: OpenGL 2.1's fixed-function transform, numbered lights and texture units. */
@NullMarked
package dev.lucerna.gl.fixed;

import org.jspecify.annotations.NullMarked;
