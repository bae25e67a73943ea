package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.data.SceneObject;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.Owners;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.SphereView;
import dev.lucerna.state.StateSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A member of the graph. A node may have several parents, and is then drawn once for each path to it. It holds its
 * parents weakly, so sharing a node never keeps a discarded graph alive.
 */
public class Node extends SceneObject {
    /** See {@link Parents}. */
    Owners.@Nullable Link<Group> originalParent;

    @Nullable
    Owners<Group> parentList;

    @Nullable
    NodeObserver firstObserver;

    /** Spares the update a look into the list, if that has just one. */
    @Nullable
    NodeCallback onlyUpdateCallback;

    /** Whether the observers of its parents hear of its edits. */
    boolean watched;

    boolean boundValid;

    /** See {@link NodeObserver#hasFewObservers}. */
    boolean moveUnread;

    private int nodeMask = ~0;
    private boolean cullingActive = true;
    private @Nullable StateSet stateSet;
    private List<NodeCallback> updateCallbacks = List.of();
    private List<NodeCallback> cullCallbacks = List.of();
    private @Nullable BoundingSphere initialBound;
    private @Nullable BoundingSphere bound;
    private @Nullable Object pickIndex;
    private boolean cullable;

    /** Its own update callbacks, plus the children that need updating. */
    private int reasonsToUpdate;

    public Node() {}

    /**
     * Copies {@code original} without its parents. To take part in copying, a subclass has a constructor like this one
     * and calls it from {@link #duplicate}. Callbacks that are scene objects count as parts; others are shared.
     */
    protected Node(Node original, Copier copier) {
        nodeMask = original.nodeMask;
        cullingActive = original.cullingActive;
        initialBound = original.initialBound;
        stateSet = copier.optionalPart(original.stateSet);
        setUpdateCallbacks(copying(original.updateCallbacks, copier));
        cullCallbacks = copying(original.cullCallbacks, copier);
        reasonsToUpdate = updateCallbacks.size();
    }

    @Override
    protected Node duplicate(Copier copier) {
        return new Node(this, copier);
    }

    /** Lets {@code visitor} visit this node, unless the masks hide it. */
    public final void accept(NodeVisitor visitor) {
        if (visitor.admits(this)) {
            visitor.enter(this);
            try {
                dispatch(visitor);
            } finally {
                visitor.leave();
            }
        }
    }

    /** Calls the visitor's {@code apply} method for this class. */
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    /** Passes {@code visitor} on to whatever lies below. Subclasses override this to choose or add children. */
    public void traverse(NodeVisitor visitor) {}

    /** Returns the groups that hold this node, in the order it was added to them. */
    public final List<Group> getParents() {
        return Owners.toList(Parents.first(this));
    }

    /** Returns every path from a node without parents down to this one. */
    public final List<NodePath> getParentalNodePaths() {
        return NodePath.allLeadingTo(this);
    }

    /** Returns the first node with a name, searching this one and then all below it, hidden or not. */
    public final Optional<Node> find(String name) {
        return search(node -> node.getName().equals(name));
    }

    /** Returns the nodes of a type among this one and all below it, hidden or not: each once, parents first. */
    public final <T extends Node> List<T> findAll(Class<T> type) {
        var found = new ArrayList<T>();
        search(node -> {
            if (type.isInstance(node)) {
                found.add(type.cast(node));
            }
            return false;
        });
        return found;
    }

    public final int getNodeMask() {
        return nodeMask;
    }

    /** Sets the bits of which a visitor needs one to enter. 0 hides the subtree and stops its callbacks. */
    public final void setNodeMask(int mask) {
        requireEditable();
        if (mask != nodeMask) {
            nodeMask = mask;
            if (this instanceof Group group && group.updatePlan != null) {
                UpdatePlan.forgetAbove(this);
            }
            NodeObserver.report(this, Change.MASK);
        }
    }

    public final @Nullable StateSet getStateSet() {
        return stateSet;
    }

