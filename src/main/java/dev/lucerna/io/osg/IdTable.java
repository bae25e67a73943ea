package dev.lucerna.io.osg;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Objects by the numbers that a file gave them. Those usually count up, so that an array holds them. */
final class IdTable {
    private final Map<Integer, Object> scattered = new HashMap<>();
    private Object[] counted = new Object[1024];
    private int size;

    @Nullable
    Object get(int id) {
        Object object = id >= 0 && id < counted.length ? counted[id] : null;
        return object != null || scattered.isEmpty() ? object : scattered.get(id);
    }

    void put(int id, Object object) {
        size++;
        if (id >= counted.length && id / 2 < Math.min(size, counted.length)) {
            counted = Arrays.copyOf(counted, 2 * counted.length);
        }
        if (id >= 0 && id < counted.length) {
            counted[id] = object;
        } else {
            scattered.put(id, object);
        }
    }
}
