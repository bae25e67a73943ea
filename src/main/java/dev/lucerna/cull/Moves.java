package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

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
 * the cull, but a row with no transform below it may be refreshed as it moves.
 */
final class Moves {
    /** A transform that moves at least this many otherwise still entries becomes a {@link RowKind#CARRIER}. */
    private static final int CARRIER_LOAD = 32;

    /** In a smaller recording, baking what moves takes fewer calls than bodies would. */
    private static final int FEWEST_ENTRIES_FOR_BODIES = 256;

    final MovedRows moved = new MovedRows();

    private final ChunkList chunks;
    private final Gauges gauges;
    private final Bodies bodies;
    private final BodyBuilder builder;
    private final List<Row> pastProbation = new ArrayList<>();
    private final List<Chunk> touched = new ArrayList<>();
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

    Moves(ChunkList chunks, Gauges gauges, Bodies bodies) {
        this.chunks = chunks;
        this.gauges = gauges;
        this.bodies = bodies;
        builder = new BodyBuilder(bodies, gauges);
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
            moveBody(row, world);
        } else if (row.chunk == null) {
            refresh(row, world, false);
        } else {
            place(row, row.follow(world));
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
        finish();
        buildBodies();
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

    /** Ends the bodies in which there is more to do than to hide and show. It must come before their rows change. */
    void dissolveEditedBodies(Agenda agenda) {
        for (int i = 0; i < agenda.size(); i++) {
            Row row = agenda.get(i);
            if (row.changesShape() && !row.discarded && row.body() != Bodies.NONE) {
                Row top = builder.dissolve(row);
                // A part that has moved is likely to go on doing so.
                top.probation = row != top && moved.contains(row) ? 0 : BodyBuilder.PROBATION;
                refresh(top, scratch, false);
            }
        }
        finish();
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
        overloaded.clear();
        pastProbation.clear();
    }

    /**
     * Refreshes a transform's row and those below it, apart from the light limbs if they are to be dealt out. A
     * <em>limb</em> moves by itself. This is a loop because a recursion keeps the JIT compiler busy for longer.
     */
    private void refresh(Row top, Matrix4d world, boolean dealingOut) {
        boolean patient = top.mayBecomeBody() && chunks.size() >= FEWEST_ENTRIES_FOR_BODIES;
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
                moveBody(row, world);
                load += inLimb ? 0 : 1;
                row = row.nextBeside(top);
            } else if (isDearToMove(row, patient)) {
                overload(row);
                load += inLimb ? 0 : 1;
                row = row.nextBeside(top);
            } else {
                place(row, row.follow(world));
                load += inLimb || row.chunk == null ? 0 : 1;
                if (row.mayBecomeBody() && (row == top || isLimb(row)) && --row.probation == 0) {
                    addTo(pastProbation, row);
                }
                row = row.next(top);
            }
        }
        if (load >= CARRIER_LOAD && !patient) {
            overload(top);
        }
    }

    private boolean isLimb(Row row) {
        return row.kind.isPlaced() && (moved.contains(row) || row.isAnimated());
    }

    /** All the rows of a guarded branch or of sizeable levels would follow each move, so they become one live row. */
    private boolean isDearToMove(Row row, boolean patient) {
        return row.isGuardedBranch() || (!patient && row.kind == RowKind.LEVELS && gauges.hasSizeableLevel(row.number));
    }

    /** Gives a row's entry or gauge its new matrix. */
    private void place(Row row, Matrix4dc matrix) {
        Chunk chunk = row.chunk;
        if (row.kind == RowKind.LEVELS) {
            gauges.place(row, matrix);
        } else if (chunk != null && chunk.moves.move(row, matrix)) {
            addTo(touched, chunk);
        }
    }

    private void moveBody(Row row, Matrix4d world) {
        int body = row.body();
        if (!bodies.move(body, row.follow(world))) {
            return;
        }
        Row first = bodies.firstEntry(body);
        Chunk chunk = requireNonNull(first.chunk);
        for (int entry = chunk.entries.find(first); chunk != null && chunk.entries.body(entry) == body; ) {
            if (chunk.moves.pen(entry, bodies.pens)) {
                addTo(touched, chunk);
            }
            if (++entry == chunk.size()) {
                chunk = chunk.next;
                entry = 0;
            }
        }
    }

    private void buildBodies() {
        for (int i = 0; i < pastProbation.size() && chunks.size() >= FEWEST_ENTRIES_FOR_BODIES; i++) {
            Row row = pastProbation.get(i);
            if (!row.overloaded && builder.suits(row)) {
                builder.build(row, scratch);
                moveBody(row, scratch);
            }
        }
        pastProbation.clear();
        finish();
    }

    private void overload(Row row) {
        if (!row.overloaded) {
            row.overloaded = true;
            addTo(overloaded, row);
        }
    }

    private synchronized <T> void addTo(List<T> list, T item) {
        list.add(item);
    }
}
