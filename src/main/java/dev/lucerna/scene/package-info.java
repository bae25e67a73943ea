/** The graph: nodes, visitors and callbacks. Nothing here needs OpenGL. */
@NullMarked
package dev.lucerna.scene;

import org.jspecify.annotations.NullMarked;
