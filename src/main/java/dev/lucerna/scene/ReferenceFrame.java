package dev.lucerna.scene;

/** What a transform or a light is placed relative to. */
public enum ReferenceFrame {
    /** The parent. */
    RELATIVE,

    /** The eye: every matrix above is dropped, the camera's view included. */
    ABSOLUTE
}
