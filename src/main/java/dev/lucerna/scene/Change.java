package dev.lucerna.scene;

/** What was edited on a node. */
public enum Change {
    /** Its own bound or a descendant's. Reported only if the bound has been read since the last report. */
    BOUND,

    /** The matrix of a transform. */
    TRANSFORM,

    /** A group's children, or which of them are active. */
    CHILDREN,

    /** The values in a drawable's arrays. */
    VERTICES,

    /** Which arrays and primitive sets a drawable has. */
    PRIMITIVES,

    /** Its node mask. */
    MASK,

    /** Nothing, but a viewer has been told to free what it keeps for the node. */
    RELEASE,

    /** Anything else that decides how the node is culled: its state set, callbacks or reference frame. */
    ROLE
}
