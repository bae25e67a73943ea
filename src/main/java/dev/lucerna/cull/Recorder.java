package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.PagedLOD;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes and unmakes the rows of one recording, keeping its chunks in step. */
final class Recorder {
    /** How far ahead to look for a sibling that an insertion or removal has shifted. */
    private static final int LOOKAHEAD = 64;

    private final Recording recording;
    private final ChunkList chunks;
    private final int mask;
    private final Predicate<Node> isRecorded;
    private final List<Row> newEntries = new ArrayList<>();
    private Space view = new Space();

    Recorder(Recording recording, ChunkList chunks, int mask, Predicate<Node> isRecorded) {
        this.recording = recording;
        this.chunks = chunks;
        this.mask = mask;
        this.isRecorded = isRecorded;
    }

    /** Replaces all the rows below the root. */
    void recordAll(Row root) {
        discardChildren(root);
        chunks.settle();
        recordChildren(root);
        placeNewEntries(null);
    }

    /** Replaces a row, and those below it, by a row of the kind that its node now calls for. */
    void recordAgain(Row row) {
        RowKind kind = row.kind == RowKind.HIDDEN ? kindOnShowing(row.node) : RowKind.of(row.node, mask);
        // An LOD that has been edited may be again, so if it is large its levels get recordings that outlast its row.
        recordAgain(row, kind == RowKind.LEVELS && !Recordings.isSmall((Group) row.node) ? RowKind.LIVE : kind);
    }

    /** Does the same with a given kind, and returns the new row. */
    Row recordAgain(Row row, RowKind kind) {
        Row parent = requireNonNull(row.parent);
        discard(row);
        Row fresh = record(parent, row.index, row.node, kind);
        parent.children[row.index] = fresh;
        fresh.turn(row.on);
        placeNewEntries(fresh);
        return fresh;
    }

    /**
     * Unless a row has gone, records the level that it has folded, whatever the view is now; or makes it a guarded
     * branch after its probation; or makes that live for good; or ends a body for good.
     */
    void reconsider(Row row) {
        if (row.discarded) {
            return;
        }
        if (row.kind == RowKind.FOLDED) {
            recordAgain(row, RowKind.of(row.node, mask));
        } else if (row.isGuardedBranch()) {
            recordAgain(row, RowKind.of(row.node, mask)).probation = 0;
        } else if (row.isBody()) {
            endBody(row, true);
        } else if (Guard.suits(row)) {
            recordAgain(row, RowKind.withoutCallbacks(row.node));
        }
    }

    /** Records afresh any body that a row is or lies in. It may become one again, unless told not to. */
    void endBody(Row row, boolean forGood) {
        if (!row.discarded && row.body() != Bodies.NONE) {
            Row top = row.bodyRow();
            Row fresh = recordAgain(top, RowKind.of(top.node, mask));
            fresh.probation = forGood || top.isGuardedBranch() ? 0 : fresh.probation;
        }
    }

    /** Sets the view that decides which of the levels to be recorded are folded. */
    void lookFrom(Space space) {
        view = space;
        recording.gates.lookAgain();
    }

    /** Brings a row's children in line with its group's, keeping the rows of those that stayed. */
    void matchChildren(Row row) {
        int[] places = Choices.childrenToRecord(row);
        Node[] nodes = childrenAt(row, places);
        Row[] old = row.children;
        row.children = new Row[nodes.length];
        int before = chunks.size();
        keepMatches(old, nodes, row.children);
        if (before - chunks.size() > Chunk.CAPACITY) {
            // What has gone may be coming back elsewhere, and should not take its memory twice meanwhile.
            chunks.settle();
        }
        Row firstNew = null;
        for (int i = 0; i < nodes.length; i++) {
            if (row.children[i] == null) {
                RowKind kind = row.kind == RowKind.CHOICE ? kindOnShowing(nodes[i]) : RowKind.of(nodes[i], mask);
                row.children[i] = record(row, i, nodes[i], kind);
                firstNew = firstNew == null ? row.children[i] : firstNew;
                continue;
            }
            row.children[i].index = i;
            if (firstNew != null) {
                placeNewEntries(firstNew);
                firstNew = null;
            }
        }
        placeNewEntries(firstNew);
        turnChildren(row, places);
    }

    void discard(Row row) {
        row.stopObserving();
        row.discarded = true;
        recording.rowCount--;
        if (row.kind == RowKind.LEVELS) {
            recording.gates.gauges.remove(row);
        }
        if (row.isBody()) {
            recording.bodies.remove(row.body());
        }
        if (row.hasGate()) {
            recording.gates.remove(row.gate);
        }
        if (row.chunk != null) {
            chunks.remove(row);
        }
        discardChildren(row);
    }

    /** What has been shown once may come and go again. */
    private RowKind kindOnShowing(Node node) {
        return RowKind.of(node, mask).apartIfLarge(node);
    }

