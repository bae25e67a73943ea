package dev.lucerna.draw;

import java.util.Arrays;

/**
 * Where the gathered instances lie, and which call draws each. Two draws whose {@link ScreenBox}es do not meet give the
 * same picture in either order.
 */
final class Overlaps {
    /** The view is a square grid. Each cell has a list of the boxes that reach into it. */
    private static final int SIDE = 64;

    private static final int CELL_SHIFT = ScreenBox.BITS - Integer.numberOfTrailingZeros(SIDE);
    private static final int MOST_CELLS = 64;

    /** The rest of a longer list counts as filling its cell. */
    private static final int LONGEST_LIST = 32;

    /** The words of one link of a list: the six sides of a box come first. */
    private static final int LEFT = 0;

    private static final int RIGHT = 1;
    private static final int BOTTOM = 2;
    private static final int TOP = 3;
    private static final int NEAR = 4;
    private static final int FAR = 5;
    private static final int CALL = 6;
    private static final int LAST_CALL_OF_LIST = 7;
    private static final int NEXT = 8;
    private static final int CELL = 9;
    private static final int LINK = 10;

    private final int[] lists = new int[SIDE * SIDE];

    /** The first link is never used, so that 0 ends a list. */
    private int[] links = new int[LINK];

    private int linkEnd = LINK;

    /** No more instances may join a call before this one, wherever they lie. */
    private int floor;

    /** Returns whether a box covers few enough cells to be worth keeping. */
    static boolean isSmall(ScreenBox box) {
        return (cell(box.right) - cell(box.left) + 1) * (cell(box.top) - cell(box.bottom) + 1) <= MOST_CELLS;
    }

    /** Returns the last call that a box must not be drawn before, or else 0. */
    int lastCallMet(ScreenBox box) {
        int last = floor;
        for (int row = cell(box.bottom); row <= cell(box.top); row++) {
            for (int column = cell(box.left); column <= cell(box.right); column++) {
                last = lastCallMet(box, lists[row * SIDE + column], last);
            }
        }
        return last;
    }

    /** Takes note of the call that draws a box. */
    void add(ScreenBox box, int call) {
        for (int row = cell(box.bottom); row <= cell(box.top); row++) {
            for (int column = cell(box.left); column <= cell(box.right); column++) {
                link(box, row * SIDE + column, call);
            }
        }
    }

    int floor() {
        return floor;
    }

    void raiseFloor(int call) {
        floor = call;
    }

    void clear() {
        for (int link = LINK; link < linkEnd; link += LINK) {
            lists[links[link + CELL]] = 0;
        }
        linkEnd = LINK;
        floor = 0;
    }

    private static int cell(int step) {
        return step >> CELL_SHIFT;
    }

    /** Whether two boxes meet cannot be foretold, so it is worked out without a branch. */
    private int lastCallMet(ScreenBox box, int list, int known) {
        int last = known;
        int link = list;
        for (int length = 0; links[link + LAST_CALL_OF_LIST] > known && length < LONGEST_LIST; length++) {
            int negativeIfApart = (box.right - links[link + LEFT])
                    | (links[link + RIGHT] - box.left)
                    | (box.top - links[link + BOTTOM])
                    | (links[link + TOP] - box.bottom)
                    | (box.far - links[link + NEAR])
                    | (links[link + FAR] - box.near);
            last = Math.max(last, links[link + CALL] | (negativeIfApart & Integer.MIN_VALUE));
            link = links[link + NEXT];
        }
        return Math.max(last, links[link + LAST_CALL_OF_LIST]);
    }

    private void link(ScreenBox box, int cell, int call) {
        if (linkEnd == links.length) {
            links = Arrays.copyOf(links, 2 * linkEnd);
        }
        int link = linkEnd;
        links[link + LEFT] = box.left;
        links[link + RIGHT] = box.right;
        links[link + BOTTOM] = box.bottom;
        links[link + TOP] = box.top;
        links[link + NEAR] = box.near;
        links[link + FAR] = box.far;
        links[link + CALL] = call;
        links[link + LAST_CALL_OF_LIST] = Math.max(call, links[lists[cell] + LAST_CALL_OF_LIST]);
        links[link + NEXT] = lists[cell];
        links[link + CELL] = cell;
        lists[cell] = link;
        linkEnd += LINK;
    }
}
