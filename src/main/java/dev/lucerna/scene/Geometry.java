package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Binding;
import dev.lucerna.data.Copier;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.data.VertexArray;
import dev.lucerna.internal.FrameThreads;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Owners;
import dev.lucerna.internal.Require;
import dev.lucerna.math.BoundingBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * Vertices and the primitives that join them. Arrays are shared, not copied, and later writes to them are seen.
 * Without normals a geometry faces +Z, and without colours it is 0.8 grey.
 */
public class Geometry extends Drawable {
    private static final Use[] NO_USES = {};

    private final Consumer<VertexArray> listener = new ArrayListener();
    private final List<PrimitiveSet> primitiveSets = new ArrayList<>(1);
    private @Nullable Use[] uses = NO_USES;
    private int attributeSlots;
    private int layoutRevision;
    private int formRevision;
    private int revision;
    private @Nullable BitSet indexedVertices;
    private boolean measured;

    private record Use(VertexArray array, Binding binding, Owners.Link<Consumer<VertexArray>> link) {}

    private final class ArrayListener implements Consumer<VertexArray>, FrameThreads.Guarded {
        @Override
        public void requireEditable() {
            Geometry.this.requireEditable();
        }

        @Override
        public void accept(VertexArray written) {
            revision++;
            reportWrite();
            // Other arrays leave the bound standing, and working it out costs far more than a few new colours do.
            if (written == getVertexArray()) {
                changed(Change.BOUND);
            }
        }
    }

    public Geometry() {}

