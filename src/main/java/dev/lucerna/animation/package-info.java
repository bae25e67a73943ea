/** Key-frame paths, and the callback that moves transforms and cameras along them. */
@NullMarked
package dev.lucerna.animation;

import org.jspecify.annotations.NullMarked;
