package dev.lucerna.cull;

import dev.lucerna.scene.Extents;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.PagedLOD;

/**
 * Weighs the levels of an {@link LOD}, without the LODs inside them. A <em>sizeable</em> level can have a recording of
 * its own, which takes a visit in each frame but is shared, baked and moved as a whole. A <em>large</em> one should.
 */
final class LevelSizes {
    /** The weight of a large level. */
    private static final int LARGE = 384;

    /** The weight of a node in a level that is large as soon as it is sizeable. Others weigh 1. */
    private static final int HEAVY = LARGE / Recordings.WORTH_RECORDING;

    /** A shared group of this many nodes, such as a geode, takes no more than one row for each of its places. */
    private static final int MOST_NODES_OF_A_LEAF = 3;

    private static final int MOST_NODES_TO_RECORD_UNSEEN = 128;

    private LevelSizes() {}

    static boolean hasSizeableLevel(LOD lod) {
        return hasLargeLevel(lod, HEAVY);
    }

    /** The levels of a {@link PagedLOD} are heavy, since they come and go. */
    static boolean hasLargeLevel(LOD lod) {
        return hasLargeLevel(lod, lod instanceof PagedLOD ? HEAVY : 1);
    }

    /** Returns whether a hidden level should wait for its rows until it is seen. */
    static boolean isWorthFolding(Node level) {
        return Extents.paths(level) > MOST_NODES_TO_RECORD_UNSEEN;
    }

    private static boolean hasLargeLevel(LOD lod, int weightOfANode) {
        for (int i = 0; !Recordings.isSmall(lod) && i < lod.getNumChildren(); i++) {
            if (weigh(lod.getChild(i), weightOfANode, LARGE) >= LARGE) {
                return true;
            }
        }
        return false;
    }

    /** A shared model is heavy, since each of its places would have rows for all of it. */
    private static boolean isSharedModel(Node node) {
        return Extents.paths(node) > MOST_NODES_OF_A_LEAF && NodeObserver.hasSeveralParents(node);
    }

    private static int weigh(Node node, int weightOfANode, int limit) {
        int each = weightOfANode == HEAVY || isSharedModel(node) ? HEAVY : weightOfANode;
        int weight = each;
        if (node instanceof Group group && !(node instanceof LOD)) {
            for (int i = 0; i < group.getNumChildren() && weight < limit; i++) {
                weight += weigh(group.getChild(i), each, limit - weight);
            }
        }
        return weight;
    }
}
