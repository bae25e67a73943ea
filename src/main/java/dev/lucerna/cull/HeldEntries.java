package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The entries that cull callbacks let through to a {@link Merge} one at a time. They are held back so that it can take
 * them all at once. It must do so before anything else is added to the stage, and is spread if more entries follow.
 */
final class HeldEntries {
    private final Merge merge;
    private final Chunk chunk;

    /** Null unless its chunk is being culled. */
    private @Nullable Space space;

    /** Null until the first is held. */
    private @Nullable BitSet slots;

    /** The place of entry 0 in traversal order. */
    private int order;

    /** The place that followed the last entry that came too late to be held. */
    private int orderAfterLast;

    private int nextEntry;
    private boolean spreadBefore;

    /** The entry that followed the last callback to draw something of its own, or 0 if none has. */
    private int resumedAt;

    HeldEntries(Merge merge, Chunk chunk) {
        this.merge = merge;
        this.chunk = chunk;
    }

    void begin(Space newSpace, Bins bins) {
        bins.stopHolding();
        space = newSpace;
        slots = null;
        nextEntry = merge.from;
        orderAfterLast = -1;
        spreadBefore = merge.isSpread(bins);
        resumedAt = 0;
    }

    /** Deals with an entry, or returns false if it does not follow on from the others. */
    boolean take(int entry, Space entrySpace, Bins bins) {
        if (entrySpace != space || entry < nextEntry) {
            return false;
        }
        if (slots == null) {
            resumedAt = merge.isSpread(bins) && !spreadBefore ? entry : 0;
            order = bins.reserveOrder(chunk.size());
            slots = bins.takeSlotSet();
            bins.holding = this;
        }
        if (bins.holding == this) {
            slots.set(chunk.entries.slots[entry]);
        } else {
            resumedAt = bins.nextOrder() == orderAfterLast ? resumedAt : entry;
            bins.addUnmerged(chunk, entry, entrySpace);
            orderAfterLast = bins.nextOrder();
        }
        nextEntry = entry + 1;
        return true;
    }

    /** It is called once, if any are held. */
    void handOver(Bins bins) {
        merge.visit(slots, order, requireNonNull(space), bins);
    }

    void end(Bins bins) {
        bins.stopHolding();
        space = null;
        if (resumedAt > 0) {
            chunk.merging.mergeOnlyFrom(resumedAt);
        }
    }
}
