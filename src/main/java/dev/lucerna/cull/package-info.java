/** Decides what a camera draws, and in which order, with no OpenGL. */
@Internal
@NullMarked
package dev.lucerna.cull;

import dev.lucerna.internal.Internal;
import org.jspecify.annotations.NullMarked;
