package dev.lucerna.scene;

/** What the viewer's own light 0 does. A light 0 in the scene replaces it. */
public enum LightingMode {
    /** It moves with the eye. */
    HEADLIGHT,

    /** It stands still in the world. */
    SKY_LIGHT,

    /** There is none, and lighting is off unless the scene turns it on. */
    NO_LIGHT
}
