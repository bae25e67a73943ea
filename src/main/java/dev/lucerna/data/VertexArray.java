package dev.lucerna.data;

import dev.lucerna.internal.FrameThreads;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Owners;
import dev.lucerna.internal.Require;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A growable array of float vectors, which any number of geometries may share. Every write is seen: bounds and
 * batches follow by themselves, and only the written range goes to the driver again.
 */
public abstract class VertexArray extends SceneObject {
    private final int components;
    private final Owners<Consumer<VertexArray>> listeners = new Owners<>();
    private float[] values;

    /** The same numbers in full, in an array that was made from doubles. */
    private double @Nullable [] doubles;

    private int size;
    private long revision;

    /** The elements from {@code writtenFrom} up to {@code writtenTo} cover every write after this revision. */
    private long writtenSince;

    private int writtenFrom;
    private int writtenTo;

    /** Whether the listeners have been told of a write, and none has asked to hear of the next. */
    private boolean told;

    VertexArray(int components, float[] ownValues) {
        if (ownValues.length % components != 0) {
            throw new IllegalArgumentException(
                    ownValues.length + " numbers do not make whole vectors of " + components);
        }
        this.components = components;
        this.values = ownValues;
        this.size = ownValues.length / components;
    }

    VertexArray(int components, FloatBuffer source) {
        this(components, new float[source.remaining()]);
        source.get(source.position(), values);
    }

