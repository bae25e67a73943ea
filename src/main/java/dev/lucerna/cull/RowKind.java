package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CenterMode;
import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.Extents;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.scene.Transform;
import java.util.Arrays;
import java.util.Set;

/** How a recording treats a node. */
enum RowKind {
    /** Masked out when it was recorded. See also {@link Row#masked}. */
    HIDDEN,

    /** Only holds children and state. */
    GROUP,

    /** A group with a relative matrix. */
    TRANSFORM,

    /** An {@link LOD} with no large level. Each is recorded or {@link #FOLDED}, and {@link Gates} say which show. */
    LEVELS,

    /**
     * The first child of a {@link PagedLOD}'s row, before those of its levels, and of the same node. Its gate opens
     * when a file is needed, and the pager is then told.
     */
    FILES,

    /** A {@link Sequence} or {@link Switch}. See {@link Choices}. */
    CHOICE,

    /** A {@link Billboard}. Its children are leaves or live, and {@link Turns} turns them. */
    BILLBOARD,

    /** A geometry, or a group that holds just one: directly, or through one more group. See {@link Row#guarded}. */
    LEAF,
    /** The same with a relative transform for the outer group. Most placed objects are this one row. */
    PLACED_LEAF,

    /** Decides something in each frame, so it is visited in each frame. */
    LIVE,

    /** A level with much below it that has yet to be seen. It is visited then, and recorded in the next frame. */
    FOLDED,

    /**
     * A group with much below it that has moved, been shown, or is shared by a camera. It is visited like a live node,
     * so its rows are kept as they are.
     */
    CARRIER;

    private static final Set<Class<?>> PASSIVE_CLASSES = Set.of(
            Group.class,
            Geode.class,
            Switch.class,
            Sequence.class,
            ProxyNode.class,
            MatrixTransform.class,
            PositionAttitudeTransform.class);

    private static final Set<String> TRAVERSAL_METHODS = Set.of("dispatch", "traverse", "preMultiply");

    /** Whether a class is one of those, or a subclass that leaves their traversal alone. */
    private static final ClassValue<Boolean> PASSIVE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return PASSIVE_CLASSES.contains(type)
                    || (Group.class.isAssignableFrom(type)
                            && Arrays.stream(type.getDeclaredMethods())
                                    .noneMatch(method -> TRAVERSAL_METHODS.contains(method.getName()))
                            && get(type.getSuperclass()));
        }
    };

    static RowKind of(Node node, int mask) {
        RowKind kind = ofItself(node, mask);
        RowKind bare = kind == LIVE ? withoutCallbacks(node) : kind;
        if (bare != GROUP && bare != TRANSFORM) {
            return bare == LEAF ? LEAF : kind;
        }
        RowKind below = ofOnlyChild((Group) node, mask);
        if (below == GROUP) {
            below = ofOnlyChild((Group) ((Group) node).getChild(0), mask);
        }
        return below != LEAF ? kind : bare == GROUP ? LEAF : PLACED_LEAF;
    }

    /** Returns the kind that a node would have if its children did not count. */
    static RowKind ofItself(Node node, int mask) {
        if ((node.getNodeMask() & mask) == 0) {
            return HIDDEN;
        }
        return node.getCullCallbacks().isEmpty() ? withoutCallbacks(node) : LIVE;
    }

    /** Returns whether a node has a bound that need not hold its children, and so may hide some that are in view. */
    static boolean hasGivenBound(Node node) {
        return node instanceof CenteredGroup centered
                && centered.getCenterMode() == CenterMode.USER_DEFINED_CENTER
                && centered.getRadius() >= 0;
    }

    /** Returns the kind that a node would have if neither its children nor its cull callbacks counted. */
    static RowKind withoutCallbacks(Node node) {
        if (node instanceof Geometry) {
            return LEAF;
        }
        if (node.getClass() == LOD.class || (node.getClass() == PagedLOD.class && suitsGates((PagedLOD) node))) {
            return LevelSizes.hasLargeLevel((LOD) node) ? LIVE : LEVELS;
        }
        if (node.getClass() == Billboard.class) {
            return BILLBOARD;
        }
        if (!PASSIVE.get(node.getClass())
                || hasGivenBound(node)
                || (node instanceof ProxyNode proxy && proxy.isDeferred())) {
            return LIVE;
        }
        if (node instanceof Transform transform) {
            return transform.getReferenceFrame() == ReferenceFrame.RELATIVE ? TRANSFORM : LIVE;
        }
        return Choices.isChooser(node) ? CHOICE : GROUP;
    }

    private static boolean suitsGates(PagedLOD lod) {
        int last = lod.getNumChildren() - 1;
        return lod.getRangeOfFiles() != null && (last < 0 ? hasGivenBound(lod) : lod.getRangeShowing(last) != null);
    }

    /** Returns the kind that a node of this kind has as a child of a row. */
    RowKind below(Row parent, Node node) {
        // Few levels of a shared hierarchy show in most of its places, so rows for all would be out of proportion.
        boolean sharedLevels = this == LEVELS && !Recordings.isSmall((Group) node) && isShared(node, parent);
        boolean turnedGroup = parent.kind == BILLBOARD && this != HIDDEN && !(node instanceof Geometry);
        boolean dearToMove = this == LEVELS
                && parent.isAnimated()
                && !parent.isInGuardedBranch()
                && !requireNonNull(parent.frame).mayBecomeBody()
                && LevelSizes.hasSizeableLevel((LOD) node);
        if (sharedLevels || turnedGroup || dearToMove) {
            return LIVE;
        }
        return parent.node instanceof Camera && NodeObserver.hasSeveralParents(node) ? apartIfLarge(node) : this;
    }

    /** Returns the kind that gives a large node of this kind recordings of its own, which outlast its row. */
    RowKind apartIfLarge(Node node) {
        return Extents.paths(node) <= Chunk.CAPACITY
                ? this
                : switch (this) {
                    case GROUP, TRANSFORM, CHOICE -> CARRIER;
                    case LEVELS -> LIVE;
                    default -> this;
                };
    }

    /** Returns whether rows are kept for the node's children. */
    boolean isBranch() {
        return this == GROUP || this == TRANSFORM || this == LEVELS || this == CHOICE || this == BILLBOARD;
    }

    boolean isLeaf() {
        return this == LEAF || this == PLACED_LEAF;
    }

    /** Returns whether the row's own matrix counts in the recording. */
    boolean isPlaced() {
        return this == TRANSFORM || this == PLACED_LEAF;
    }

    /** Returns whether a row of this kind always has a place in a chunk. */
    boolean isEntry() {
        return isLeaf() || this == LIVE || this == FILES || this == FOLDED || this == CARRIER;
    }

    static boolean isShared(Node node, Row parent) {
        return NodeObserver.hasSeveralParents(node) || (parent.parent != null && isShared(parent.node, parent.parent));
    }

    private static RowKind ofOnlyChild(Group group, int mask) {
        return group.getNumChildren() == 1 && group.isChildActive(0) ? ofItself(group.getChild(0), mask) : HIDDEN;
    }
}
