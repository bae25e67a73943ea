/** The default pipeline: OpenGL 2.1's fixed-function transform, numbered lights and texture units. */
@Internal
@NullMarked
package dev.lucerna.gl.fixed;

import dev.lucerna.internal.Internal;
import org.jspecify.annotations.NullMarked;
