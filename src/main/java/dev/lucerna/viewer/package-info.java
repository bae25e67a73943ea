/** The frame loop and where its pictures go: a window with a trackball, or an image with no display at all. */
@NullMarked
package dev.lucerna.viewer;

import org.jspecify.annotations.NullMarked;
