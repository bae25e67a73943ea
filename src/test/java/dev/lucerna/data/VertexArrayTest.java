package dev.lucerna.data;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VertexArrayTest {
    /** Keeps a copy from the reported ranges alone, as a context does. */
    private static final class Mirror {
        float[] values = {};
        long seen = -1;

        float[] refresh(VertexArray array) {
            values = Arrays.copyOf(values, array.size() * 3);
            array.reportWritesSince(seen, (source, from, to) -> source.get(from, to - from, values, from * 3));
            seen = array.revision();
            return values;
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void reportedRangesKeepEveryReaderInStep(long seed) {
        var random = new Random(seed);
        var array = new Vec3Array(1, 2, 3);
        List<Mirror> mirrors = List.of(new Mirror(), new Mirror());
        for (int step = 1; step < 1000; step++) {
            int index = random.nextInt(array.size());
            switch (random.nextInt(6)) {
                case 0 -> array.add(step, 1, 2);
                case 1 -> array.set(index, 3, step, 4);
                case 2 -> array.set(index, 1, new float[] {5, 6, step});
                case 3 -> array.resize(1 + random.nextInt(20));
                default ->
                    assertArrayEquals(
                            array.toArray(), mirrors.get(random.nextInt(2)).refresh(array));
            }
        }
    }

    @Test
    void aReaderThatKeepsUpGetsOnlyWhatWasWritten() {
        var array = new Vec3Array(new float[300]);
        var ranges = new ArrayList<String>();
        VertexArray.RangeConsumer reader = (source, from, to) -> ranges.add(from + "-" + to);
        array.reportWritesSince(-1, reader);
        long seen = array.revision();
        array.set(42, 1, 1, 1);
        array.set(40, 1, 1, 1);
        array.reportWritesSince(seen, reader);
        assertEquals(List.of("0-100", "40-43"), ranges);
    }

    @Test
    void doublesSurviveWritesGrowthAndCopying() {
        double far = 2488718.808;
        var array = new Vec3Array(DoubleBuffer.wrap(new double[] {far, 0.1, 0, 9, 9, 9, 8, 8, 8}));
        array.set(1, 1, new float[] {1, 2, 3});
        array.resize(2);
        array.resize(3);
        array.add(0, 0, -far);
        assertEquals((float) far, array.get(0, 0));
        assertArrayEquals(
                new double[] {far, 0.1, 0, 1, 2, 3, 0, 0, 0, 0, 0, -far},
                Copier.deep().copy(array).toDoubleArray());
    }

    @Test
    void partialVectorsAndWritesPastTheEndAreRefused() {
        assertThrows(IllegalArgumentException.class, () -> new Vec3Array(FloatBuffer.allocate(4)));
        assertThrows(IndexOutOfBoundsException.class, () -> new Vec2Array(1, 2).set(1, 0.5, 0.5));
    }
}