    VertexArray(int components, DoubleBuffer source) {
        this(components, new float[source.remaining()]);
        doubles = new double[values.length];
        source.get(source.position(), doubles);
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) doubles[i];
        }
    }

    /** Elements from {@code from} up to, but not including, {@code to}. */
    public interface RangeConsumer {
        void accept(VertexArray array, int from, int to);
    }

    /** Returns the array of 1 to 4 components that copies a buffer's remaining numbers. */
    public static VertexArray of(int components, FloatBuffer numbers) {
        return switch (components) {
            case 1 -> new FloatArray(numbers);
            case 2 -> new Vec2Array(numbers);
            case 3 -> new Vec3Array(numbers);
            case 4 -> new Vec4Array(numbers);
            default -> throw noSuchWidth(components);
        };
    }

    /** Returns the array of 1 to 4 components that copies a buffer's remaining numbers, in full precision. */
    public static VertexArray of(int components, DoubleBuffer numbers) {
        return switch (components) {
            case 1 -> new FloatArray(numbers);
            case 2 -> new Vec2Array(numbers);
            case 3 -> new Vec3Array(numbers);
            case 4 -> new Vec4Array(numbers);
            default -> throw noSuchWidth(components);
        };
    }

    /** Returns how many numbers each element has. */
    public final int components() {
        return components;
    }

    /** Returns the number of elements. */
    public final int size() {
        return size;
    }

    public final float get(int index, int component) {
        return values[Objects.checkIndex(index, size) * components + Objects.checkIndex(component, components)];
    }

    /** Copies {@code count} elements, from {@code first} on, to {@code dest} at {@code offset} numbers in. */
    public final void get(int first, int count, float[] dest, int offset) {
        Objects.checkFromIndexSize(first, count, size);
        System.arraycopy(values, first * components, dest, offset, count * components);
    }

    /** Returns a copy of all the numbers. */
    public final float[] toArray() {
        return Arrays.copyOf(values, size * components);
    }

    /** Returns whether the array keeps doubles for {@link #toDoubleArray}. Drawing and bounds use floats regardless. */
    public final boolean hasDoubles() {
        return doubles != null;
    }

    /** Returns a copy of all the numbers, as precise as the array keeps them. */
    public final double[] toDoubleArray() {
        var result = new double[size * components];
        Arrays.setAll(result, i -> doubles == null ? values[i] : doubles[i]);
        return result;
    }

    /** Overwrites {@code count} elements, from {@code first} on, with the leading numbers of {@code source}. */
    public final void set(int first, int count, float[] source) {
        requireEditable();
        Objects.checkFromIndexSize(first, count, size);
        System.arraycopy(source, 0, values, first * components, count * components);
        widen(first, first + count);
        written(first, first + count);
    }

    /** Changes the number of elements. New ones are zero. */
    public final void resize(int newSize) {
        requireEditable();
        int oldSize = size;
        setSize(newSize);
        Arrays.fill(values, Math.min(oldSize, size) * components, size * components, 0);
        widen(Math.min(oldSize, size), size);
        written(Math.min(oldSize, size), size);
    }

    /** Returns a number that rises with every write. */
    public final long revision() {
        return revision;
    }

    /**
     * Reports a range that covers every write after {@code seenRevision}, for whoever keeps a copy. The range is
     * tight for the reader that asked last, and the whole array for one that has fallen behind.
     */
    public final void reportWritesSince(long seenRevision, RangeConsumer reader) {
        boolean known = seenRevision >= writtenSince;
        int from = known ? Math.min(writtenFrom, size) : 0;
        int to = known ? Math.min(writtenTo, size) : size;
        writtenSince = revision;
        writtenFrom = 0;
        writtenTo = 0;
        reader.accept(this, from, to);
    }

    /** Returns those told of a write, for {@code Geometry}. Of a run of writes they hear only the first. */
    @Internal
    public final Owners<Consumer<VertexArray>> listeners() {
        return listeners;
    }

    /** Ends a run of writes, for a listener that is new or has caught up. */
    @Internal
    public final void reportNextWrite() {
        told = false;
    }

    /** Returns the numbers themselves, to be read. There may be more of them than are in use. */
    @Internal
    public final float[] numbers() {
        return values;
    }

    /** Stores the leading components of an element, appending it if {@code index} is the size. */
    final void put(int index, double x, double y, double z, double w) {
        requireEditable();
        if (index == size) {
            setSize(size + 1);
        }
        storeElement(index, x, y, z, w);
        written(index, index + 1);
    }

    /** Stores the same leading components in a range of elements, as one write. */
    final void putAll(int first, int count, double x, double y, double z, double w) {
        requireEditable();
        Objects.checkFromIndexSize(first, count, size);
        for (int index = first; index < first + count; index++) {
            storeElement(index, x, y, z, w);
        }
        written(first, first + count);
    }

    /** Gives a new, empty array of the same class this one's numbers, and returns it. */
    final <T extends VertexArray> T copyTo(T empty) {
        VertexArray copy = empty;
        copy.values = toArray();
        copy.doubles = hasDoubles() ? toDoubleArray() : null;
        copy.size = size;
        return empty;
    }

    /** Drops whatever has been worked out from some elements, which have been written. */
    void outdate(int from, int to) {}

    private static IllegalArgumentException noSuchWidth(int components) {
        return new IllegalArgumentException("An element has 1 to 4 components, not " + components);
    }

    private void storeElement(int index, double x, double y, double z, double w) {
        int at = index * components;
        store(at, x);
        if (components > 1) {
            store(at + 1, y);
        }
        if (components > 2) {
            store(at + 2, z);
        }
        if (components > 3) {
            store(at + 3, w);
        }
    }

    private void store(int position, double value) {
        values[position] = (float) value;
        if (doubles != null) {
            doubles[position] = value;
        }
    }

    /** Brings the doubles of a range of elements into line with floats that were written over them. */
    private void widen(int from, int to) {
        if (doubles != null) {
            for (int i = from * components; i < to * components; i++) {
                doubles[i] = values[i];
            }
        }
    }

    private void setSize(int newSize) {
        if (newSize < 0) {
            throw Require.refusal("size", this, "must not be negative: " + newSize);
        }
        if (newSize > Integer.MAX_VALUE / components) {
            throw Require.refusal("size", this, "is more than an array holds: " + newSize);
        }
        int length = newSize * components;
        if (length > values.length) {
            values = Arrays.copyOf(values, Math.max(length, values.length + values.length / 2));
            doubles = doubles == null ? null : Arrays.copyOf(doubles, values.length);
        }
        size = newSize;
    }

    private void requireEditable() {
        if (FrameThreads.PROCESS.anyOther()) {
            for (var link = listeners.first(); link != null; link = link.next()) {
                if (link.owner() instanceof FrameThreads.Guarded user) {
                    user.requireEditable();
                }
            }
        }
    }

    private void written(int from, int to) {
        boolean first = revision++ == writtenSince;
        writtenFrom = first ? from : Math.min(writtenFrom, from);
        writtenTo = first ? to : Math.max(writtenTo, to);
        outdate(from, to);
        if (!told) {
            tellListeners();
        }
    }

    private void tellListeners() {
        told = true;
        for (var link = listeners.first(); link != null; link = link.next()) {
            Consumer<VertexArray> listener = link.owner();
            if (listener != null) {
                listener.accept(this);
            }
        }
    }
}
