package dev.lucerna.cull;

import org.jspecify.annotations.Nullable;

/** The boxes around a chunk's entries: for each block, for each span of blocks, and for all of them. */
final class Hull {
    /** Blocks have a common box in spans of this many entries. */
    static final int SPAN = 8 * Chunk.BLOCK;

    /** How often a view must cut the same entries before sorting them pays. Not all chunks sort in one frame. */
    private static final int CUTS_BEFORE_SORTING = 8;

    final Boxes blocks = new Boxes(0);
    final Boxes spans = new Boxes(0);
    final Boxes extent = new Boxes(1);

    private final Entries entries;
    private @Nullable Clusters clusters;
    private long cutsUnchanged;

    Hull(Entries entries) {
        this.entries = entries;
    }

    /** Fits all the boxes, after entries have come or gone. */
    void fit() {
        dropClusters();
        blocks.fitEach(entries.boxes, entries.size, Chunk.BLOCK);
        fitSpans();
        fitExtent();
    }

    /** Takes note that a view cuts its chunk, and returns the clusters to test in place of the blocks, if any. */
    @Nullable
    Clusters cut(Chunk chunk) {
        if (++cutsUnchanged == CUTS_BEFORE_SORTING + chunk.number % (2 * CUTS_BEFORE_SORTING) && Clusters.suit(chunk)) {
            clusters = new Clusters(chunk);
        }
        return clusters;
    }

    /** It must be called when an entry becomes restless. */
    void dropClusters() {
        clusters = null;
        cutsUnchanged = 0;
    }

    /** Fits the block that starts at an entry, and grows its span. */
    void refitBlock(int first) {
        fitBlock(first);
        spans.expand(first / SPAN, blocks, first / Chunk.BLOCK);
    }

    /** Grows the block and the span around an entry that has moved. */
    void expandBy(int entry) {
        blocks.expand(entry / Chunk.BLOCK, entries.boxes, entry);
        spans.expand(entry / SPAN, entries.boxes, entry);
    }

    void fitSpans() {
        spans.fitEach(blocks, count(Chunk.BLOCK), SPAN / Chunk.BLOCK);
    }

    void fitExtent() {
        extent.fit(0, spans, 0, count(SPAN));
    }

    private void fitBlock(int first) {
        blocks.fit(first / Chunk.BLOCK, entries.boxes, first, Math.min(first + Chunk.BLOCK, entries.size));
    }

    private int count(int entriesEach) {
        return (entries.size + entriesEach - 1) / entriesEach;
    }
}
