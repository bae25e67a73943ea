/** Reading and writing scenes: start at {@link dev.lucerna.io.SceneFiles}. */
@NullMarked
package dev.lucerna.io;

import org.jspecify.annotations.NullMarked;
