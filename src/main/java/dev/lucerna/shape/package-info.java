/** Ready-made solids, and smooth normals for any geometry. */
@NullMarked
package dev.lucerna.shape;

import org.jspecify.annotations.NullMarked;
