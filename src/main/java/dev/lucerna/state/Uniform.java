package dev.lucerna.state;

import dev.lucerna.data.SceneObject;

/** A named value for shaders. */
public final class Uniform extends SceneObject {}
