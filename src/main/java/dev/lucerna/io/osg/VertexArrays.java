package dev.lucerna.io.osg;

import dev.lucerna.data.VertexArray;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Makes vertex arrays of any width, and variants of them. A variant keeps the name and the precision. */
final class VertexArrays {
    private VertexArrays() {}

    static VertexArray of(int components, double[] numbers, boolean keepDoubles) {
        if (!keepDoubles) {
            var floats = new float[numbers.length];
            for (int i = 0; i < floats.length; i++) {
                floats[i] = (float) numbers[i];
            }
            return VertexArray.of(components, FloatBuffer.wrap(floats));
        }
        return VertexArray.of(components, DoubleBuffer.wrap(numbers));
    }

    /** Maps whole numbers to the range from -1 or 0 to 1. */
    static VertexArray normalized(VertexArray source, long unit) {
        double[] numbers = source.toDoubleArray();
        Arrays.setAll(numbers, i -> Math.max(-1, numbers[i] / (double) unit));
        return Draft.describe(of(source.components(), numbers, false), source);
    }

    /** Changes the width as OpenGL does: z is 0 and w is 1 unless given, and a position is divided by its w. */
    static VertexArray widened(VertexArray source, int components, boolean position) {
        int given = source.components();
        double[] old = source.toDoubleArray();
        var numbers = new double[Math.multiplyExact(source.size(), components)];
        Arrays.setAll(numbers, i -> {
            int start = i / components * given;
            int component = i % components;
            double missing = component == 3 ? 1 : 0;
            return (component < given ? old[start + component] : missing)
                    / (position && given == 4 ? old[start + 3] : 1);
        });
        return Draft.describe(of(components, numbers, source.hasDoubles()), source);
    }

    /** Picks {@code count} elements by index. */
    static VertexArray gathered(VertexArray source, int count, IntUnaryOperator indexAt) {
        int components = source.components();
        if (source.hasDoubles()) {
            double[] exact = source.toDoubleArray();
            var numbers = new double[Math.multiplyExact(count, components)];
            Arrays.setAll(numbers, i -> exact[indexAt.applyAsInt(i / components) * components + i % components]);
            return Draft.describe(of(components, numbers, true), source);
        }
        var numbers = new float[Math.multiplyExact(count, components)];
        for (int i = 0; i < count; i++) {
            source.get(indexAt.applyAsInt(i), 1, numbers, i * components);
        }
        return Draft.describe(VertexArray.of(components, FloatBuffer.wrap(numbers)), source);
    }
}
