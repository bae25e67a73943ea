package dev.lucerna.scene;

import org.jspecify.annotations.Nullable;

/** Hears of the edits of one node, on the editing thread. The node keeps it alive until it stops observing. */
public abstract class NodeObserver {
    private @Nullable Node observed;
    private @Nullable NodeObserver previous;
    private @Nullable NodeObserver next;

    protected NodeObserver() {}

    /** Called after each edit. It must not edit the graph. */
    protected abstract void nodeChanged(Change change);

    /** Starts observing {@code node}, instead of any other. */
    public final void observe(Node node) {
        stopObserving();
        observed = node;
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

    /** Returns how many observe the same node, this one included, counting no further than {@code limit}. */
    protected final int countObservers(int limit) {
        int count = 0;
        for (var each = observed == null ? null : observed.firstObserver;
                each != null && count < limit;
                each = each.next) {
            count++;
        }
        return count;
    }

    static void report(Node node, Change change) {
        NodeObserver observer = node.firstObserver;
        while (observer != null) {
            NodeObserver following = observer.next;
            observer.nodeChanged(change);
            observer = following;
        }
    }
}
