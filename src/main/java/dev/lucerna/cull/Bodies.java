package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.BoxView;
import dev.lucerna.math.RowMajor;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The transforms of a recording that keep moving while nothing below them changes, such as vehicles. The entries and
 * gauges of a body are kept in its own space, so a move stores one matrix, however many parts and levels it carries.
 * Each entry has the same loose box, a <em>pen</em> around the whole body, which moves only when the body leaves it.
 */
final class Bodies {
    static final int NONE = 0;

    private static final Matrix4dc IDENTITY = new Matrix4d();

    private static final int RADIUS = 0;
    private static final int STRETCH = 1;
    private static final int STRIDE = 2;

    /** From each body's space to the recording's. */
    final Matrices matrices = new Matrices();

    private final Boxes shapes = new Boxes(0);
    private final Boxes pens = new Boxes(0);
    private final Numbering numbering = new Numbering();
    private double[] values = {};
    private @Nullable Row[] firstEntries = {};

    /** Whether any has been mirrored, flat or projected. Threads may set it at once. */
    private boolean anyOdd;

    Bodies() {
        numbering.take();
    }

    /** Returns the number of a new body, which is to be given its shape and then moved. */
    int add() {
        int body = numbering.take();
        fit();
        return body;
    }

    void remove(int body) {
        firstEntries[body] = null;
        numbering.giveBack(body);
        fit();
    }

    /** Takes what a body's pens have to hold: all within {@code radius} of a box in its own space. */
    void setShape(int body, Row firstEntry, BoxView box, double radius) {
        firstEntries[body] = firstEntry;
        shapes.measure(body, box, IDENTITY, true);
        values[body * STRIDE + RADIUS] = radius;
        pens.clear(body);
    }

    /** Lets a body follow its row's transform. Threads may move different bodies at once. */
    void move(Row row, Matrix4d scratch, TouchedChunks touched) {
        int body = row.body();
        Matrix4dc matrix = row.follow(scratch);
        int at = body * STRIDE;
        double stretch = RowMajor.largestStretch(matrix);
        matrices.set(body, matrix);
        values[at + STRETCH] = Gauges.ifEven(stretch, matrix);
        if (matrices.handedness(body) != 1) {
            anyOdd = true;
        }
        if (pens.keepAround(body, shapes, matrix, values[at + RADIUS] * stretch)) {
            handOutPen(body, touched);
        }
    }

    /** Returns by how much a body's matrix stretches all directions, or NaN if not alike. */
    double stretch(int body) {
        return values[body * STRIDE + STRETCH];
    }

    /** Returns true only if the {@link Space#handedness} of all is 1. */
    boolean areAllRightHanded() {
        return !anyOdd;
    }

    /** A body's entries follow one another, and may reach into later chunks. */
    private void handOutPen(int body, TouchedChunks touched) {
        Row first = requireNonNull(firstEntries[body]);
        Chunk chunk = requireNonNull(first.chunk);
        for (int entry = chunk.entries.find(first); chunk != null && chunk.entries.body(entry) == body; ) {
            if (chunk.moves.pen(entry, pens)) {
                touched.add(chunk);
            }
            if (++entry == chunk.size()) {
                chunk = chunk.next;
                entry = 0;
            }
        }
    }

    private void fit() {
        int length = numbering.fit(firstEntries.length);
        if (length != firstEntries.length) {
            firstEntries = Arrays.copyOf(firstEntries, length);
            values = Arrays.copyOf(values, length * STRIDE);
            matrices.resize(length);
            shapes.resize(length);
            pens.resize(length);
        }
    }
}
