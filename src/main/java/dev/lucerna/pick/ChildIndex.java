package dev.lucerna.pick;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.SphereView;
import dev.lucerna.scene.Change;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hierarchy over a wide group's children. It stays with the group, and catches up with edits when next asked. */
final class ChildIndex extends NodeObserver implements BoxTree.Items {
    private static final int FEWEST_CHILDREN = 12;

    private static final int LEAF_SIZE = 1;

    /** About how many children go into a bound in the time that it takes to enter a group for nothing. */
    private static final int COST_OF_ENTERING = 16;

    private final Group group;
    private final BoundingBox scratch = new BoundingBox();

    /** The children that have reported since the last pick. */
    private final List<Node> moved = new ArrayList<>();

    /** The positions of the children that no bound can stand for. */
    private final BitSet unbounded = new BitSet();

    /** The positions of the children whose boxes are out of date. They report nothing more until they are measured. */
    private final BitSet unsettled = new BitSet();

    private final IntStack measured = new IntStack();

    /** Where each child stands, which may be in several places. It is made when a few have moved. */
    private @Nullable IdentityHashMap<Node, IntStack> positions;

    private float[] boxes = {};
    private @Nullable BoxTree tree;
    private boolean stale = true;
    private int timesPutOff;

    private ChildIndex(Group group) {
        this.group = group;
        observe(group);
    }

    static boolean isWorthwhile(Group group) {
        return group.getNumChildren() >= FEWEST_CHILDREN;
    }

    /** Returns a group's index, up to date. */
    static ChildIndex of(Group group) {
        ChildIndex index = group.getPickIndex() instanceof ChildIndex kept ? kept : new ChildIndex(group);
        if (index.stale) {
            group.setPickIndex(index);
            index.measureAll();
        } else {
            index.measureMoved();
        }
        return index;
    }

    /** Adds the positions of the children that may reach into a region, in no order and perhaps twice. */
    void collect(Region region, IntStack dest) {
        requireNonNull(tree).search(region, dest);
        addAll(unbounded, dest);
        addAll(unsettled, dest);
    }

    /**
     * Returns whether a pick should enter the group without working out its bound, which takes all its children. That
     * holds after a few moves, until entering has cost as much as the bound would have.
     */
    boolean tryToPutOffBound() {
        if (stale) {
            return false;
        }
        measureMoved();
        if (!unsettled.isEmpty() || timesPutOff++ < count() / COST_OF_ENTERING) {
            return true;
        }
        timesPutOff = 0;
        return false;
    }

    long leavesFitted() {
        return requireNonNull(tree).leavesFitted();
    }

    @Override
    protected void nodeChanged(Change change) {
        if (change == Change.CHILDREN) {
            positions = null;
            becomeStale();
        }
    }

    @Override
    protected void childBoundChanged(Node child) {
        if (moved.size() >= Math.max(FEWEST_CHILDREN, BoxTree.few(count()))) {
            becomeStale();
        } else if (!stale) {
            moved.add(child);
        }
    }

    @Override
    public int count() {
        return boxes.length / 6;
    }

    @Override
    public void box(int item, float[] dest) {
        System.arraycopy(boxes, 6 * item, dest, 0, 6);
    }

    private void becomeStale() {
        stale = true;
        moved.clear();
    }

    private void measureAll() {
        unbounded.clear();
        unsettled.clear();
        if (count() != group.getNumChildren()) {
            boxes = new float[6 * group.getNumChildren()];
        }
        for (int i = 0; i < count(); i++) {
            measure(i);
        }
        tree = BoxTree.updated(tree, this, LEAF_SIZE);
        stale = false;
    }

    private void measureMoved() {
        if (moved.isEmpty() && unsettled.isEmpty()) {
            return;
        }
        for (Node child : moved) {
            IntStack places = positionsOf(child);
            for (int i = 0; i < places.size(); i++) {
                unsettled.set(places.get(i));
            }
        }
        // Should an application's node throw while it is measured, the next pick starts afresh.
        becomeStale();
        measured.truncate(0);
        for (int i = unsettled.nextSetBit(0); i >= 0; i = unsettled.nextSetBit(i + 1)) {
            if (Bounds.settle(group.getChild(i))) {
                measure(i);
                measured.accept(i);
                unsettled.clear(i);
            }
        }
        tree = requireNonNull(tree).following(measured, this, LEAF_SIZE);
        stale = false;
    }

    private IntStack positionsOf(Node child) {
        if (positions == null) {
            positions = new IdentityHashMap<>(count());
            for (int i = 0; i < count(); i++) {
                positions
                        .computeIfAbsent(group.getChild(i), node -> new IntStack())
                        .accept(i);
            }
        }
        return requireNonNull(positions.get(child));
    }

    /** Reading the child's bound also makes it report its next change. */
    private void measure(int index) {
        Node child = group.getChild(index);
        unbounded.set(index, !isBounded(child));
        if (unbounded.get(index)) {
            scratch.clear();
        } else if (child instanceof Drawable drawable) {
            scratch.set(drawable.getBoundingBox());
        } else {
            scratch.clear().expandBy(child.getBound());
        }
        for (int axis = 0; axis < 3; axis++) {
            boxes[6 * index + axis] = (float) scratch.min().get(axis);
            boxes[6 * index + 3 + axis] = (float) scratch.max().get(axis);
        }
    }

    private static void addAll(BitSet numbers, IntStack dest) {
        for (int i = numbers.nextSetBit(0); i >= 0; i = numbers.nextSetBit(i + 1)) {
            dest.accept(i);
        }
    }

    private static boolean isBounded(Node child) {
        SphereView bound = child.getBound();
        return child.isCullable() && bound.center().length() + bound.radius() < BoxTree.LARGEST;
    }
}
