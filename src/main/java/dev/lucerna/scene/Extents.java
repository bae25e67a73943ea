package dev.lucerna.scene;

import static dev.lucerna.scene.GraphLimitException.MOST_LEVELS;
import static dev.lucerna.scene.GraphLimitException.MOST_PATHS;

import dev.lucerna.internal.Internal;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each group's count of the levels and paths below it, so that an edit is refused where it is made and no
 * traversal has to guard itself. An edit takes a step for each path up from its group.
 */
@Internal
public final class Extents {
    private Extents() {}

    static int levels(Node node) {
        return node instanceof Group group ? group.levels : 1;
    }

    public static long paths(Node node) {
        return node instanceof Group group ? group.paths : 1;
    }

    /** Counts a child that is about to be added, or throws and leaves everything as it was. */
    static void admit(Group parent, Node child) {
        String excess = grow(parent, levels(child) + 1, paths(child));
        if (excess != null) {
            shrink(parent, levels(child) + 1, paths(child));
            throw new GraphLimitException("Adding " + child + " to " + parent + " would " + excess);
        }
    }

    /**
     * Stops counting children that have gone.
     *
     * @param levels how many levels the group had by way of them
     */
    static void shrink(Group group, int levels, long paths) {
        group.paths -= paths;
        if (levels == group.levels) {
            int remaining = 1;
            for (int i = 0; i < group.getNumChildren() && remaining < levels; i++) {
                remaining = Math.max(remaining, levels(group.getChild(i)) + 1);
            }
            group.levels = remaining;
        }
        for (var link = Parents.first(group); link != null; link = link.next()) {
            Group parent = link.owner();
            if (parent != null) {
                shrink(parent, levels + 1, paths);
            }
        }
    }

    /** Returns which limit is now passed, if any. */
    private static @Nullable String grow(Group group, int levels, long paths) {
        group.paths += paths;
        group.levels = Math.max(group.levels, levels);
        String excess = null;
        for (var link = Parents.first(group); link != null; link = link.next()) {
            Group parent = link.owner();
            String above = parent == null ? null : grow(parent, levels + 1, paths);
            excess = above == null ? excess : above;
        }
        if (levels > MOST_LEVELS) {
            return "nest nodes more than " + MOST_LEVELS + " deep";
        }
        return group.paths > MOST_PATHS ? "share nodes along more than " + MOST_PATHS + " paths" : excess;
    }
}
