package dev.lucerna.cull;

import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import java.util.Arrays;

/**
 * Which children of a {@link Switch} or {@link Sequence} have rows. The active ones do. Others may have rows that are
 * {@linkplain Row#turn turned off}, so that showing them takes no splice.
 */
final class Choices {
    private static final int MOST_TO_RECORD_UNSEEN = 8;

    private Choices() {}

    static boolean isChooser(Node node) {
        return node instanceof Switch || node instanceof Sequence;
    }

    /** Returns whether a row that is made for a child now will still be there when the child is next shown. */
    static boolean keepsRows(Row chooser) {
        // Thousands of long sequences would each end up with a row for every child.
        return chooser.node instanceof Switch || wantsAll((Group) chooser.node);
    }

    /** Returns the places of a group's children that are to have rows, given the rows that it has now. */
    static int[] childrenToRecord(Row row) {
        var group = (Group) row.node;
        boolean all = wantsAll(group);
        int[] places = new int[group.getNumChildren()];
        int count = 0;
        int next = 0;
        for (int i = 0; i < places.length; i++) {
            boolean hasRow = row.kind == RowKind.CHOICE && isRowOf(row, next, i);
            if (all || group.isChildActive(i) || (hasRow && mayStay(row, next))) {
                places[count++] = i;
            }
            next += hasRow ? 1 : 0;
        }
        return count == places.length ? places : Arrays.copyOf(places, count);
    }

    /** Turns a chooser's rows on and off, or returns false if some have to come or go. */
    static boolean follow(Row chooser) {
        var group = (Group) chooser.node;
        boolean all = wantsAll(group);
        int next = 0;
        for (int i = 0; i < group.getNumChildren(); i++) {
            boolean active = group.isChildActive(i);
            if (isRowOf(chooser, next, i) && (all || active || mayStay(chooser, next))) {
                chooser.children[next++].turn(active);
            } else if (all || active) {
                return false;
            }
        }
        return next == chooser.children.length;
    }

    /** Returns whether a group is a playing sequence with few and small children. */
    private static boolean wantsAll(Group group) {
        return group instanceof Sequence sequence
                && sequence.getMode() != Sequence.Mode.STOP
                && group.getNumChildren() <= MOST_TO_RECORD_UNSEEN
                && Recordings.isSmall(group);
    }

    private static boolean isRowOf(Row chooser, int index, int place) {
        return index < chooser.children.length
                && chooser.children[index].node == ((Group) chooser.node).getChild(place);
    }

    private static boolean mayStay(Row chooser, int index) {
        return keepsRows(chooser) && chooser.children[index].isWorthKeepingHidden();
    }
}