    public final void setStateSet(@Nullable StateSet value) {
        requireEditable();
        if (value != stateSet) {
            stateSet = value;
            NodeObserver.report(this, Change.ROLE);
        }
    }

    public final StateSet getOrCreateStateSet() {
        StateSet result = stateSet == null ? new StateSet() : stateSet;
        setStateSet(result);
        return result;
    }

    /** Returns the update callbacks, read-only and in the order they run. */
    public final List<NodeCallback> getUpdateCallbacks() {
        return updateCallbacks;
    }

    /** Adds a callback that runs before each frame is culled. It is the place to edit the graph. */
    public final void addUpdateCallback(NodeCallback callback) {
        requireEditable();
        setUpdateCallbacks(adding(updateCallbacks, callback));
        addReasonsToUpdate(1);
    }

    public final void removeUpdateCallback(NodeCallback callback) {
        requireEditable();
        int before = updateCallbacks.size();
        setUpdateCallbacks(removing(updateCallbacks, callback));
        addReasonsToUpdate(updateCallbacks.size() - before);
    }

    /** Returns the cull callbacks, read-only and in the order they run. */
    public final List<NodeCallback> getCullCallbacks() {
        return cullCallbacks;
    }

    /** Adds a callback that runs in each frame in which this node is in view. */
    public final void addCullCallback(NodeCallback callback) {
        requireEditable();
        cullCallbacks = adding(cullCallbacks, callback);
        NodeObserver.report(this, Change.ROLE);
    }

    public final void removeCullCallback(NodeCallback callback) {
        requireEditable();
        cullCallbacks = removing(cullCallbacks, callback);
        NodeObserver.report(this, Change.ROLE);
    }

    public final boolean isCullingActive() {
        return cullingActive;
    }

    /** Sets whether this node may be skipped when its bound is out of view or too small. */
    public final void setCullingActive(boolean active) {
        requireEditable();
        if (active != cullingActive) {
            cullingActive = active;
            changed(Change.ROLE);
        }
    }

    /** Returns whether the bound may stand for this node in culling: false if anything in it must always be visited. */
    public final boolean isCullable() {
        if (isOfUncullableKind()) {
            return false;
        }
        SphereView sphere = getBound();
        return cullable && sphere.isValid();
    }

    /** Returns the sphere that the bound always includes. It is empty by default. */
    public final SphereView getInitialBound() {
        return initialBound == null ? new BoundingSphere() : initialBound;
    }

    public final void setInitialBound(SphereView sphere) {
        requireEditable();
        initialBound = sphere.isValid() ? new BoundingSphere().set(sphere) : null;
        changed(Change.BOUND);
    }

    /**
     * Returns a sphere around this subtree in its parent's space, whatever the masks. It is worked out when first
     * asked for after an edit, into the same read-only object: copy it to keep it.
     */
    public final SphereView getBound() {
        if (!boundValid) {
            refreshBound();
        }
        return knownBound();
    }

    /**
     * Returns the hierarchy that pickers keep with this node. For {@code Picker}.
     */
    @Internal
    public final @Nullable Object getPickIndex() {
        return pickIndex;
    }

    @Internal
    public final void setPickIndex(@Nullable Object index) {
        pickIndex = index;
    }

    /** Grows the empty {@code dest} around this node's content, in its parent's space. */
    protected void computeBound(BoundingSphere dest) {}

    /**
     * Checks, before an edit, that no other thread is making a frame of this node.
     *
     * @throws IllegalStateException naming the node and both threads
     */
    public final void requireEditable() {
        ThreadRule.check(this);
    }

    /** Subclasses call this after an edit, so that bounds and whatever the renderer has kept follow it. */
    protected final void changed(Change change) {
        requireEditable();
        report(change);
        if (change == Change.BOUND) {
            reportInnerBound();
        }
    }

    void report(Change change) {
        if (change != Change.BOUND) {
            NodeObserver.report(this, change);
        }
        invalidateBound();
    }

