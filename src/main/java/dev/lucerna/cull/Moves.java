package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Prefetch;
import dev.lucerna.internal.SharedLoop;
import dev.lucerna.scene.MatrixTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Lets the rows of one recording follow their transforms. That writes only to each one's own rows and entries, so
 * threads share it; what the chunks make of it is left to the caller's thread. Most moves are listed and followed in
 * the cull, but a row with no transform below it may be refreshed as it moves.
 */
final class Moves {
    /** A transform that moves at least this many shown, otherwise still entries becomes a {@link RowKind#CARRIER}. */
    private static final int CARRIER_LOAD = 48;

    final MovedRows moved = new MovedRows();

    private final ChunkList chunks;
    private final Gates gates;
    private final List<Chunk> touched = new ArrayList<>();
    private final List<Row> carriers = new ArrayList<>();
    private final SharedLoop loop = new SharedLoop(Follower::new);
    private final Matrix4d scratch = new Matrix4d();
    private final Consumer<Row> catchingUp = this::catchUp;

    /** Which of the rows below one are refreshed with it. */
    private enum Reach {
        ALL,

        /** Hidden levels and choices may be {@link Laggards}. */
        SHOWN,

        /** Those may, and the light limbs that move are left to the threads. */
        TRUNK
    }

    private final class Follower implements SharedLoop.Body {
        private final Matrix4d world = new Matrix4d();
        private final Prefetch prefetch = new Prefetch();

        @Override
        public void run(int from, int to) {
            for (int i = from; i < to; i++) {
                if ((i - from) % Prefetch.BUNCH == 0) {
                    prefetch(i, Math.min(i + Prefetch.BUNCH, to));
                }
                if (moved.takeLight(i)) {
                    refresh(moved.light(i), world, Reach.SHOWN);
                }
            }
        }

        /** Each follows the references that the last has fetched. */
        private void prefetch(int from, int to) {
            int read = 0;
            for (int i = from; i < to; i++) {
                read += moved.light(i).movedIn;
            }
            for (int i = from; i < to; i++) {
                if (moved.light(i).node instanceof MatrixTransform transform) {
                    read += Prefetch.matrix(transform.getMatrix());
                }
            }
            prefetch.keep(read);
        }
    }

    Moves(ChunkList chunks, Gates gates) {
        this.chunks = chunks;
        this.gates = gates;
    }

    /**
     * Deals with a move between frames, as threads may at once for different rows.
     *
     * @return false if the row must still be added to the {@link #moved} ones
     */
    boolean take(Row row, Matrix4d world) {
        if (row.holdsTransforms() || moved.contains(row.outerFrame())) {
            return moved.mark(row);
        }
        if (row.chunk == null) {
            refresh(row, world, Reach.SHOWN);
        } else {
            place(row, row.move(world), Reach.SHOWN);
        }
        return true;
    }

    /** Brings matrices and boxes up to date in settled chunks, and gives loaded transforms recordings of their own. */
    void follow(Recorder recorder) {
        for (Row row = moved.takeHeavy(); row != null; row = moved.takeHeavy()) {
            refresh(row, scratch, Reach.TRUNK);
        }
        if (moved.lightCount() > 0) {
            loop.run(moved.lightCount(), moved.rowsInAPiece());
        }
        finish();
        while (!carriers.isEmpty()) {
            Row row = carriers.remove(carriers.size() - 1);
            if (!row.discarded) {
                recorder.recordAgain(row, RowKind.CARRIER);
            }
        }
        moved.endRound();
    }

    /** Refreshes the {@link Laggards} that a view is about to show. The chunks have yet to {@link #finish}. */
    void reveal(Space space) {
        gates.laggards.release(space, catchingUp);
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
        moved.clear();
        carriers.clear();
    }

    private void catchUp(Row row) {
        refresh(row, scratch, Reach.ALL);
    }

    /** Refreshes a row and those below it. It is a loop because a recursion keeps the JIT compiler busy for longer. */
    private void refresh(Row top, Matrix4d world, Reach reach) {
        Matrix4dc matrix = world;
        Row frame = null;
        int load = 0;
        // What is hidden or moves by itself is no load, up to the row that follows it.
        boolean counting = true;
        Row countedAgain = null;
        for (Row row = top; row != null; ) {
            boolean hidden = row != top && reach != Reach.ALL && row.hasGate() && gates.wasClosed(row.gate);
            boolean moving = row != top && movesByItself(row);
            if ((hidden && gates.laggards.admit(row)) || (moving && reach == Reach.TRUNK && moved.offerLimb(row))) {
                counting |= row == countedAgain;
                row = row.nextBeside(top);
                continue;
            }
            if (counting || row == countedAgain) {
                counting = !hidden && !moving;
                countedAgain = counting ? null : row.nextBeside(top);
            }
            // A matrix with a transform below it is its row's own, so writing to the scratch leaves it standing.
            matrix = row.kind.isPlaced() ? row.move(world) : row.frame == frame ? matrix : row.world(world);
            frame = row.frame;
            place(row, matrix, reach);
            load += counting && row.chunk != null ? 1 : 0;
            row = row.children.length > 0 ? row.children[0] : row.nextBeside(top);
        }
        if (load >= CARRIER_LOAD && reach != Reach.ALL && !top.overloaded) {
            top.overloaded = true;
            addTo(carriers, top);
        }
    }

    private boolean movesByItself(Row row) {
        return row.kind.isPlaced() && (moved.contains(row) || row.isAnimated());
    }

    /** Gives a row's entry or gauge its new matrix. */
    private void place(Row row, Matrix4dc matrix, Reach reach) {
        Chunk chunk = row.chunk;
        if (chunk != null && chunk.moves.move(row, matrix)) {
            addTo(touched, chunk);
        } else if (row.kind == RowKind.LEVELS) {
            gates.gauges.place(row.gauge, matrix);
            if (reach == Reach.ALL) {
                // Its gates may have been looked at while it lagged.
                gates.lookAgain();
            }
        }
    }

    private synchronized <T> void addTo(List<T> list, T item) {
        list.add(item);
    }
}
