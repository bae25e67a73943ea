package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Owners;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A node with an ordered list of children. */
public class Group extends Node {
    static final Node[] NO_CHILDREN = {};

    /** Scratch for bounds, which are worked out in frames and so must not allocate. */
    static final ThreadLocal<BoundingBox> SCRATCH_BOX = ThreadLocal.withInitial(BoundingBox::new);

    /** The nodes on the longest path down, and the paths to all nodes, both counting this one. See {@link Extents}. */
    int levels = 1;

    long paths = 1;

    private Owners.@Nullable Link<Group> sharedLink;

    /** Each child, followed by this group's link among its parents. Most groups are too small for two arrays to pay. */
    private @Nullable Object[] slots = NO_CHILDREN;

    private int count;

    /** Null while no child needs updating. */
    @Nullable
    UpdatePlan updatePlan;

    public Group() {}

    public Group(Node... children) {
        for (Node child : children) {
            addChild(child);
        }
    }

    /** Copies {@code original}, for {@link #duplicate}. It does not call {@link #childInserted}. */
    protected Group(Group original, Copier copier) {
        super(original, copier);
        slots = new Object[2 * original.count];
        while (count < original.count) {
            Node child = copier.part(original.child(count));
            Extents.admit(this, child);
            adopt(count, child);
            count++;
        }
    }

