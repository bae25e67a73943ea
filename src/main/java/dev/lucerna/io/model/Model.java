package dev.lucerna.io.model;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** What model formats have in common, as plain data that can pass between processes. */
@SuppressWarnings("serial") // Both ends run the same code, and the collections are serialisable ones.
final class Model implements Serializable {
    /** Parents come before their children, and the first part is the root. */
    final List<Part> parts = new ArrayList<>();

    /** What was left out, by subject. */
    final Map<String, String> omissions = new LinkedHashMap<>();

    /** Returns the matrix that stands a Y-up model upright, so that its front faces -Y. */
    static Matrix4d fromYUp() {
        return new Matrix4d(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1);
    }

    /** Adds a part, whose parent is null only for the root. */
    Part add(@Nullable Part parent, String name) {
        var part = new Part(parent, name);
        parts.add(part);
        return part;
    }
}