    /** Puts in {@code kept} the old rows that can stay, in their old order, and discards the others. */
    private void keepMatches(Row[] old, Node[] nodes, Row[] kept) {
        int oldEnd = old.length;
        int newEnd = nodes.length;
        while (oldEnd > 0 && newEnd > 0 && old[oldEnd - 1].node == nodes[newEnd - 1]) {
            kept[--newEnd] = old[--oldEnd];
        }
        int next = 0;
        for (int i = 0; i < oldEnd; i++) {
            int skipped = 0;
            while (skipped < LOOKAHEAD && next + skipped < newEnd && nodes[next + skipped] != old[i].node) {
                skipped++;
            }
            if (next + skipped < newEnd && nodes[next + skipped] == old[i].node) {
                kept[next + skipped] = old[i];
                next += skipped + 1;
            } else {
                discard(old[i]);
            }
        }
    }

    private Row record(Row parent, int index, Node node, RowKind wanted) {
        return record(parent, index, node, wanted, gateBelow(parent, index));
    }

    private Row record(Row parent, int index, Node node, RowKind wanted, int gate) {
        RowKind kind = (isCarrierAlready(parent, node, wanted) ? RowKind.CARRIER : wanted).below(parent, node);
        StatePath state = kind.isBranch() || kind.isLeaf() ? parent.state.into(node) : parent.state;
        for (Node below = node; kind.isLeaf() && below instanceof Group group; ) {
            below = group.getChild(0);
            NodeObserver.watch(below);
            state = state.into(below);
        }
        var row = new Row(recording, node, kind, parent, state, gate);
        row.index = index;
        if (kind == RowKind.LEVELS) {
            recording.gates.gauges.add(row);
        }
        if (row.isEntry()) {
            newEntries.add(row);
        }
        if (kind.isBranch()) {
            recordChildren(row);
        }
        return row;
    }

    /** Taking in the rows of such a transform would leave its own recording as an idle copy, until it moves again. */
    private boolean isCarrierAlready(Row parent, Node node, RowKind kind) {
        boolean guarded = parent.isInGuardedBranch() || !node.getCullCallbacks().isEmpty();
        return kind == RowKind.TRANSFORM && !guarded && !Recordings.isSmall((Group) node) && isRecorded.test(node);
    }

    private void recordChildren(Row row) {
        int[] places = Choices.childrenToRecord(row);
        int first = row.kind == RowKind.LEVELS && row.node instanceof PagedLOD ? 1 : 0;
        row.children = new Row[first + places.length];
        if (first > 0) {
            row.children[0] = record(row, 0, row.node, RowKind.FILES);
        }
        for (int i = first; i < row.children.length; i++) {
            Node node = ((Group) row.node).getChild(places[i - first]);
            RowKind kind = RowKind.of(node, mask);
            row.children[i] = row.kind == RowKind.LEVELS ? recordLevel(row, i, node, kind) : record(row, i, node, kind);
        }
        turnChildren(row, places);
    }

    private Row recordLevel(Row lod, int index, Node node, RowKind kind) {
        int gate = gateBelow(lod, index);
        boolean folded = kind.isBranch()
                && LevelSizes.isWorthFolding(node)
                && recording.gates.closedBy(gate, view) != Gates.NONE;
        return record(lod, index, node, folded ? RowKind.FOLDED : kind, gate);
    }

    private int gateBelow(Row parent, int index) {
        return parent.kind == RowKind.LEVELS ? recording.gates.add(parent, index) : parent.gate;
    }

    private void discardChildren(Row row) {
        for (Row child : row.children) {
            // A bound that throws leaves rows half made.
            if (child != null && !child.discarded) {
                discard(child);
            }
        }
        row.children = Row.NO_CHILDREN;
    }

    /** Gives the entries just recorded their place: where {@code firstNew} stands, or at the start. */
    private void placeNewEntries(@Nullable Row firstNew) {
        if (!newEntries.isEmpty()) {
            chunks.insert(firstNew == null ? null : entryBefore(firstNew), newEntries);
            newEntries.clear();
        }
    }

    /** Returns the last entry before a row in traversal order, or null if there is none. */
    private @Nullable Row entryBefore(Row start) {
        for (Row row = start; row.parent != null; row = row.parent) {
            Row found = lastEntryAmongChildren(row.parent, row.index);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private @Nullable Row lastEntryAmongChildren(Row row, int count) {
        for (int i = count - 1; i >= 0; i--) {
            Row child = row.children[i];
            recording.rowsSearched++;
            Row found = lastEntryAmongChildren(child, child.children.length);
            if (found != null || child.isEntry()) {
                return found == null ? child : found;
            }
        }
        return null;
    }

    private static Node[] childrenAt(Row row, int[] places) {
        var nodes = new Node[places.length];
        for (int i = 0; i < places.length; i++) {
            nodes[i] = ((Group) row.node).getChild(places[i]);
        }
        return nodes;
    }

    private static void turnChildren(Row row, int[] places) {
        for (int i = 0; row.kind == RowKind.CHOICE && i < places.length; i++) {
            row.children[i].turn(((Group) row.node).isChildActive(places[i]));
        }
    }
}
