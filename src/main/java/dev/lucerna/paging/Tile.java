package dev.lucerna.paging;

import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One child of a paged node, and what the pager knows about it. Only the frame thread changes it. */
final class Tile {
    final CenteredGroup owner;
    final int index;

    /** The tile without which this one cannot be loaded: the level before it, or the one that holds its owner. */
    final @Nullable Tile parent;

    final int depth;

    /** The tiles that have this one as their parent. */
    final List<Tile> dependents = new ArrayList<>(0);

    /** The owner's next child, once this one is there. */
    @Nullable
    Tile next;

    /** What the file holds, while that is in the scene. */
    @Nullable
    Node content;

    /** What the content takes, or 0 if it has never been read. */
    long bytes;

    /** Set when the file is first wanted. */
    @Nullable
    FileReference file;

    /** Where the file was found. */
    @Nullable
    Path path;

    /** Whether another tile had that file in the scene when this one came. */
    boolean repeated;

    /** Whether its owner lies in a tile that is repeated, or in one that lies in such a tile. */
    final boolean insideRepeat;

    /** The file is missing or unreadable, or the tile has gone with its parent. */
    boolean givenUp;

    /** From the latest frame that needed the tile. It is never above the parent's. */
    double priority;

    long neededInFrame = -1;
    long neededAtNanos;

    /** When the owner was last in view. Only an owner's first tile keeps this. */
    long seenInFrame;

    long seenAtNanos;

    Tile(CenteredGroup owner, int index, @Nullable Tile parent) {
        this.owner = owner;
        this.index = index;
        this.parent = parent;
        depth = parent == null ? 0 : parent.depth + 1;
        insideRepeat = parent != null && (parent.insideRepeat || (parent.repeated && parent.owner != owner));
        if (parent != null) {
            parent.dependents.add(this);
        }
    }

    /** Returns whether a file holds this tile's owner, or that of a tile above. A loading thread may ask. */
    boolean liesIn(Path other) throws IOException {
        Path holder = file == null ? null : file.holder();
        return (holder != null && Files.exists(holder) && Files.isSameFile(holder, other))
                || (parent != null && parent.liesIn(other));
    }

    /** Returns whether the owner has every child before this one, and not this one. */
    boolean isNext() {
        return owner.getNumChildren() == index;
    }

    /** Returns whether this tile should leave memory before another. Dependents always go before their parent. */
    boolean goesBefore(Tile other) {
        if (neededInFrame != other.neededInFrame) {
            return neededInFrame < other.neededInFrame;
        }
        return priority != other.priority ? priority < other.priority : depth > other.depth;
    }
}
