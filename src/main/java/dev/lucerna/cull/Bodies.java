package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.RowMajor;
import dev.lucerna.math.SphereView;
import java.util.Arrays;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The transforms of a recording that keep moving while nothing below them changes, such as vehicles. The entries and
 * gauges of a body are kept in its own space, so a move stores one matrix, however many parts and levels it carries.
 * Each entry has the same loose box, a <em>pen</em> around the whole body, which moves only when the body leaves it.
 */
final class Bodies {
    static final int NONE = 0;

    /** The half size of a new pen, and the most that it may come to be, in radii of the body. */
    private static final double PEN = 1.5;

    private static final double LARGEST_PEN = 8;

    /** Each body's values start with the centre of a ball around it, in its own space. */
    private static final int RADIUS = 3;

    private static final int STRETCH = 4;
    private static final int STRIDE = 5;

    /** From each body's space to the recording's. */
    final Matrices matrices = new Matrices();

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

    void setShape(int body, Row firstEntry, SphereView ball) {
        int at = body * STRIDE;
        firstEntries[body] = firstEntry;
        values[at] = ball.center().x();
        values[at + 1] = ball.center().y();
        values[at + 2] = ball.center().z();
        values[at + RADIUS] = ball.radius();
        pens.clear(body);
    }

    /** Takes a body's new matrix. Threads may move different bodies at once. */
    void move(int body, Matrix4dc matrix, TouchedChunks touched) {
        int at = body * STRIDE;
        double stretch = RowMajor.largestStretch(matrix);
        matrices.set(body, matrix);
        values[at + STRETCH] = Gauges.ifEven(stretch, matrix);
        if (matrices.handedness(body) != 1) {
            anyOdd = true;
        }
        double x = values[at];
        double y = values[at + 1];
        double z = values[at + 2];
        double radius = values[at + RADIUS] * stretch;
        if (!pens.isCubeAround(body, matrix, x, y, z, radius, LARGEST_PEN * radius)) {
            pens.setCube(body, matrix, x, y, z, PEN * radius);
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
            pens.resize(length);
        }
    }
}
