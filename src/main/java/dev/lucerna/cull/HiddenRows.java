package dev.lucerna.cull;

import java.util.List;

/**
 * Ends the stay of a recording's {@link Row#masked} rows. They make showing cheap, but take memory, follow moves and
 * split their neighbours' draws, so they go where nothing has been hidden or shown for a while.
 */
final class HiddenRows {
    private static final int QUIET_SWEEPS_TO_DROP = 4;

    /** Fewer than one in this many are not worth batching a still chunk again. */
    private static final int ENTRIES_PER_HARMLESS_ONE = 16;

    private final Agenda agenda;

    HiddenRows(Agenda agenda) {
        this.agenda = agenda;
    }

    /** Asks for the hidden rows of those settled chunks to go that have been quiet for some sweeps. */
    void sweep(List<Chunk> chunks) {
        for (int i = 0; i < chunks.size(); i++) {
            Chunk chunk = chunks.get(i);
            int hidden = chunk.entries.sight.masked.count();
            boolean harmful = hidden * ENTRIES_PER_HARMLESS_ONE >= chunk.size() || chunk.restlessCount() > 0;
            if (hidden > 0 && harmful && ++chunk.quietSweeps == QUIET_SWEEPS_TO_DROP) {
                dropAll(chunk.entries);
            }
        }
    }

    /** Takes note that a row's node has been released. If it is hidden, its copy in a batch goes now. */
    void release(Row row) {
        drop(row);
        if (row.masked && row.chunk != null && row.recording.phase != Recording.Phase.IN_USE) {
            row.chunk.discard();
        }
    }

    private void dropAll(Entries entries) {
        for (int entry = 0; entry < entries.size; entry++) {
            if (entries.sight.masked.contains(entry)) {
                drop(entries.row(entry));
            }
        }
    }

    /** What hides a row may be any of those above it. */
    private void drop(Row row) {
        for (Row above = row; above != null && !above.has(Agenda.DROP_IF_HIDDEN); above = above.parent) {
            agenda.add(above, Agenda.DROP_IF_HIDDEN);
        }
    }
}
