package dev.lucerna.io.osg;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Converts between a file's lists and the values that nodes keep by index. */
final class Indexed {
    private Indexed() {}

    static <V> List<V> list(int count, IntFunction<V> getter) {
        return IntStream.range(0, count).mapToObj(getter).toList();
    }

    static <V> void setAll(List<V> values, BiConsumer<Integer, V> setter) {
        for (int i = 0; i < values.size(); i++) {
            setter.accept(i, values.get(i));
        }
    }
}
