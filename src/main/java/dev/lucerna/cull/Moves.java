package dev.lucerna.cull;

import dev.lucerna.internal.Prefetch;
import dev.lucerna.internal.SharedLoop;
import dev.lucerna.scene.MatrixTransform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Lets the rows of one recording follow their transforms. That writes only to each one's own rows and entries, so
 * threads share it; what the chunks make of it is left to the caller's thread. Most moves are listed and followed in
 * the cull, but a body, or a row with no transform below it, may be refreshed as it moves.
 */
final class Moves {
    /** A transform that moves at least this many otherwise still entries becomes a {@link RowKind#CARRIER}. */
    private static final int CARRIER_LOAD = 32;

    final MovedRows moved = new MovedRows();

    private final Gauges gauges;
    private final Bodies bodies;
    private final BodyBuilder builder;
    private final TouchedChunks touched;
    private final List<Row> overloaded = new ArrayList<>();
    private final SharedLoop loop = new SharedLoop(Follower::new);
    private final Matrix4d scratch = new Matrix4d();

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
                    refresh(moved.light(i), world, false);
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

    Moves(Gauges gauges, Bodies bodies, BodyBuilder builder, TouchedChunks touched) {
        this.gauges = gauges;
        this.bodies = bodies;
        this.builder = builder;
        this.touched = touched;
    }

    /**
     * Deals with a move between frames, as threads may at once for different rows.
     *
     * @return false if the row must still be added to the {@link #moved} ones
     */
    boolean take(Row row, Matrix4d world) {
        boolean body = row.isBody();
        if ((row.holdsTransforms() && !body) || moved.contains(row.outerFrame())) {
            return moved.mark(row);
        }
        if (body) {
            bodies.move(row, world, touched);
        } else if (!row.kind.isLeaf() || row.mayBecomeBody()) {
            refresh(row, world, false);
        } else {
            place(row, row.world(world));
        }
        return true;
    }

    /** Brings matrices and boxes up to date in settled chunks, and gives what is dear to move recordings of its own. */
    void follow(Recorder recorder) {
        for (Row row = moved.takeHeavy(); row != null; row = moved.takeHeavy()) {
            refresh(row, scratch, true);
        }
        if (moved.lightCount() > 0) {
            loop.run(moved.lightCount(), moved.rowsInAPiece());
        }
        touched.finish(scratch);
        builder.screen(moved);
        while (!overloaded.isEmpty()) {
            Row row = overloaded.remove(overloaded.size() - 1);
            if (row.isGuardedBranch()) {
                recorder.reconsider(row);
            } else if (!row.discarded) {
                recorder.recordAgain(row, row.kind == RowKind.LEVELS ? RowKind.LIVE : RowKind.CARRIER);
            }
        }
        moved.endRound();
    }

    /** Lets go of the rows. */
    void clear() {
        moved.clear();
        overloaded.clear();
        builder.clear();
    }

    /**
     * Refreshes a transform's row and those below it, apart from the light limbs if they are to be dealt out. A
     * <em>limb</em> moves by itself. This is a loop because a recursion keeps the JIT compiler busy for longer.
     */
    private void refresh(Row top, Matrix4d world, boolean dealingOut) {
        int load = 0;
        boolean inLimb = false;
        Row afterLimb = null;
        for (Row row = top; row != null; ) {
            if (!inLimb || row == afterLimb) {
                inLimb = row != top && isLimb(row);
                afterLimb = inLimb ? row.nextBeside(top) : null;
            }
            if (dealingOut && row != top && isLimb(row) && !MovedRows.isHeavy(row)) {
                moved.addLimb(row);
                row = row.nextBeside(top);
            } else if (row.isBody()) {
                bodies.move(row, world, touched);
                load += inLimb ? 0 : 1;
                row = row.nextBeside(top);
            } else if (isDearToMove(row, top)) {
                overload(row);
                load += inLimb ? 0 : 1;
                row = row.nextBeside(top);
            } else {
                place(row, row.follow(world));
                load += inLimb || row.chunk == null ? 0 : 1;
                if (row.mayBecomeBody() && row != top && isLimb(row)) {
                    builder.countMove(row);
                }
                row = row.next(top);
            }
        }
        if (load >= CARRIER_LOAD) {
            overload(top);
        } else if (top.mayBecomeBody()) {
            builder.countMove(top);
        }
    }

    private boolean isLimb(Row row) {
        return row.kind.isPlaced() && (moved.contains(row) || row.isAnimated());
    }

    /**
     * All the rows of a guarded branch or of sizeable levels would follow each move, so they become one live row unless
     * they may soon be in a body.
     */
    private boolean isDearToMove(Row row, Row top) {
        return row.isGuardedBranch()
                ? row != top || !builder.awaits(top)
                : row.kind == RowKind.LEVELS && gauges.hasSizeableLevel(row.number) && !builder.awaits(top);
    }

    /** Gives a row's entry or gauge its new matrix. */
    private void place(Row row, Matrix4dc matrix) {
        Chunk chunk = row.chunk;
        if (row.kind == RowKind.LEVELS) {
            gauges.place(row, matrix);
        } else if (chunk != null && chunk.moves.move(row, matrix)) {
            touched.add(chunk);
        }
    }

    private synchronized void overload(Row row) {
        if (!row.overloaded) {
            row.overloaded = true;
            overloaded.add(row);
        }
    }
}
