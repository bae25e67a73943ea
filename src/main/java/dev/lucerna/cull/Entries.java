package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Prefetch;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** The rows of a chunk in traversal order, with a column for each thing that a frame asks of them. */
final class Entries {
    static final int NO_SLOT = -1;

    final Boxes boxes = new Boxes(0);
    final Sight sight;
    final Members members = new Members();

    /** Null for a vacated entry. */
    @Nullable
    Row[] rows = {};

    /** Null for a live row, as the geometry is. */
    @Nullable
    StatePath[] paths = {};

    @Nullable
    Geometry[] geometries = {};

    /** As they were last dealt out, which for a newcomer to the chunk is {@link #NO_SLOT}. */
    int[] slots = {};

    /** Whether each is animated, or has moved or changed shape since it was recorded. */
    boolean[] restless = {};

    boolean[] guarded = {};

    /** The {@link Row#body} of each. It is empty until one has any. */
    private int[] bodies = {};

    /** Made for the first row that needs one. */
    @Nullable
    Turns turns;

    int size;

    Entries(Gates gates) {
        sight = new Sight(gates);
    }

    Row row(int entry) {
        return requireNonNull(rows[entry]);
    }

    /** Returns whether an entry's node is visited in each frame. */
    boolean isVisited(int entry) {
        return paths[entry] == null || guarded[entry];
    }

    /** Returns whether an entry is a geometry that no visit has a say in. */
    boolean isPlain(int entry) {
        return !isVisited(entry) && !sight.behindGuards.contains(entry);
    }

    boolean isTurned(int entry) {
        return turns != null && turns.has(entry);
    }

    /** Returns false if no entry has a {@link #body}. */
    boolean mayHaveBodies() {
        return bodies.length > 0;
    }

    /** Returns the one of the {@link Bodies} in whose space an entry's matrix is kept, or {@link Bodies#NONE}. */
    int body(int entry) {
        return mayHaveBodies() ? bodies[entry] : Bodies.NONE;
    }

    void setBody(int entry, int body) {
        if (body != body(entry)) {
            bodies()[entry] = body;
        }
    }

    /** Makes room for {@code count} entries at {@code first}, which must then be set. */
    void openGap(int first, int count) {
        if (size + count > rows.length) {
            resize(size + count + Math.min(size, Chunk.SLACK));
        }
        copy(first, this, first + count, size - first);
        size += count;
    }

    /** Returns how many entries from one on are vacated, counting no further than {@code limit}. */
    int vacantFrom(int first, int limit) {
        int count = 0;
        while (count < limit && first + count < size && rows[first + count] == null) {
            count++;
        }
        return count;
    }

    void set(int entry, Row row) {
        boolean leaf = row.kind.isLeaf();
        rows[entry] = row;
        paths[entry] = leaf ? row.state : null;
        geometries[entry] = leaf ? row.geometry() : null;
        slots[entry] = NO_SLOT;
        guarded[entry] = row.guarded;
        restless[entry] = leaf && row.isAnimated();
        row.entry = (short) entry;
        row.state.entryCount += leaf ? 1 : 0;
        sight.set(entry, row);
        members.clear(entry, entry + 1);
        setBody(entry, Bodies.NONE);
        if (turns != null) {
            turns.clear(entry);
        }
    }

    void vacate(Row row) {
        int entry = find(row);
        rows[entry] = null;
        members.leave(paths[entry]);
        row.state.entryCount -= row.kind.isLeaf() ? 1 : 0;
    }

    /** Sets an entry's turn, and its own box in the space of its matrix. */
    void measure(int entry, Matrix4d scratch) {
        Row row = row(entry);
        Geometry geometry = geometries[entry];
        if (requireNonNull(row.parent).kind == RowKind.BILLBOARD) {
            turns().measure(entry, row, row.inBody(scratch), boxes);
        } else if (geometry == null) {
            boxes.measureLive(entry, row, row.parent.world(scratch));
        } else if (!guarded[entry]) {
            boxes.measure(entry, geometry.getBoundingBox(), row.inBody(scratch), geometry.isCullingActive());
        } else if (row.isVisitedOnlyInView()) {
            // A write to the arrays is reported only if the box has been read since the last.
            geometry.getBoundingBox();
            boxes.measureLive(entry, row, requireNonNull(row.parent).world(scratch));
        } else {
            boxes.measure(entry, geometry.getBoundingBox(), row.world(scratch), false);
        }
    }

