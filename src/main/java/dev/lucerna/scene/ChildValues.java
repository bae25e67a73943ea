package dev.lucerna.scene;

import java.util.ArrayList;
import java.util.List;

/** One value for each child of a group. Values may be set ahead, for children that are yet to be added or loaded. */
final class ChildValues<T> {
    private final List<T> values = new ArrayList<>();

    void set(ChildValues<T> other) {
        values.clear();
        values.addAll(other.values);
    }

    int size() {
        return values.size();
    }

    T get(int index) {
        return values.get(index);
    }

    /** Sets a value. Any gap before it is filled with {@code filler}. */
    void set(int index, T value, T filler) {
        while (values.size() <= index) {
            values.add(filler);
        }
        values.set(index, value);
    }

    /** Makes room for a new child, unless it is the last of {@code children} and its value was set ahead. */
    void childInserted(int index, int children, T value) {
        if (index < children - 1 || values.size() < children) {
            values.add(index, value);
        }
    }

    void childrenRemoved(int first, int number) {
        values.subList(first, first + number).clear();
    }

    List<T> toList() {
        return List.copyOf(values);
    }
}
