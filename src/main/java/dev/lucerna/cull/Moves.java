package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Prefetch;
import dev.lucerna.internal.SharedLoop;
import dev.lucerna.scene.Extents;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.NodeObserver;
import java.util.ArrayList;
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
    /** A transform with more nodes below it is too much for one thread, so the moving ones among them are dealt out. */
    private static final int MOST_NODES_FOR_A_THREAD = 2048;

    /** A transform that moves at least this many otherwise still entries becomes a {@link RowKind#CARRIER}. */
    private static final int CARRIER_LOAD = 32;

    private final ChunkList chunks;
    private final Gauges gauges;
    private final List<Chunk> touched = new ArrayList<>();
    private final List<Row> carriers = new ArrayList<>();
    private final MovedRows light = new MovedRows();
    private final List<Row> heavy = new ArrayList<>();
    private final SharedLoop loop = new SharedLoop(Follower::new);
    private final Matrix4d scratch = new Matrix4d();

    /** The light rows from this one on are parts of heavy ones, whose own moves have been followed. */
    private int firstPart;

    /** What {@link Row#movedIn} is for the rows that have moved and are yet to be followed. */
    private int round = 1;

    private final class Follower implements SharedLoop.Body {
        private final Matrix4d world = new Matrix4d();
        private final Prefetch prefetch = new Prefetch();

        @Override
        public void run(int from, int to) {
            for (int i = from; i < to; i++) {
                if ((i - from) % Prefetch.BUNCH == 0) {
                    prefetch(i, Math.min(i + Prefetch.BUNCH, to));
                }
                if (i >= firstPart || unlist(light.get(i))) {
                    refresh(light.get(i), world, false);
                }
            }
        }

        /** Each follows the references that the last has fetched. */
        private void prefetch(int from, int to) {
            int read = 0;
            for (int i = from; i < to; i++) {
                read += light.get(i).movedIn;
            }
            for (int i = from; i < to; i++) {
                if (light.get(i).node instanceof MatrixTransform transform) {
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
        return light.count() == 0 && heavy.isEmpty();
    }

    /** Takes note that a transform has moved. One that lies right inside another such is refreshed with that. */
    void add(Row row) {
        row.movedIn = round;
        if (!row.listed && !hasMoved(row.outerFrame())) {
            row.listed = true;
            if (isHeavy(row)) {
                heavy.add(row);
            } else {
                light.add(row);
            }
        }
    }

    /**
     * Deals with a move between frames, as threads may at once for different rows.
     *
     * @return false if the row must still be {@link #add added}
     */
    boolean take(Row row, Matrix4d world) {
        boolean withOuter = hasMoved(row.outerFrame());
        if (withOuter || row.holdsTransforms()) {
            row.movedIn = round;
            return withOuter;
        }
        refresh(row, world, false);
        return true;
    }

    /** Brings matrices and boxes up to date in settled chunks, and gives loaded transforms recordings of their own. */
    void follow(Recorder recorder) {
        firstPart = light.count();
        while (!heavy.isEmpty()) {
            Row row = heavy.remove(heavy.size() - 1);
            if (unlist(row)) {
                refresh(row, scratch, true);
            }
        }
        if (light.count() > 0) {
            loop.run(light.count(), light.rowsInAPiece());
        }
        finish();
        while (!carriers.isEmpty()) {
            Row row = carriers.remove(carriers.size() - 1);
            if (!row.discarded) {
                recorder.recordAgain(row, RowKind.CARRIER);
            }
        }
        light.endFrame();
        round++;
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
        light.clear();
        heavy.clear();
        carriers.clear();
    }

    /** Refreshes a transform's row and all below it, but for the light parts that move if it is {@code dividing}. */
    private void refresh(Row row, Matrix4d world, boolean dividing) {
        Matrix4dc matrix = row.move(world);
        if (row.chunk != null) {
            place(row, row.chunk, matrix);
        } else if (carry(row, matrix, world, dividing) >= CARRIER_LOAD && !row.overloaded) {
            row.overloaded = true;
            addTo(carriers, row);
        }
    }

    /** Gives a row its new matrix, which may be {@code world}. Returns how many entries moved only because of it. */
    private int carry(Row row, Matrix4dc matrix, Matrix4d world, boolean dividing) {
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
            boolean moving = placed && (hasMoved(child) || NodeObserver.hasMotion(child.node));
            if (dividing && moving && !isHeavy(child)) {
                light.add(child);
                continue;
            }
            // A matrix with a transform below it is its row's own, so writing to the scratch leaves it standing.
            int below = carry(child, placed ? child.move(world) : matrix, world, dividing);
            carried += moving ? 0 : below;
        }
        return carried;
    }

    private void place(Row entry, Chunk chunk, Matrix4dc matrix) {
        if (chunk.moves.move(entry, matrix)) {
            addTo(touched, chunk);
        }
    }

    /** Takes note that a listed row's turn has come, and returns whether nothing else will refresh it. */
    private boolean unlist(Row row) {
        row.listed = false;
        Row above = row.outerFrame();
        while (above != null && !hasMoved(above)) {
            above = above.outerFrame();
        }
        return above == null && !row.discarded;
    }

    private boolean hasMoved(@Nullable Row row) {
        return row != null && row.movedIn == round;
    }

    private static boolean isHeavy(Row row) {
        return Extents.paths(row.node) > MOST_NODES_FOR_A_THREAD;
    }

    private synchronized <T> void addTo(List<T> list, T item) {
        list.add(item);
    }
}
