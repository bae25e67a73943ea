/** What geometry and textures are made of: vertex arrays, primitive sets and images. */
@NullMarked
package dev.lucerna.data;

import org.jspecify.annotations.NullMarked;