    /** A geometry that joins all the vertices there are now, in order. */
    public Geometry(PrimitiveMode mode, Vec3Array vertices) {
        setVertexArray(vertices);
        addPrimitiveSet(PrimitiveSet.drawArrays(mode, 0, vertices.size()));
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected Geometry(Geometry original, Copier copier) {
        super(original, copier);
        primitiveSets.addAll(original.primitiveSets);
        for (VertexAttribute attribute : VertexAttribute.ALL) {
            Use use = original.use(attribute);
            if (use != null) {
                setArray(attribute, copier.part(use.array()), use.binding());
            }
        }
    }

    @Override
    protected Geometry duplicate(Copier copier) {
        return new Geometry(this, copier);
    }

    @Override
    protected final void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    @Override
    public final void drawImplementation(RenderInfo info) {
        info.draw(this);
    }

    public final @Nullable Vec3Array getVertexArray() {
        return (Vec3Array) getArray(VertexAttribute.POSITION);
    }

    public final void setVertexArray(@Nullable Vec3Array vertices) {
        setArray(VertexAttribute.POSITION, vertices, Binding.PER_VERTEX);
    }

    public final @Nullable Vec3Array getNormalArray() {
        return (Vec3Array) getArray(VertexAttribute.NORMAL);
    }

    /** Sets the normals, which may have any length. */
    public final void setNormalArray(@Nullable Vec3Array normals, Binding binding) {
        setArray(VertexAttribute.NORMAL, normals, binding);
    }

    public final @Nullable Vec4Array getColorArray() {
        return (Vec4Array) getArray(VertexAttribute.COLOR);
    }

    public final void setColorArray(@Nullable Vec4Array colors, Binding binding) {
        setArray(VertexAttribute.COLOR, colors, binding);
    }

    /** Gives the whole geometry one colour, in a new array of its own. */
    public final void setColor(Vector4dc color) {
        var colors = new Vec4Array();
        colors.add(color);
        setColorArray(colors, Binding.OVERALL);
    }

    public final @Nullable VertexArray getTexCoordArray(int unit) {
        return getArray(VertexAttribute.texCoord(unit));
    }

    public final void setTexCoordArray(int unit, @Nullable VertexArray coordinates) {
        setArray(VertexAttribute.texCoord(unit), coordinates, Binding.PER_VERTEX);
    }

    public final @Nullable VertexArray getArray(VertexAttribute attribute) {
        Use use = use(attribute);
        return use == null ? null : use.array();
    }

    /** Returns an attribute's binding. One that has no array counts as overall. */
    public final Binding getBinding(VertexAttribute attribute) {
        Use use = use(attribute);
        return use == null ? Binding.OVERALL : use.binding();
    }

    /** Sets or removes any attribute. Positions and normals take a Vec3Array, and colours a Vec4Array. */
    public final void setArray(VertexAttribute attribute, @Nullable VertexArray array, Binding binding) {
        requireEditable();
        if (array != null) {
            checkFit(attribute, array, binding);
        }
        int slot = attribute.slot();
        Use old = use(attribute);
        if (old != null) {
            old.array().listeners().remove(old.link());
        }
        if (slot >= uses.length) {
            uses = Arrays.copyOf(uses, Math.max(slot + 1, 4));
        }
        uses[slot] =
                array == null ? null : new Use(array, binding, array.listeners().add(listener));
        attributeSlots = array == null ? attributeSlots & ~(1 << slot) : attributeSlots | 1 << slot;
        if (array != null) {
            array.reportNextWrite();
        }
        boolean alike = old != null
                && array != null
                && old.binding() == binding
                && old.array().components() == array.components();
        formRevision += alike ? 0 : 1;
        layoutChanged(attribute == VertexAttribute.POSITION);
    }

    /** Returns a word with bit {@link VertexAttribute#slot()} set for each attribute that has an array. */
    public final int attributeSlots() {
        return attributeSlots;
    }

    public final int getNumPrimitiveSets() {
        return primitiveSets.size();
    }

    public final PrimitiveSet getPrimitiveSet(int index) {
        return primitiveSets.get(index);
    }

    /** Returns a snapshot of the primitive sets, in the order they are drawn. */
    public final List<PrimitiveSet> getPrimitiveSets() {
        return List.copyOf(primitiveSets);
    }

    public final void addPrimitiveSet(PrimitiveSet set) {
        requireEditable();
        primitiveSets.add(requireNonNull(set, "set"));
        primitivesChanged();
    }

    public final void setPrimitiveSet(int index, PrimitiveSet set) {
        requireEditable();
        primitiveSets.set(index, requireNonNull(set, "set"));
        primitivesChanged();
    }

    /** Replaces all the primitive sets. */
    public final void setPrimitiveSets(List<PrimitiveSet> sets) {
        requireEditable();
        List<PrimitiveSet> checked = List.copyOf(sets);
        primitiveSets.clear();
        primitiveSets.addAll(checked);
        primitivesChanged();
    }

    /** Returns a number that changes whenever an array or a primitive set is added, replaced or removed. */
    public final int layoutRevision() {
        return layoutRevision;
    }

    /** Returns a number that changes with the layout, except when an array gives way to one of its kind and binding. */
    @Internal
    public final int formRevision() {
        return formRevision;
    }

    /** Returns a number that changes with the layout, and whenever one of the arrays has been written. */
    public final int revision() {
        if (isWriteReported()) {
            // The caller has now seen the last write, so the next must raise the number.
            listenForWrites();
        }
        return revision;
    }

    /** Returns one more than the highest vertex index that the primitives use. */
    public final int verticesNeeded() {
        int needed = 0;
        for (int i = 0; i < primitiveSets.size(); i++) {
            needed = Math.max(needed, primitiveSets.get(i).verticesNeeded());
        }
        return needed;
    }

    /**
     * Checks that the arrays are long enough for the primitives. The renderer does so before it draws.
     *
     * @throws IllegalStateException naming the array that falls short
     */
    public final void validate() {
        VertexAttribute attribute = firstShortArray();
        if (attribute != null) {
            throw new IllegalStateException("The " + attribute + " array of " + this + " has " + sizeOf(attribute)
                    + " elements, but its primitives need " + sizeNeeded(attribute, verticesNeeded()));
        }
    }

    /** Returns whether {@link #validate} would pass. */
    public final boolean isValid() {
        return firstShortArray() == null;
    }

    /** Covers the vertices that primitives use. It is not called again when only other arrays have changed. */
    @Override
    protected void computeBoundingBox(BoundingBox dest) {
        Vec3Array vertices = getVertexArray();
        if (vertices == null) {
            return;
        }
        expandByRuns(dest, vertices);
        BitSet indexed = indexedVertices == null ? findIndexedVertices(vertices.size()) : indexedVertices;
        // A geometry that is measured twice will be measured often.
        indexedVertices = measured && vertices.size() >= verticesNeeded() ? indexed : null;
        measured = true;
        for (int from = indexed.nextSetBit(0); from >= 0 && from < vertices.size(); ) {
            int to = Math.min(indexed.nextClearBit(from), vertices.size());
            vertices.expand(dest, from, to);
            from = indexed.nextSetBit(to);
        }
    }

    @Override
    final void listenForWrites() {
        for (Use use : uses) {
            if (use != null) {
                use.array().reportNextWrite();
            }
        }
    }

    /** Grows a box around the sets that are not indexed, taking those that follow on from one another as one. */
    private void expandByRuns(BoundingBox dest, Vec3Array vertices) {
        int from = 0;
        int to = 0;
        for (int i = 0; i < primitiveSets.size(); i++) {
            PrimitiveSet set = primitiveSets.get(i);
            if (!set.isIndexed() && set.first() < vertices.size()) {
                if (set.first() != to) {
                    vertices.expand(dest, from, to);
                    from = set.first();
                }
                to = Math.min(set.first() + set.count(), vertices.size());
            }
        }
        vertices.expand(dest, from, to);
    }

    private BitSet findIndexedVertices(int limit) {
        int end = 0;
        for (int i = 0; i < primitiveSets.size(); i++) {
            end = Math.max(
                    end, primitiveSets.get(i).isIndexed() ? primitiveSets.get(i).verticesNeeded() : 0);
        }
        var words = new long[(Math.min(end, limit) + Long.SIZE - 1) / Long.SIZE];
        for (int i = 0; i < primitiveSets.size(); i++) {
            PrimitiveSet set = primitiveSets.get(i);
            for (int position = 0; set.isIndexed() && position < set.count(); position++) {
                int index = set.index(position);
                if (index < limit) {
                    words[index / Long.SIZE] |= 1L << index;
                }
            }
        }
        return BitSet.valueOf(words);
    }

    private @Nullable Use use(VertexAttribute attribute) {
        return attribute.slot() < uses.length ? uses[attribute.slot()] : null;
    }

    private @Nullable VertexAttribute firstShortArray() {
        int vertices = verticesNeeded();
        for (int rest = vertices == 0 ? 0 : attributeSlots | 1; rest != 0; rest &= rest - 1) {
            VertexAttribute attribute = VertexAttribute.ALL.get(Integer.numberOfTrailingZeros(rest));
            if (sizeOf(attribute) < sizeNeeded(attribute, vertices)) {
                return attribute;
            }
        }
        return null;
    }

    private int sizeOf(VertexAttribute attribute) {
        Use use = use(attribute);
        return use == null ? 0 : use.array().size();
    }

    private int sizeNeeded(VertexAttribute attribute, int vertices) {
        Use use = use(attribute);
        return use == null || use.binding() == Binding.PER_VERTEX ? vertices : 1;
    }

    private void checkFit(VertexAttribute attribute, VertexArray array, Binding binding) {
        int components = attribute == VertexAttribute.COLOR ? 4 : 3;
        if (!attribute.isTexCoord() && !attribute.isGeneric() && array.components() != components) {
            throw Require.refusal(attribute + " array", this, "must be a Vec" + components + "Array, not a " + array);
        }
        if (requireNonNull(binding, "binding") == Binding.OVERALL && attribute == VertexAttribute.POSITION) {
            throw Require.refusal("vertex array", this, "must be bound per vertex");
        }
    }

    private void primitivesChanged() {
        indexedVertices = null;
        measured = false;
        formRevision++;
        layoutChanged(true);
    }

    private void layoutChanged(boolean movesBound) {
        layoutRevision++;
        revision++;
        if (movesBound) {
            changed(Change.PRIMITIVES);
        } else {
            NodeObserver.report(this, Change.PRIMITIVES);
        }
    }
}
