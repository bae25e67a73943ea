package dev.lucerna.cull;

import dev.lucerna.math.RowMajor;
import dev.lucerna.scene.ReferenceFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * The numbered things of one kind, lights or clip planes, that hold for a whole stage, each with the matrix from its
 * own space to the eye's. The last to claim a number has it.
 */
public final class Placements<T> {
    private final List<@Nullable T> placed;
    private final Matrix4d[] modelViews;

    Placements(int count) {
        placed = new ArrayList<>(Collections.<@Nullable T>nCopies(count, null));
        modelViews = Stream.generate(Matrix4d::new).limit(count).toArray(Matrix4d[]::new);
    }

    /** Returns what has a number, or null if nothing claimed it in this frame. */
    public @Nullable T get(int number) {
        return placed.get(number);
    }

    public Matrix4dc modelView(int number) {
        return modelViews[number];
    }

    /** Returns a word with a bit for each number that is claimed. */
    public int numbers() {
        int numbers = 0;
        for (int number = 0; number < modelViews.length; number++) {
            numbers |= placed.get(number) == null ? 0 : 1 << number;
        }
        return numbers;
    }

    void clear() {
        Collections.fill(placed, null);
    }

    /** Claims a number. An absolute frame means eye space. */
    void place(int number, T value, ReferenceFrame frame, Matrix4dc modelView) {
        placed.set(number, value);
        if (frame == ReferenceFrame.ABSOLUTE) {
            modelViews[number].identity();
        } else {
            modelViews[number].set(modelView);
        }
    }

    /** Fills the unclaimed numbers from an enclosing stage. */
    void inherit(Placements<T> outer, Matrix4dc outerEyeToEye) {
        for (int number = 0; number < modelViews.length; number++) {
            if (placed.get(number) == null) {
                placed.set(number, outer.placed.get(number));
                RowMajor.multiply(outer.modelViews[number], outerEyeToEye, modelViews[number]);
            }
        }
    }
}
