/** Reads and writes image files, and finds the files that a model names. None of it needs OpenGL. */
@NullMarked
package dev.lucerna.io.image;

import org.jspecify.annotations.NullMarked;
