package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks a graph. Override the {@code apply} methods for the classes of interest; each falls back to that of the
 * superclass, and in the end to {@link #traverse}. An override that does not traverse skips the subtree.
 */
public class NodeVisitor {
    private final TraversalMode traversalMode;
    private final Prefetcher prefetcher = new Prefetcher(false);
    private int traversalMask = ~0;
    private int nodeMaskOverride;
    private FrameStamp frameStamp = new FrameStamp();
    private @Nullable Node[] path = new Node[16];

    /** Where {@link #path} has no node, it is the one with an index among some siblings. */
    private Node[][] siblings = new Node[16][];

    private int[] indices = new int[16];
    private int depth;

    private @Nullable Node callbackOwner;
    private List<NodeCallback> callbacks = List.of();
    private int nextCallback;

    /** Which children {@link #traverse} goes on to. */
    public enum TraversalMode {
        ALL_CHILDREN,

        /** Those that switches, sequences and levels of detail show. */
        ACTIVE_CHILDREN
    }

    /** A visitor of all children. */
    public NodeVisitor() {
        this(TraversalMode.ALL_CHILDREN);
    }

    public NodeVisitor(TraversalMode traversalMode) {
        this.traversalMode = traversalMode;
    }

    public void apply(Node node) {
        traverse(node);
    }

    public void apply(Drawable drawable) {
        apply((Node) drawable);
    }

    public void apply(Geometry geometry) {
        apply((Drawable) geometry);
    }

    public void apply(Group group) {
        apply((Node) group);
    }

    public void apply(Geode geode) {
        apply((Group) geode);
    }

    public void apply(Billboard billboard) {
        apply((Geode) billboard);
    }

    public void apply(Switch group) {
        apply((Group) group);
    }

    public void apply(Sequence sequence) {
        apply((Group) sequence);
    }

    public void apply(LOD lod) {
        apply((Group) lod);
    }

    public void apply(PagedLOD lod) {
        apply((LOD) lod);
    }

    public void apply(ProxyNode proxy) {
        apply((Group) proxy);
    }

    public void apply(LightSource source) {
        apply((Group) source);
    }

    public void apply(ClipNode node) {
        apply((Group) node);
    }

    public void apply(Transform transform) {
        apply((Group) transform);
    }

    public void apply(MatrixTransform transform) {
        apply((Transform) transform);
    }

    public void apply(PositionAttitudeTransform transform) {
        apply((Transform) transform);
    }

    public void apply(DynamicLight light) {
        apply((PositionAttitudeTransform) light);
    }

    public void apply(AutoTransform transform) {
        apply((Transform) transform);
    }

    public void apply(Camera camera) {
        apply((Transform) camera);
    }

    /** Goes on from {@code node}: to its next callback if one of them is running, or else to what lies below it. */
    public final void traverse(Node node) {
        if (node != callbackOwner || nextCallback == callbacks.size()) {
            descend(node);
            return;
        }
        try {
            run(callbacks.get(nextCallback++), node);
        } finally {
            nextCallback--;
        }
    }

    /** Runs {@code chain} on {@code node}; the last callback's traverse, or an empty chain, descends. */
    protected final void traverse(Node node, List<NodeCallback> chain) {
        if (chain.isEmpty()) {
            descend(node);
            return;
        }
        if (chain.size() == 1) {
            run(chain.get(0), node);
            return;
        }
        Node outerOwner = callbackOwner;
        List<NodeCallback> outerCallbacks = callbacks;
        int outerNext = nextCallback;
        callbackOwner = node;
        callbacks = chain;
        nextCallback = 0;
        try {
            traverse(node);
        } finally {
            callbackOwner = outerOwner;
            callbacks = outerCallbacks;
            nextCallback = outerNext;
        }
    }

    /** Goes below a node whose callbacks have all agreed. */
    protected void descend(Node node) {
        node.traverse(this);
    }

    /** Visits the children that the traversal mode asks for. A plain group's traverse comes here. */
    protected void visitChildren(Group group) {
        for (int i = 0; i < group.getNumChildren(); i++) {
            if (traversalMode == TraversalMode.ALL_CHILDREN || group.isChildActive(i)) {
                group.getChild(i).accept(this);
            }
        }
    }

    public final TraversalMode getTraversalMode() {
        return traversalMode;
    }

    public final int getTraversalMask() {
        return traversalMask;
    }

    /** Sets the mask: a node is visited if {@code traversalMask & (nodeMaskOverride | nodeMask)} is not 0. */
    public final void setTraversalMask(int mask) {
        traversalMask = mask;
    }

    public final int getNodeMaskOverride() {
        return nodeMaskOverride;
    }

    /** Sets bits that every node counts as having. With {@code ~0}, hidden nodes are visited too. */
    public final void setNodeMaskOverride(int mask) {
        nodeMaskOverride = mask;
    }

    public final FrameStamp getFrameStamp() {
        return frameStamp;
    }

    /** Shares {@code stamp}, so that the visitor follows it as it advances. */
    public final void setFrameStamp(FrameStamp stamp) {
        frameStamp = requireNonNull(stamp, "stamp");
    }

    /** Returns how the current node is seen, or null if this traversal has no eye. */
    public @Nullable Viewpoint getViewpoint() {
        return null;
    }

    /** Returns a snapshot of the path from where the traversal began to the current node. */
    public final NodePath getNodePath() {
        var nodes = new ArrayList<Node>(depth);
        for (int i = 0; i < depth; i++) {
            nodes.add(path[i] == null ? siblings[i][indices[i]] : path[i]);
        }
        return new NodePath(nodes);
    }

    /** Adds a node to the path. {@link Node#accept} does this; a visitor that jumps over nodes does it for them. */
    protected final void enter(Node node) {
        makeRoom();
        path[depth++] = node;
    }

    /** Undoes the last {@link #enter}. */
    protected final void leave() {
        path[--depth] = null;
    }

    /** Returns a number that is the same for all visitors that admit the same nodes. */
    final long admission() {
        return (long) nodeMaskOverride << Integer.SIZE | Integer.toUnsignedLong(traversalMask);
    }

    final boolean admits(Node node) {
        return (traversalMask & (nodeMaskOverride | node.getNodeMask())) != 0;
    }

    /**
     * Does what {@link Node#accept} does for each node of an array that will not change. It notes only an index for
     * each, since storing a reference makes the collector's barrier wait for all earlier writes.
     */
    final void visitEach(Node[] nodes) {
        makeRoom();
        int level = depth++;
        siblings[level] = nodes;
        try {
            for (int i = 0; i < nodes.length; i++) {
                prefetcher.reach(nodes, i);
                indices[level] = i;
                if (admits(nodes[i])) {
                    nodes[i].dispatch(this);
                }
            }
        } finally {
            siblings[level] = Group.NO_CHILDREN;
            depth = level;
        }
    }

    final void run(NodeCallback callback, Node node) {
        try {
            callback.run(node, this);
        } catch (RuntimeException e) {
            throw CallbackException.at(getNodePath(), e);
        }
    }

    private void makeRoom() {
        if (depth == path.length) {
            path = Arrays.copyOf(path, depth * 2);
            siblings = Arrays.copyOf(siblings, depth * 2);
            indices = Arrays.copyOf(indices, depth * 2);
        }
    }
}
