package dev.lucerna.scene;

import dev.lucerna.internal.FrameThreads;
import dev.lucerna.internal.Owners;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses the use of a node that lies below a camera whose frames another thread is making. */
final class ThreadRule {
    private ThreadRule() {}

    static void check(Node node) {
        if (FrameThreads.PROCESS.anyOther()) {
            climb(node, node, null);
        }
    }

    /** {@code forks} holds the shared nodes already climbed from, and is made only when there is one. */
    private static void climb(Node edited, Node from, @Nullable Set<Node> forks) {
        Node node = from;
        while (node != null) {
            Thread holder = node instanceof Camera ? FrameThreads.PROCESS.otherHolding(node) : null;
            if (holder != null) {
                throw new IllegalStateException(edited + " is being drawn by the thread '" + holder.getName()
                        + "', so '" + Thread.currentThread().getName()
                        + "' must leave it alone: hand the work to viewer.post(...)");
            }
            Owners.Link<Group> first = Parents.first(node);
            if (Parents.areSeveral(node)) {
                climbEach(edited, node, forks == null ? new HashSet<>() : forks);
                return;
            }
            node = first == null ? null : first.owner();
        }
    }

    private static void climbEach(Node edited, Node fork, Set<Node> forks) {
        if (forks.add(fork)) {
            for (Group parent : fork.getParents()) {
                climb(edited, parent, forks);
            }
        }
    }
}