    /** Returns where a row is. Entries shift without telling their rows, which remember only where they were last. */
    int find(Row row) {
        for (int step = 0; row.entry >= size || rows[row.entry] != row; step++) {
            int last = Math.min(row.entry, size - 1);
            if (last - step >= 0 && rows[last - step] == row) {
                row.entry = (short) (last - step);
            } else if (last + step < size && rows[last + step] == row) {
                row.entry = (short) (last + step);
            } else if (step > size) {
                throw new IllegalStateException(row.node + " is not in its chunk");
            }
        }
        return row.entry;
    }

    /** Moves the entries from {@code first} on to the end of {@code dest}. */
    void moveTail(int first, Entries dest) {
        int count = size - first;
        dest.openGap(dest.size, count);
        copy(first, dest, dest.size - count, count);
        Arrays.fill(dest.slots, dest.size - count, dest.size, NO_SLOT);
        for (int entry = first; entry < size; entry++) {
            members.leave(paths[entry]);
        }
        truncate(first);
    }

    /** Closes the gaps that vacated entries left. */
    void compact() {
        int kept = 0;
        for (int from = 0, to = 0; from < size; from = ++to) {
            while (to < size && rows[to] != null) {
                to++;
            }
            if (kept < from) {
                copy(from, this, kept, to - from);
            }
            kept += to - from;
        }
        truncate(kept);
    }

    private void truncate(int newSize) {
        Arrays.fill(rows, newSize, size, null);
        Arrays.fill(paths, newSize, size, null);
        Arrays.fill(geometries, newSize, size, null);
        members.clear(newSize, size);
        size = newSize;
    }

    private void copy(int from, Entries dest, int to, int count) {
        System.arraycopy(rows, from, dest.rows, to, count);
        System.arraycopy(paths, from, dest.paths, to, count);
        System.arraycopy(geometries, from, dest.geometries, to, count);
        System.arraycopy(slots, from, dest.slots, to, count);
        System.arraycopy(guarded, from, dest.guarded, to, count);
        System.arraycopy(restless, from, dest.restless, to, count);
        boxes.copy(from, dest.boxes, to, count);
        sight.copy(from, dest.sight, to, count);
        if (dest == this) {
            members.shift(from, to, count);
        }
        if (mayHaveBodies() || dest.mayHaveBodies()) {
            System.arraycopy(bodies(), from, dest.bodies(), to, count);
        }
        if (turns != null || dest.turns != null) {
            turns().copy(from, dest.turns(), to, count);
        }
    }

    private int[] bodies() {
        if (!mayHaveBodies()) {
            bodies = new int[rows.length];
        }
        return bodies;
    }

    private Turns turns() {
        if (turns == null) {
            turns = new Turns();
            turns.resize(rows.length);
        }
        return turns;
    }

    private void resize(int capacity) {
        rows = Arrays.copyOf(rows, capacity);
        paths = Arrays.copyOf(paths, capacity);
        geometries = Arrays.copyOf(geometries, capacity);
        slots = Arrays.copyOf(slots, capacity);
        guarded = Arrays.copyOf(guarded, capacity);
        restless = Arrays.copyOf(restless, capacity);
        bodies = mayHaveBodies() ? Arrays.copyOf(bodies, capacity) : bodies;
        sight.resize(capacity);
        members.resize(capacity);
        boxes.resize(capacity);
        if (turns != null) {
            turns.resize(capacity);
        }
    }

    /** Reads what visiting some live entries will need. Each loop follows the references that the last has fetched. */
    int prefetchLive(int first, int wanted) {
        int read = 0;
        for (int rest = wanted; rest != 0; rest &= rest - 1) {
            read += row(first + Integer.numberOfTrailingZeros(rest)).index;
        }
        for (int rest = wanted; rest != 0; rest &= rest - 1) {
            read += row(first + Integer.numberOfTrailingZeros(rest)).node.getNodeMask();
        }
        for (int rest = wanted; rest != 0; rest &= rest - 1) {
            int entry = first + Integer.numberOfTrailingZeros(rest);
            Node node = row(entry).node;
            read += node.getCullCallbacks().size();
            if (node instanceof MatrixTransform transform && transform.getNumChildren() > 0) {
                read += Prefetch.matrix(transform.getMatrix())
                        + (guarded[entry] ? 0 : transform.getChild(0).getNodeMask());
            }
        }
        return read;
    }
}
