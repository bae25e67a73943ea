/**
 * Turns the result of a cull into few draw calls on a {@link dev.lucerna.draw.Pipeline}, with no OpenGL of its own.
 * Applications meet {@link dev.lucerna.draw.SceneRenderer} only if they own the OpenGL context themselves.
 */
@NullMarked
package dev.lucerna.draw;

import org.jspecify.annotations.NullMarked;
