package dev.lucerna.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Objects that are handed out during a frame and all taken back at once, so that a steady frame allocates none. */
public final class Pool<T> {
    private final Supplier<T> factory;
    private final Consumer<T> cleaner;
    private final List<T> items = new ArrayList<>();
    private int taken;
    private int takenBefore;

    /** {@code cleaner} drops an idle object's references, so that the pool keeps no removed node alive. */
    public Pool(Supplier<T> factory, Consumer<T> cleaner) {
        this.factory = factory;
        this.cleaner = cleaner;
    }

    /** Returns an object that still holds whatever its last user left in it. */
    public T take() {
        if (taken == items.size()) {
            items.add(factory.get());
        }
        return items.get(taken++);
    }

    /** Takes everything back. */
    public void reset() {
        for (int i = taken; i < takenBefore; i++) {
            cleaner.accept(items.get(i));
        }
        takenBefore = taken;
        taken = 0;
    }
}
