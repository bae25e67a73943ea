/**
 * Decides what a camera draws, and in which order, with no OpenGL. Applications meet {@link
 * dev.lucerna.cull.CullVisitor} in cull callbacks; the other public types carry its result to the draw traversal.
 */
@NullMarked
package dev.lucerna.cull;

import org.jspecify.annotations.NullMarked;
