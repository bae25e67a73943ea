package dev.lucerna.cull;

/** The boxes around a chunk's entries: for each block, for each span of blocks, and for all of them. */
final class Hull {
    /** Blocks have a common box in spans of this many entries. */
    static final int SPAN = 8 * Chunk.BLOCK;

    final Boxes blocks = new Boxes(0);
    final Boxes spans = new Boxes(0);
    final Boxes extent = new Boxes(1);

    private final Entries entries;

    Hull(Entries entries) {
        this.entries = entries;
    }

    /** Fits all the boxes, after entries have come or gone. */
    void fit() {
        blocks.resize(count(Chunk.BLOCK));
        spans.resize(count(SPAN));
        for (int first = 0; first < entries.size; first += Chunk.BLOCK) {
            fitBlock(first);
        }
        fitSpans();
        fitExtent();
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
        for (int first = 0; first < entries.size; first += SPAN) {
            spans.fit(
                    first / SPAN,
                    blocks,
                    first / Chunk.BLOCK,
                    Math.min((first + SPAN) / Chunk.BLOCK, count(Chunk.BLOCK)));
        }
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
