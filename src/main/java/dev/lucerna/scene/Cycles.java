package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Owners;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;

/** Keeps the graph free of cycles. */
final class Cycles {
    private Cycles() {}

    /** Throws if {@code child} is {@code parent} or one of its ancestors. */
    static void refuse(Group parent, Node child) {
        requireNonNull(child, "child");
        if (child instanceof Group group && isAncestor(group, parent)) {
            throw new IllegalArgumentException("Adding " + child + " to " + parent + " would make a cycle");
        }
    }

    /** Returns whether {@code candidate} is {@code group} or lies above it. */
    static boolean isAncestor(Group candidate, Group group) {
        if (candidate.getNumChildren() == 0) {
            return candidate == group;
        }
        // A line of single parents, the usual case, needs no record of where we have been.
        Group current = group;
        while (current != candidate) {
            Owners.Link<Group> link = Parents.first(current);
            if (Parents.areSeveral(current)) {
                return isAmongAncestors(candidate, current);
            }
            current = link == null ? null : link.owner();
            if (current == null) {
                return false;
            }
        }
        return true;
    }

    private static boolean isAmongAncestors(Group candidate, Group group) {
        var seen = new HashSet<Group>();
        var pending = new ArrayDeque<>(List.of(group));
        while (!pending.isEmpty()) {
            for (Group parent : pending.pop().getParents()) {
                if (seen.add(parent)) {
                    pending.push(parent);
                }
            }
        }
        return seen.contains(candidate);
    }
}
