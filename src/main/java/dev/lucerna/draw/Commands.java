package dev.lucerna.draw;

import java.util.Arrays;

/** Draws of instances to make in one call, in order, laid out as OpenGL's indirect commands. */
public final class Commands {
    public static final int INDEX_COUNT = 0;
    public static final int INSTANCE_COUNT = 1;
    public static final int FIRST_INDEX = 2;

    /** The word before it, the base vertex, is always 0. */
    public static final int FIRST_INSTANCE = 4;

    public static final int WORDS = 5;

    private int[] words = new int[WORDS];
    private int size;

    Commands() {}

    /** Returns the number of commands. */
    public int size() {
        return size;
    }

    public int[] words() {
        return words;
    }

    void clear() {
        size = 0;
    }

    /** Adds one instance, to the last command if it draws the same mesh for the instance before. */
    void add(int indexCount, int firstIndex, int instance) {
        int last = (size - 1) * WORDS;
        if (size > 0
                && words[last + FIRST_INDEX] == firstIndex
                && words[last + FIRST_INSTANCE] + words[last + INSTANCE_COUNT] == instance) {
            words[last + INSTANCE_COUNT]++;
            return;
        }
        int at = size++ * WORDS;
        if (at == words.length) {
            words = Arrays.copyOf(words, 2 * at);
        }
        words[at + INDEX_COUNT] = indexCount;
        words[at + INSTANCE_COUNT] = 1;
        words[at + FIRST_INDEX] = firstIndex;
        words[at + FIRST_INSTANCE] = instance;
    }

    /** Moves all the commands to later instances. */
    void shiftInstances(int shift) {
        for (int at = FIRST_INSTANCE; at < size * WORDS; at += WORDS) {
            words[at] += shift;
        }
    }
}
