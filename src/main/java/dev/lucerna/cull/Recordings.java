package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Extents;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The recordings of one cull visitor: which groups get one, and for how long. */
final class Recordings {
    /** Below this many nodes, traversing costs no more than keeping rows. */
    static final int WORTH_RECORDING = 32;

    /** How many recordings one group may have, besides one for each camera. */
    private static final int MOST_VARIANTS = 8;

    private static final int FRAMES_KEPT_IDLE = 240;

    /** How often an idle recording's group is looked for in the scene. */
    private static final int FRAMES_PER_SEARCH = 8;

    private final Map<Group, List<Recording>> byGroup = new HashMap<>();
    private final List<Recording> all = new ArrayList<>();
    private long frame;
    private boolean merging;
    private boolean instancing;

    /** How many are of cameras, as each view has one. */
    private int cameras;

    /** Returns whether a group has enough passive nodes below it. */
    static boolean isWorthRecording(Group group, int mask) {
        return !isSmall(group) && countPassive(group, mask, WORTH_RECORDING) >= WORTH_RECORDING;
    }

    /** Returns whether a group has too few nodes of any kind below it. */
    static boolean isSmall(Group group) {
        return Extents.paths(group) <= WORTH_RECORDING;
    }

    void setMerging(boolean wanted) {
        if (wanted != merging) {
            merging = wanted;
            dropIf(group -> true);
        }
    }

    void setInstancing(boolean possible) {
        if (possible != instancing) {
            instancing = possible;
            dropIf(group -> true);
        }
    }

    /** Ends a frame. A recording goes if its group has left the scene, or it is idle for long or while files go. */
    void endFrame(List<Camera> tops) {
        for (int i = all.size() - 1; i >= 0; i--) {
            long idle = frame - all.get(i).usedIn;
            all.get(i).phase = idle == 0 ? Recording.Phase.BETWEEN_FRAMES : Recording.Phase.IDLE;
            if (idle > (all.get(i).mayHoldUnloaded ? 0 : FRAMES_KEPT_IDLE)
                    || (idle % FRAMES_PER_SEARCH == 1 && !anyContains(tops, (Group) all.get(i).root.node))) {
                drop(i);
            }
        }
        frame++;
    }

    /** Returns an up-to-date recording of a group's children, or null if they must be traversed this time. */
    @Nullable
    Recording find(Group group, StatePath state, int mask, Space space) {
        List<Recording> variants = byGroup.computeIfAbsent(group, key -> new ArrayList<>(1));
        Recording recording = firstUsable(variants, state, mask);
        if (recording == null) {
            if (variants.size() >= MOST_VARIANTS + cameras) {
                return null;
            }
            recording = new Recording(group, state, mask, instancing, byGroup::containsKey);
            variants.add(recording);
            all.add(recording);
            cameras += group instanceof Camera ? 1 : 0;
        }
        if (recording.usedIn == frame) {
            return recording;
        }
        recording.usedIn = frame;
        recording.copies = merging ? Math.max(cameras, 1) : 0;
        try {
            recording.catchUp(space);
        } catch (RuntimeException | Error e) {
            // A subclass's bound has failed, say, and left the rows half made.
            drop(all.indexOf(recording));
            throw e;
        }
        return recording;
    }

    /** Drops the recordings whose group passes a test. */
    void dropIf(Predicate<Node> test) {
        for (int i = all.size() - 1; i >= 0; i--) {
            if (test.test(all.get(i).root.node)) {
                drop(i);
            }
        }
    }

    /** Leaves already made in this frame point into a recording's chunks, which cannot change until the next. */
    private @Nullable Recording firstUsable(List<Recording> variants, StatePath state, int mask) {
        for (int i = 0; i < variants.size(); i++) {
            Recording variant = variants.get(i);
            if (variant.root.state == state
                    && variant.mask == mask
                    && !(variant.usedIn == frame && variant.isBehind())) {
                return variant;
            }
        }
        return null;
    }

    private void drop(int index) {
        Recording recording = all.get(index);
        Collections.swap(all, index, all.size() - 1);
        all.remove(all.size() - 1);
        var group = (Group) recording.root.node;
        List<Recording> variants = requireNonNull(byGroup.get(group));
        variants.remove(recording);
        cameras -= group instanceof Camera ? 1 : 0;
        if (variants.isEmpty()) {
            byGroup.remove(group);
        }
        recording.close();
    }

    private static boolean anyContains(List<Camera> tops, Group group) {
        for (int i = 0; i < tops.size(); i++) {
            if (tops.get(i).contains(group)) {
                return true;
            }
        }
        return false;
    }

    private static int countPassive(Group group, int mask, int limit) {
        int count = group.getNumChildren();
        for (int i = 0; i < group.getNumChildren() && count < limit; i++) {
            if (group.getChild(i) instanceof Group child
                    && !(child instanceof LOD lod && LevelSizes.hasSizeableLevel(lod))
                    && RowKind.ofItself(child, mask).isBranch()) {
                count += countPassive(child, mask, limit - count);
            }
        }
        return count;
    }
}
