package dev.lucerna.paging;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The tiles that a pager knows of, and the memory that those in the scene take. */
final class Residents {
    /** A tile in view gives way only to one that is this much larger on screen, so that no two keep swapping. */
    private static final double HYSTERESIS = 1.5;

    private final Consumer<Node> release;

    /** Each node's first child that comes from a file. */
    private final Map<CenteredGroup, Tile> firsts = new HashMap<>();

    /** Those of them that have no parent. */
    private final List<Tile> roots = new ArrayList<>();

    private final List<Tile> loaded = new ArrayList<>();
    /** How many of the loaded tiles each file has. */
    private final Map<Path, Integer> copies = new HashMap<>();

    private long bytes;
    private int insideRepeats;

    Residents(Consumer<Node> release) {
        this.release = release;
    }

    long bytes() {
        return bytes;
    }

    int count() {
        return loaded.size();
    }

    /** Returns how many of the loaded tiles are {@link Tile#insideRepeat inside a repeat}. */
    int insideRepeats() {
        return insideRepeats;
    }

    Tile firstOf(CenteredGroup node) {
        Tile first = firsts.get(node);
        if (first != null && first.index > node.getNumChildren()) {
            forget(first); // Somebody else has removed children.
            first = null;
        }
        if (first == null) {
            first = new Tile(node, node.getNumChildren(), null);
            firsts.put(node, first);
            roots.add(first);
        }
        return first;
    }

    void attach(Tile tile, Node content, List<CenteredGroup> paged) {
        tile.owner.addChild(content);
        tile.content = content;
        loaded.add(tile);
        bytes += tile.bytes;
        tile.repeated = copies.merge(requireNonNull(tile.path), 1, Integer::sum) > 1;
        insideRepeats += tile.insideRepeat ? 1 : 0;
        for (CenteredGroup node : paged) {
            firsts.put(node, new Tile(node, node.getNumChildren(), tile));
        }
    }

    /** Takes a tile out of the scene, with all that depends on it. */
    void unload(Tile tile) {
        while (!tile.dependents.isEmpty()) {
            forget(tile.dependents.get(tile.dependents.size() - 1));
        }
        tile.next = null;
        Node content = tile.content;
        if (content == null) {
            return;
        }
        if (tile.index < tile.owner.getNumChildren() && tile.owner.getChild(tile.index) == content) {
            Pages.unload(tile.owner, tile.index);
        }
        release.accept(content);
        tile.content = null;
        loaded.remove(tile);
        bytes -= tile.bytes;
        copies.computeIfPresent(tile.path, (path, count) -> count == 1 ? null : count - 1);
        insideRepeats -= tile.insideRepeat ? 1 : 0;
    }

    /** Unloads what has not been needed since a time, and lets go of the nodes that have left the view for as long. */
    void expire(long frame, long nanos) {
        for (int i = loaded.size() - 1; i >= 0; i = Math.min(i, loaded.size()) - 1) {
            Tile tile = loaded.get(i);
            if (isStale(tile, frame, nanos) && !Pages.mustStay(tile.owner, tile.index)) {
                unload(tile);
            }
        }
        for (int i = roots.size() - 1; i >= 0; i--) {
            Tile root = roots.get(i);
            if (root.content == null && nanos - root.seenAtNanos > 0 && root.seenInFrame != frame) {
                forget(root);
            }
        }
    }

    /** Returns whether a tile would fit once those that matter less have gone. */
    boolean canFit(Tile tile, long frame, long budget) {
        long free = budget - bytes;
        for (int i = 0; i < loaded.size() && free < tile.bytes; i++) {
            free += givesWay(loaded.get(i), tile, frame) ? loaded.get(i).bytes : 0;
        }
        return free >= tile.bytes;
    }

    /** Unloads the tiles that matter least until at most {@code limit} bytes are left, or only those that must stay. */
    void shrinkTo(long limit) {
        while (bytes > limit) {
            Tile least = null;
            for (int i = 0; i < loaded.size(); i++) {
                Tile tile = loaded.get(i);
                if (!Pages.mustStay(tile.owner, tile.index) && (least == null || tile.goesBefore(least))) {
                    least = tile;
                }
            }
            if (least == null) {
                return;
            }
            unload(least);
        }
    }

    void clear() {
        while (!roots.isEmpty()) {
            forget(roots.get(roots.size() - 1));
        }
    }

    private void forget(Tile tile) {
        unload(tile);
        tile.givenUp = true;
        firsts.remove(tile.owner, tile);
        List<Tile> siblings = tile.parent == null ? roots : tile.parent.dependents;
        siblings.remove(siblings.lastIndexOf(tile));
    }

    private static boolean isStale(Tile tile, long frame, long nanos) {
        return tile.neededInFrame != frame && nanos - tile.neededAtNanos >= 0;
    }

    private static boolean givesWay(Tile resident, Tile newcomer, long frame) {
        return !Pages.mustStay(resident.owner, resident.index)
                && (resident.neededInFrame != frame || resident.priority * HYSTERESIS < newcomer.priority);
    }
}
