/** Finds what lies along a ray, under the pointer or inside a rectangle. It needs no OpenGL. */
@NullMarked
package dev.lucerna.pick;

import org.jspecify.annotations.NullMarked;
