/** OpenSceneGraph's matrix vocabulary on JOML's double types, bounding volumes and the view frustum. */
@NullMarked
package dev.lucerna.math;

import org.jspecify.annotations.NullMarked;
