package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Owners;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each node's parents. Most nodes only ever have one, and then share its link with their siblings instead of
 * having a list.
 */
final class Parents {
    private Parents() {}

    static Owners.@Nullable Link<Group> first(Node node) {
        return node.parentList == null ? node.originalParent : node.parentList.first();
    }

    static @Nullable Group firstAlive(Node node) {
        Group parent = null;
        for (var link = first(node); link != null && parent == null; link = link.next()) {
            parent = link.owner();
        }
        return parent;
    }

    static boolean areSeveral(Node node) {
        Owners.Link<Group> first = first(node);
        return first != null && first.next() != null;
    }

    /** Returns what {@link #leave} needs. It locks because a detached graph may borrow a node of an attached one. */
    static Owners.@Nullable Link<Group> join(Node node, Group parent) {
        synchronized (node) {
            if (node.parentList == null) {
                Group original = node.originalParent == null ? null : node.originalParent.owner();
                if (original == null) {
                    node.originalParent = parent.sharedLink();
                    return null;
                }
                var list = new Owners<Group>();
                Owners.Link<Group> listed = list.add(original);
                // The frame's thread reads both fields without the lock.
                VarHandle.releaseFence();
                node.originalParent = listed;
                node.parentList = list;
            } else if (node.originalParent != null && node.originalParent.refersTo(null)) {
                // Once purged from the list, it would keep all the links that are purged after it.
                node.originalParent = null;
            }
            return node.parentList.add(parent);
        }
    }

    static void leave(Node node, Owners.@Nullable Link<Group> link) {
        synchronized (node) {
            if (node.parentList != null) {
                node.parentList.remove(requireNonNull(link == null ? node.originalParent : link));
            }
            if (link == null) {
                node.originalParent = null;
            }
        }
    }
}