    @Override
    protected Group duplicate(Copier copier) {
        return new Group(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    @Override
    public void traverse(NodeVisitor visitor) {
        visitor.visitChildren(this);
    }

    public final int getNumChildren() {
        return count;
    }

    public final Node getChild(int index) {
        return child(Objects.checkIndex(index, count));
    }

    /** Returns a snapshot of the children. */
    public final List<Node> getChildren() {
        var children = new Node[count];
        Arrays.setAll(children, this::child);
        return List.of(children);
    }

    /** Returns the first position of {@code child}, or -1. */
    public final int getChildIndex(Node child) {
        for (int i = 0; i < count; i++) {
            if (slots[2 * i] == child) {
                return i;
            }
        }
        return -1;
    }

    /** Returns whether {@code group} is this one or lies anywhere below it. */
    public final boolean contains(Group group) {
        return Cycles.isAncestor(this, group);
    }

    /** Returns whether a child is shown. A subclass whose answer changes reports {@link Change#CHILDREN}. */
    public boolean isChildActive(int index) {
        return true;
    }

    public final void addChild(Node child) {
        insertChild(count, child);
    }

    /**
     * Inserts a child before the one at {@code index}.
     *
     * @throws IllegalArgumentException if the child is this group or one of its ancestors
     * @throws GraphLimitException if a graph would become too deep, or have too many paths
     */
    public final void insertChild(int index, Node child) {
        requireEditable();
        Objects.checkIndex(index, count + 1);
        Cycles.refuse(this, child);
        Extents.admit(this, child);
        if (2 * count == slots.length) {
            slots = Arrays.copyOf(slots, 2 * (count + count / 2 + 1), Object[].class);
        }
        System.arraycopy(slots, 2 * index, slots, 2 * (index + 1), 2 * (count - index));
        count++;
        adopt(index, child);
        childInserted(index);
        changed(Change.CHILDREN);
    }

    /** Puts {@code child} in the place of the one at {@code index}. */
    public final void setChild(int index, Node child) {
        requireEditable();
        Objects.checkIndex(index, count);
        Cycles.refuse(this, child);
        Extents.admit(this, child);
        Node old = child(index);
        disown(index);
        adopt(index, child);
        Extents.shrink(this, Extents.levels(old) + 1, Extents.paths(old));
        changed(Change.CHILDREN);
    }

    /** Removes the first occurrence of {@code child}, and returns whether there was one. */
    public final boolean removeChild(Node child) {
        int index = getChildIndex(child);
        if (index >= 0) {
            removeChildren(index, 1);
        }
        return index >= 0;
    }

    public final void removeChildren(int first, int number) {
        requireEditable();
        Objects.checkFromIndexSize(first, number, count);
        int lostLevels = 0;
        long lostPaths = 0;
        for (int i = first; i < first + number; i++) {
            lostLevels = Math.max(lostLevels, Extents.levels(child(i)) + 1);
            lostPaths += Extents.paths(child(i));
            disown(i);
        }
        System.arraycopy(slots, 2 * (first + number), slots, 2 * first, 2 * (count - first - number));
        count -= number;
        Arrays.fill(slots, 2 * count, 2 * (count + number), null);
        Extents.shrink(this, lostLevels, lostPaths);
        childrenRemoved(first, number);
        changed(Change.CHILDREN);
    }

    /** Lets a subclass keep its own data for each child in step. */
    protected void childInserted(int index) {}

    /** Lets a subclass keep its own data for each child in step. */
    protected void childrenRemoved(int first, int number) {}

    /** Centres the sphere on the box around the active children, and lets it reach each of them. */
    @Override
    protected void computeBound(BoundingSphere dest) {
        encloseChildren(dest);
    }

    /** Stores a sphere around the children, whose bounds are valid, in their own space. */
    final void encloseChildren(BoundingSphere dest) {
        if (count == 1
                && child(0) instanceof Group only
                && addsToBound(0)
                && Double.isFinite(only.knownBound().radius())) {
            dest.set(only.knownBound());
        } else {
            reachChildren(dest);
        }
    }

    private void reachChildren(BoundingSphere dest) {
        BoundingBox box = boxAroundChildren();
        if (!dest.set(box).isValid() || dest.radius() == Double.POSITIVE_INFINITY) {
            return;
        }
        dest.set(dest.center(), 0);
        for (int i = 0; i < count; i++) {
            if (addsToBound(i)) {
                dest.expandRadiusBy(child(i).knownBound());
            }
        }
    }

    /** Returns the box around the children that count, in scratch space that the next bound overwrites. */
    final BoundingBox boxAroundChildren() {
        BoundingBox box = SCRATCH_BOX.get().clear();
        for (int i = 0; i < count; i++) {
            if (addsToBound(i)) {
                addToBox(child(i), box);
            }
        }
        return box;
    }

    void addToBox(Node child, BoundingBox box) {
        if (child instanceof Drawable drawable) {
            box.expandBy(drawable.getBoundingBox());
        } else {
            box.expandBy(child.knownBound());
        }
    }

    /** Returns whether the bound is meant to hold a child. */
    boolean boundsChild(int index) {
        return isChildActive(index);
    }

    private boolean addsToBound(int index) {
        return boundsChild(index) && !(child(index) instanceof Transform transform && transform.isAbsolute());
    }

    @Override
    final void refreshChildBounds() {
        for (int i = 0; i < count; i++) {
            child(i).getBound();
        }
    }

    @Override
    boolean mustBeVisited() {
        boolean pinned = false;
        for (int i = 0; i < count; i++) {
            pinned |= child(i).pinsAncestors();
        }
        return pinned;
    }

    final void childrenToUpdateChanged(int difference) {
        UpdatePlan.forget(this);
        UpdatePlan plan = updatePlan == null ? new UpdatePlan() : updatePlan;
        plan.count += difference;
        plan.childrenChanged();
        updatePlan = plan.count == 0 ? null : plan;
        addReasonsToUpdate(difference);
    }

    /** Returns the link for children that have no other parent. */
    final Owners.Link<Group> sharedLink() {
        if (sharedLink == null) {
            sharedLink = new Owners.Link<>(this);
        }
        return sharedLink;
    }

    private Node child(int index) {
        return (Node) requireNonNull(slots[2 * index]);
    }

    private void adopt(int index, Node child) {
        slots[2 * index] = child;
        slots[2 * index + 1] = Parents.join(child, this);
        if (child.needsUpdate()) {
            childrenToUpdateChanged(1);
        }
    }

    @SuppressWarnings("unchecked") // Only adopt fills the array.
    private void disown(int index) {
        Node child = child(index);
        Parents.leave(child, (Owners.Link<Group>) slots[2 * index + 1]);
        if (child.needsUpdate()) {
            childrenToUpdateChanged(-1);
        }
    }
}
