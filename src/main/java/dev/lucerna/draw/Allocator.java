package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Hands out stretches of a line that starts at 0, reusing the smallest gap that fits. */
final class Allocator {
    private final NavigableMap<Integer, Integer> gapLengths = new TreeMap<>();

    /** Each gap's length above its start. */
    private final NavigableSet<Long> gapsByLength = new TreeSet<>();

    private int end;

    /** Returns where the last stretch in use ends. */
    int end() {
        return end;
    }

    /** Returns the start of a new stretch, whose length is positive. */
    int take(int length) {
        Long fitting = gapsByLength.ceiling(entry(0, length));
        if (fitting == null) {
            end = Math.addExact(end, length);
            return end - length;
        }
        int start = fitting.intValue();
        int spare = removeGap(start) - length;
        if (spare > 0) {
            addGap(start + length, spare);
        }
        return start;
    }

    void giveBack(int start, int length) {
        int from = start;
        int to = start + length;
        Map.Entry<Integer, Integer> before = gapLengths.lowerEntry(start);
        if (before != null && before.getKey() + before.getValue() == start) {
            from -= removeGap(before.getKey());
        }
        if (gapLengths.containsKey(to)) {
            to += removeGap(to);
        }
        if (to == end) {
            end = from;
        } else {
            addGap(from, to - from);
        }
    }

    private void addGap(int start, int length) {
        gapLengths.put(start, length);
        gapsByLength.add(entry(start, length));
    }

    private int removeGap(int start) {
        int length = requireNonNull(gapLengths.remove(start));
        gapsByLength.remove(entry(start, length));
        return length;
    }

    private static long entry(int start, int length) {
        return (long) length << Integer.SIZE | start;
    }
}
