package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Prefetch;
import dev.lucerna.internal.SharedLoop;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.NodeObserver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The transforms of one recording that have moved since the last frame. Following them writes only to each one's own
 * rows and entries, so threads share it; what the chunks make of that is left to the caller's thread. Most are
 * listed and followed in the cull, but a row with no transform below it may be refreshed as it moves.
 */
final class Moves {
    private static final int PIECE = 128;

    /** A transform that moves at least this many otherwise still entries becomes a {@link RowKind#CARRIER}. */
    private static final int CARRIER_LOAD = 32;

    private final ChunkList chunks;
    private final Gauges gauges;
    private final List<Chunk> touched = new ArrayList<>();
    private final List<Row> carriers = new ArrayList<>();
    private final SharedLoop loop = new SharedLoop(PIECE, Follower::new);
    private final Matrix4d scratch = new Matrix4d();

    /** Beyond {@link #count} it holds those of the last frame, since storing a reference costs more than comparing. */
    private @Nullable Row[] rows = {};

    private int count;
    private int countBefore;

    /** What {@link Row#movedIn} is for the rows that are listed. */
    private int round = 1;

    private final class Follower implements SharedLoop.Body {
        private final Matrix4d world = new Matrix4d();
        private final Prefetch prefetch = new Prefetch();

        @Override
        public void run(int from, int to) {
            for (int i = from; i < to; i++) {
                if (i % Prefetch.BUNCH == 0) {
                    prefetch(i, Math.min(i + Prefetch.BUNCH, to));
                }
                Row row = row(i);
                if (!row.discarded && !hasMovedAncestor(row)) {
                    refresh(row, world);
                }
            }
        }

        /** Each follows the references that the last has fetched. */
        private void prefetch(int from, int to) {
            int read = 0;
            for (int i = from; i < to; i++) {
                read += row(i).movedIn;
            }
            for (int i = from; i < to; i++) {
                if (row(i).node instanceof MatrixTransform transform) {
                    read += Prefetch.matrix(transform.getMatrix());
                }
            }
            prefetch.keep(read);
        }
    }

    Moves(ChunkList chunks, Gauges gauges) {
        this.chunks = chunks;
        this.gauges = gauges;
    }

    boolean isEmpty() {
        return count == 0;
    }

    void add(Row row) {
        if (row.movedIn == round) {
            return;
        }
        row.movedIn = round;
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, count + count / 2 + 1);
        }
        if (rows[count] != row) {
            rows[count] = row;
        }
        count++;
    }

    /** Brings matrices and boxes up to date in settled chunks, and gives heavy transforms recordings of their own. */
    void follow(Recorder recorder) {
        if (count > 0) {
            loop.run(count);
        }
        finish();
        while (!carriers.isEmpty()) {
            Row row = carriers.remove(carriers.size() - 1);
            if (!row.discarded) {
                recorder.recordAgain(row, RowKind.CARRIER);
            }
        }
        Arrays.fill(rows, Math.min(count, countBefore), countBefore, null);
        countBefore = count;
        count = 0;
        round++;
    }

    /** Refreshes a transform's row and all below it. Threads may do so at once for rows that lie apart. */
    void refresh(Row row, Matrix4d world) {
        Matrix4dc matrix = row.move(world);
        if (row.chunk != null) {
            place(row, row.chunk, matrix);
        } else if (carry(row, matrix, world) >= CARRIER_LOAD && !row.overloaded) {
            row.overloaded = true;
            addTo(carriers, row);
        }
    }

    /** Takes note that an entry has changed shape. */
    void reshape(Row row) {
        if (requireNonNull(row.chunk).moves.reshape(row)) {
            touched.add(row.chunk);
        }
    }

    /** Lets the chunks take in what has been placed or reshaped. It must come before their rows change. */
    void finish() {
        while (!touched.isEmpty()) {
            Chunk chunk = touched.remove(touched.size() - 1);
            chunk.moves.finish(scratch);
            chunks.extentChanged(chunk);
        }
    }

    /** Lets go of the rows. */
    void clear() {
        rows = new Row[0];
        count = 0;
        countBefore = 0;
        carriers.clear();
    }

    /** Gives a row its new matrix, which may be {@code world}. Returns how many entries moved only because of it. */
    private int carry(Row row, Matrix4dc matrix, Matrix4d world) {
        if (row.chunk != null) {
            place(row, row.chunk, matrix);
            return 1;
        }
        if (row.kind == RowKind.LEVELS) {
            gauges.place(row.gauge, matrix);
        }
        int carried = 0;
        for (Row child : row.children) {
            boolean placed = child.kind.isPlaced();
            // A matrix with a transform below it is its row's own, so writing to the scratch leaves it standing.
            int below = carry(child, placed ? child.move(world) : matrix, world);
            carried += placed && (child.movedIn == round || NodeObserver.hasMotion(child.node)) ? 0 : below;
        }
        return carried;
    }

    private void place(Row entry, Chunk chunk, Matrix4dc matrix) {
        if (chunk.moves.move(entry, matrix)) {
            addTo(touched, chunk);
        }
    }

    private Row row(int index) {
        return requireNonNull(rows[index]);
    }

    private boolean hasMovedAncestor(Row row) {
        for (Row above = row.outerFrame(); above != null; above = above.outerFrame()) {
            if (above.movedIn == round) {
                return true;
            }
        }
        return false;
    }

    private synchronized <T> void addTo(List<T> list, T item) {
        list.add(item);
    }
}
