package dev.lucerna.scene;

import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Motion;
import dev.lucerna.math.BoundingSphere;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/**
 * Hears of the edits of one node, on the editing thread but for {@link #followConcurrently}. The node keeps it alive
 * until it stops observing.
 */
@Internal
public abstract class NodeObserver {
    private static final int WATCHED_LEVELS = 2;

    private @Nullable Node observed;
    private @Nullable NodeObserver previous;
    private @Nullable NodeObserver next;

    protected NodeObserver() {}

    /**
     * Called after each edit. It must not edit the graph. A change of bound is reported only if the bound has been read
     * since the last, and a write to a geometry's arrays only if its box has.
     */
    protected abstract void nodeChanged(Change change);

    /**
     * Called after each edit but of the bound of a {@link #watch watched} child, or of such a child's watched child.
     */
    protected void watchedNodeChanged(Change change) {}

    /**
     * Called on a group's {@linkplain Node#getPickIndex pick index} when a child reports {@link Change#BOUND}. Unlike
     * the group's own report, it does not wait for the group's bound to be read.
     */
    protected void childBoundChanged(Node child) {}

    /**
     * Called if the node has cull callbacks, and its bound may have changed for another reason than its own move. It
     * waits for the bounds of the children to be read, but not for the node's.
     */
    protected void innerBoundChanged() {}

    /**
     * Offers a move of the node on a thread that is moving others at the same time, while the graph is not edited.
     *
     * @return true if that has been dealt with. Otherwise {@link #nodeChanged} is called for it afterwards.
     */
    protected boolean followConcurrently(Matrix4d scratch) {
        return false;
    }

    /**
     * From now on lets the observers of a node's parents hear of its edits, which needs no observer for each parent.
     */
    public static void watch(Node node) {
        node.watched = true;
    }

    public static void reportRelease(Node node) {
        report(node, Change.RELEASE);
    }

    /** Returns whether asking for a drawable's box would only read it, so that threads may do so at once. */
    public static boolean isBoxSettled(Drawable drawable) {
        return drawable.isBoxSettled();
    }

    /** Returns whether asking for a node's bound would only read it. */
    public static boolean isBoundSettled(Node node) {
        return node.boundValid;
    }

    /** Returns whether a node's bound is that {@linkplain #boundInside inside} it, taken through its matrix. */
    public static boolean hasPlainBound(Node node) {
        boolean plainClass =
                node.getClass() == MatrixTransform.class || node.getClass() == PositionAttitudeTransform.class;
        return plainClass && !node.hasInitialBound();
    }

    /** Stores the bound of a group's children in their own space, and returns it. */
    public static BoundingSphere boundInside(Group group, BoundingSphere dest) {
        group.refreshChildBounds();
        group.encloseChildren(dest.clear());
        return dest;
    }

    public static boolean hasSeveralParents(Node node) {
        return Parents.areSeveral(node);
    }

    /** Returns whether a node's only update callback is a {@link Motion}. */
    public static boolean hasMotion(Node node) {
        return node.onlyUpdateCallback instanceof Motion;
    }

    /**
     * Returns whether a node has at most two observers. Of a node with more, only the first move is reported until one
     * of them {@link #readMove reads} it: its callbacks run once for each path, and would tell every path each time.
     */
    public static boolean hasFewObservers(Node node) {
        NodeObserver second = node.firstObserver == null ? null : node.firstObserver.next;
        return second == null || second.next == null;
    }

    /** Asks to hear of a node's next move. */
    public static void readMove(Node node) {
        if (node.moveUnread) {
            node.moveUnread = false;
        }
    }

    /** Starts observing {@code node}, instead of any other. */
    public final void observe(Node node) {
        stopObserving();
        observed = node;
        node.moveUnread = false;
        next = node.firstObserver;
        if (next != null) {
            next.previous = this;
        }
        node.firstObserver = this;
    }

    public final void stopObserving() {
        if (observed == null) {
            return;
        }
        if (previous == null) {
            observed.firstObserver = next;
        } else {
            previous.next = next;
        }
        if (next != null) {
            next.previous = previous;
        }
        observed = null;
        previous = null;
        next = null;
    }

    /** Returns about how many observers hear of a node's edits, counting no further than {@code limit}. */
    public static int countHearing(Node node, int limit) {
        int count = 0;
        for (var each = node.firstObserver; each != null && count < limit; each = each.next) {
            count++;
        }
        for (var link = Parents.first(node); node.watched && link != null && count < limit; link = link.next()) {
            Group parent = link.owner();
            // A parent that no one observes counts too, or a search among many such would never stop early.
            count += parent == null ? 0 : Math.max(1, countHearing(parent, limit - count));
        }
        return count;
    }

    final int prefetch() {
        return next == null ? 0 : 1;
    }

    /** Returns whether all that a report of a move would do has been done, but for outdating the bound. */
    static boolean offerMove(Node node, Matrix4d scratch) {
        if (node.watched || !hasFewObservers(node)) {
            return false;
        }
        boolean followed = true;
        for (var each = node.firstObserver; each != null; each = each.next) {
            followed &= each.followConcurrently(scratch);
        }
        return followed;
    }

    static void report(Node node, Change change) {
        if (change == Change.TRANSFORM) {
            if (node.moveUnread) {
                return;
            }
            node.moveUnread = !hasFewObservers(node);
        }
        NodeObserver observer = node.firstObserver;
        while (observer != null) {
            NodeObserver following = observer.next;
            observer.nodeChanged(change);
            observer = following;
        }
        if (node.watched && change != Change.BOUND) {
            reportAbove(node, change, WATCHED_LEVELS);
        }
    }

    static void reportInnerBound(Node node) {
        for (var each = node.firstObserver; each != null; each = each.next) {
            each.innerBoundChanged();
        }
    }

    private static void reportAbove(Node node, Change change, int levels) {
        for (var link = Parents.first(node); link != null; link = link.next()) {
            Group parent = link.owner();
            for (var each = parent == null ? null : parent.firstObserver; each != null; each = each.next) {
                each.watchedNodeChanged(change);
            }
            if (parent != null && parent.watched && levels > 1) {
                reportAbove(parent, change, levels - 1);
            }
        }
    }
}
