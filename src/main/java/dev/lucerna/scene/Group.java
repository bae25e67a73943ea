package dev.lucerna.scene;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Owners;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import java.lang.ref.WeakReference;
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

    private final WeakReference<Group> weakSelf = new WeakReference<>(this);
    private Node[] children = NO_CHILDREN;
    private Object[] links = NO_CHILDREN;
    private int count;
    private int countToUpdate;
    private Node @Nullable [] childrenToUpdate = NO_CHILDREN;

    public Group() {}

    public Group(Node... children) {
        for (Node child : children) {
            addChild(child);
        }
    }

    /** Copies {@code original}, for {@link #duplicate}. It does not call {@link #childInserted}. */
    protected Group(Group original, Copier copier) {
        super(original, copier);
        children = new Node[original.count];
        links = new Object[original.count];
        while (count < original.count) {
            Node child = copier.part(original.children[count]);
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
        return children[Objects.checkIndex(index, count)];
    }

    /** Returns a snapshot of the children. */
    public final List<Node> getChildren() {
        return List.of(Arrays.copyOf(children, count));
    }

    /** Returns the first position of {@code child}, or -1. */
    public final int getChildIndex(Node child) {
        for (int i = 0; i < count; i++) {
            if (children[i] == child) {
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
        if (count == children.length) {
            int capacity = count + count / 2 + 1;
            children = Arrays.copyOf(children, capacity);
            links = Arrays.copyOf(links, capacity, Object[].class);
        }
        System.arraycopy(children, index, children, index + 1, count - index);
        System.arraycopy(links, index, links, index + 1, count - index);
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
        Node old = children[index];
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
            lostLevels = Math.max(lostLevels, Extents.levels(children[i]) + 1);
            lostPaths += Extents.paths(children[i]);
            disown(i);
        }
        System.arraycopy(children, first + number, children, first, count - first - number);
        System.arraycopy(links, first + number, links, first, count - first - number);
        count -= number;
        Arrays.fill(children, count, count + number, null);
        Arrays.fill(links, count, count + number, null);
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
        BoundingBox box = boxAroundChildren();
        if (!dest.set(box).isValid() || dest.radius() == Double.POSITIVE_INFINITY) {
            return;
        }
        dest.set(dest.center(), 0);
        for (int i = 0; i < count; i++) {
            if (addsToBound(i)) {
                dest.expandRadiusBy(children[i].getBound());
            }
        }
    }

    /** Returns the box around the children that count, in scratch space that the next bound overwrites. */
    final BoundingBox boxAroundChildren() {
        for (int i = 0; i < count; i++) {
            children[i].getBound();
        }
        BoundingBox box = SCRATCH_BOX.get().clear();
        for (int i = 0; i < count; i++) {
            if (addsToBound(i)) {
                addToBox(children[i], box);
            }
        }
        return box;
    }

    void addToBox(Node child, BoundingBox box) {
        if (child instanceof Drawable drawable) {
            box.expandBy(drawable.getBoundingBox());
        } else {
            box.expandBy(child.getBound());
        }
    }

    /** Returns whether the bound is meant to hold a child. */
    boolean boundsChild(int index) {
        return isChildActive(index);
    }

    private boolean addsToBound(int index) {
        return boundsChild(index) && !(children[index] instanceof Transform transform && transform.isAbsolute());
    }

    @Override
    boolean mustBeVisited() {
        // Every child is asked, so that none is left with an invalid bound that would hide its next edit from us.
        boolean pinned = false;
        for (int i = 0; i < count; i++) {
            pinned |= children[i].pinsAncestors();
        }
        return pinned;
    }

    /** Returns the children that hold update callbacks. The array is replaced, not changed, by edits. */
    final Node[] childrenToUpdate() {
        if (childrenToUpdate == null) {
            childrenToUpdate =
                    Arrays.stream(children, 0, count).filter(Node::needsUpdate).toArray(Node[]::new);
        }
        return childrenToUpdate;
    }

    final void childrenToUpdateChanged(int difference) {
        countToUpdate += difference;
        childrenToUpdate = countToUpdate == 0 ? NO_CHILDREN : null;
        addReasonsToUpdate(difference);
    }

    private void adopt(int index, Node child) {
        children[index] = child;
        links[index] = child.parents.add(weakSelf);
        if (child.needsUpdate()) {
            childrenToUpdateChanged(1);
        }
    }

    @SuppressWarnings("unchecked") // Only adopt fills the array.
    private void disown(int index) {
        Node child = children[index];
        child.parents.remove((Owners.Link<Group>) links[index]);
        if (child.needsUpdate()) {
            childrenToUpdateChanged(-1);
        }
    }
}
