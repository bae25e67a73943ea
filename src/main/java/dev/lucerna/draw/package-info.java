/** Turns the result of a cull into few draw calls on a {@link dev.lucerna.draw.Pipeline}, with no OpenGL of its own. */
@Internal
@NullMarked
package dev.lucerna.draw;

import dev.lucerna.internal.Internal;
import org.jspecify.annotations.NullMarked;
