package dev.lucerna.draw;

import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.VertexAttribute;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a pipeline finds the vertices and indices of its next draws. */
public final class Mesh {
    private final List<Source> sources;
    private final List<Constant> constants;
    private final @Nullable Buffer indices;
    private final int sourceSlots;
    private final int givenSlots;

    /** An attribute with an element for each vertex. Stride and offset count floats. */
    public record Source(VertexAttribute attribute, Buffer buffer, int components, int stride, int offset) {}

    /** An attribute whose first element serves every vertex. It is read at each draw. */
    public record Constant(VertexAttribute attribute, VertexArray value) {}

    Mesh(List<Source> sources, List<Constant> constants, @Nullable Buffer indices) {
        this.sources = List.copyOf(sources);
        this.constants = List.copyOf(constants);
        this.indices = indices;
        int slots = 0;
        for (Source source : sources) {
            slots |= 1 << source.attribute().slot();
        }
        sourceSlots = slots;
        for (Constant constant : constants) {
            slots |= 1 << constant.attribute().slot();
        }
        givenSlots = slots;
    }

    public List<Source> sources() {
        return sources;
    }

    public List<Constant> constants() {
        return constants;
    }

    public @Nullable Buffer indices() {
        return indices;
    }

    /** Returns a word with bit {@link VertexAttribute#slot()} set for each source. */
    public int sourceSlots() {
        return sourceSlots;
    }

    /** Returns such a word for the sources and constants together. */
    public int givenSlots() {
        return givenSlots;
    }
}
