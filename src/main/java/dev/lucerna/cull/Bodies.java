package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.BoxView;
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

    /** How much room a new pen leaves on each side, as a share of the sum of the body's half sizes. */
    private static final double LEEWAY = 1.0 / 3;

    private static final Matrix4dc IDENTITY = new Matrix4d();

    /** From each body's space to the recording's. */
    final Matrices matrices = new Matrices();

    final Boxes pens = new Boxes(0);

    /** Around each body's entries, in its own space. */
    private final Boxes shapes = new Boxes(0);

    private final Numbering numbering = new Numbering();
    private double[] stretches = {};
    private @Nullable Row[] firstEntries = {};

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

    void setShape(int body, Row firstEntry, BoxView shape) {
        firstEntries[body] = firstEntry;
        shapes.measure(body, shape, IDENTITY, true);
        pens.clear(body);
    }

    /** Takes a body's new matrix, and returns whether it has a new pen. Threads may move different bodies at once. */
    boolean move(int body, Matrix4dc matrix) {
        matrices.set(body, matrix);
        stretches[body] = Gauges.evenStretch(matrix);
        return pens.keepAround(body, shapes, matrix, LEEWAY);
    }

    Row firstEntry(int body) {
        return requireNonNull(firstEntries[body]);
    }

    /** Returns the {@link Gauges#evenStretch} of a body's matrix. */
    double stretch(int body) {
        return stretches[body];
    }

    private void fit() {
        int length = numbering.fit(firstEntries.length);
        if (length != firstEntries.length) {
            firstEntries = Arrays.copyOf(firstEntries, length);
            stretches = Arrays.copyOf(stretches, length);
            matrices.resize(length);
            shapes.resize(length);
            pens.resize(length);
        }
    }
}