    /** Subclasses that act in {@link #traverse} during updates call this with 1, and with -1 when they stop. */
    protected final void addReasonsToUpdate(int count) {
        boolean before = needsUpdate();
        reasonsToUpdate += count;
        if (needsUpdate() == before) {
            return;
        }
        for (var link = Parents.first(this); link != null; link = link.next()) {
            Group parent = link.owner();
            if (parent != null) {
                parent.childrenToUpdateChanged(before ? -1 : 1);
            }
        }
    }

    /** Returns whether this node or any below it acts during updates, so that its picture may change with time. */
    public final boolean needsUpdate() {
        return reasonsToUpdate > 0;
    }

    /** Returns whether any node of its class affects the picture from outside its bound, which is then not needed. */
    boolean isOfUncullableKind() {
        return false;
    }

    /** Returns whether its settings or its children make it do so. The bounds below are valid. */
    boolean mustBeVisited() {
        return false;
    }

    /** Makes the bounds below valid, so that none is left to hide its next edit from us. */
    void refreshChildBounds() {}

    /** Returns a bound that is known to be valid. Sparing the test keeps the JIT from unfolding the recursion. */
    final SphereView knownBound() {
        return requireNonNull(bound);
    }

    /** Returns whether this node, whose bound is valid, keeps its ancestors from being culled. */
    final boolean pinsAncestors() {
        return !cullable;
    }

    final boolean hasInitialBound() {
        return initialBound != null;
    }

    /** Stops at a node that is already invalid, since its ancestors are too. */
    private void invalidateBound() {
        if (!boundValid) {
            return;
        }
        boundValid = false;
        NodeObserver.report(this, Change.BOUND);
        for (var link = Parents.first(this); link != null; link = link.next()) {
            Node parent = link.owner();
            if (parent != null) {
                if (parent.getPickIndex() instanceof NodeObserver index) {
                    index.childBoundChanged(this);
                }
                parent.invalidateBound();
                parent.reportInnerBound();
            }
        }
    }

    private void reportInnerBound() {
        if (firstObserver != null && !cullCallbacks.isEmpty()) {
            NodeObserver.reportInnerBound(this);
        }
    }

    /** Tests this node and all below it, each once and parents first, until one passes. */
    private Optional<Node> search(Predicate<Node> test) {
        var seen = new HashSet<Node>();
        var pending = new ArrayDeque<Node>(List.of(this));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (Parents.areSeveral(node) && !seen.add(node)) {
                continue;
            }
            if (test.test(node)) {
                return Optional.of(node);
            }
            if (node instanceof Group group) {
                for (int i = group.getNumChildren() - 1; i >= 0; i--) {
                    pending.push(group.getChild(i));
                }
            }
        }
        return Optional.empty();
    }

    private void refreshBound() {
        refreshChildBounds();
        // Storing the reference each time would keep the collector's threads busy with every node that moves.
        if (bound == null) {
            bound = new BoundingSphere();
        }
        BoundingSphere result = bound.clear();
        computeBound(result);
        if (initialBound != null) {
            result.expandBy(initialBound);
        }
        cullable = cullingActive && !isOfUncullableKind() && !mustBeVisited();
        boundValid = true;
    }

    private void setUpdateCallbacks(List<NodeCallback> callbacks) {
        updateCallbacks = callbacks;
        onlyUpdateCallback = callbacks.size() == 1 ? callbacks.get(0) : null;
        UpdatePlan.forgetAbove(this);
    }

    private static List<NodeCallback> copying(List<NodeCallback> callbacks, Copier copier) {
        return List.copyOf(callbacks.stream()
                .map(callback -> callback instanceof SceneObject part ? (NodeCallback) copier.part(part) : callback)
                .toList());
    }

    private static List<NodeCallback> adding(List<NodeCallback> callbacks, NodeCallback callback) {
        var result = new ArrayList<>(callbacks);
        result.add(requireNonNull(callback, "callback"));
        return List.copyOf(result);
    }

    private static List<NodeCallback> removing(List<NodeCallback> callbacks, NodeCallback callback) {
        var result = new ArrayList<>(callbacks);
        result.remove(callback);
        return List.copyOf(result);
    }
}
