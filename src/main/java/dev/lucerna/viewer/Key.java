package dev.lucerna.viewer;

/** The keys that a viewer reports. Letters follow the keyboard's layout; digits include the keypad's. */
public enum Key {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    DIGIT_0,
    DIGIT_1,
    DIGIT_2,
    DIGIT_3,
    DIGIT_4,
    DIGIT_5,
    DIGIT_6,
    DIGIT_7,
    DIGIT_8,
    DIGIT_9,
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
    SPACE,
    ESCAPE,
    ENTER,
    TAB,
    BACKSPACE,
    DELETE,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    LEFT,
    RIGHT,
    UP,
    DOWN,
    SHIFT,
    CONTROL,
    ALT;

    /** Returns the key some places further on. Letters, digits and function keys each run in order. */
    public Key plus(int places) {
        return values()[ordinal() + places];
    }

    /** Returns this key's line on the help screen. */
    String help(String description) {
        return name().replace("DIGIT_", "").replace('_', ' ') + ": " + description;
    }
}
