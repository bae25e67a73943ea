/** Shows a viewer's frames in a Swing application. */
@NullMarked
package dev.lucerna.viewer.swing;

import org.jspecify.annotations.NullMarked;
