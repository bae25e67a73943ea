/** Text in the scene: fonts, shaping and the glyph quads that the renderer draws. It needs no system fonts. */
@NullMarked
package dev.lucerna.text;

import org.jspecify.annotations.NullMarked;
