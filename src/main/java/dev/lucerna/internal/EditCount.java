package dev.lucerna.internal;

/** Counts the edits of many objects, so that whoever watches them need not ask each while it stands still. */
public final class EditCount {
    private long value;

    public void raise() {
        value++;
    }

    public long value() {
        return value;
    }
}
