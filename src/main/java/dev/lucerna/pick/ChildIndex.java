package dev.lucerna.pick;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.SphereView;
import dev.lucerna.scene.Change;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import org.jspecify.annotations.Nullable;

/** The hierarchy over a wide group's children. It stays with the group, and catches up with edits when next asked. */
final class ChildIndex extends NodeObserver implements BoxTree.Items {
    private static final int FEWEST_CHILDREN = 12;

    /** With more, the tree would also find an unbounded child that shared a leaf. */
    private static final int LEAF_SIZE = 1;

    private final Group group;
    private final BoundingBox scratch = new BoundingBox();

    /** The children that no bound can stand for. */
    private final IntStack unbounded = new IntStack();

    private float[] boxes = {};
    private @Nullable BoxTree tree;
    private boolean stale = true;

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
            index.update();
        }
        return index;
    }

    /** Adds the positions of the children that may reach into a region, in no order. */
    void collect(Region region, IntStack dest) {
        requireNonNull(tree).search(region, dest);
        for (int i = 0; i < unbounded.size(); i++) {
            dest.accept(unbounded.get(i));
        }
    }

    @Override
    protected void nodeChanged(Change change) {
        stale |= change == Change.BOUND || change == Change.CHILDREN;
    }

    @Override
    public int count() {
        return boxes.length / 6;
    }

    @Override
    public void box(int item, float[] dest) {
        System.arraycopy(boxes, 6 * item, dest, 0, 6);
    }

    private void update() {
        // A change of bound is reported only if the bound has been read since the last one.
        group.getBound();
        unbounded.truncate(0);
        if (count() != group.getNumChildren()) {
            boxes = new float[6 * group.getNumChildren()];
        }
        for (int i = 0; i < count(); i++) {
            measure(i, group.getChild(i));
        }
        tree = BoxTree.updated(tree, this, LEAF_SIZE);
        stale = false;
    }

    private void measure(int index, Node child) {
        if (!isBounded(child)) {
            unbounded.accept(index);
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

    private static boolean isBounded(Node child) {
        SphereView bound = child.getBound();
        return child.isCullable() && bound.center().length() + bound.radius() < BoxTree.LARGEST;
    }
}
