package dev.lucerna.scene;

import dev.lucerna.internal.Motion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which of a group's children the update enters, and which of those hold nothing but {@link Motion}s and {@link
 * Sequence}s. No code of the application's runs among such children, so nobody can tell in what order, or on which
 * thread, they are updated.
 */
final class UpdatePlan {
    /** Fewer motions than this are not worth listing. */
    private static final int FEWEST_TO_LIST = 256;

    /** A child with this many has a list of its own, which edits beside it leave standing. */
    private static final int ENOUGH_FOR_ITSELF = 2048;

    private static final int UNKNOWN = -2;
    private static final int MIXED = -1;

    /** A subclass may do anything while it is traversed. */
    private static final Set<Class<?>> PLAIN_CLASSES = Set.of(
            Group.class,
            Geode.class,
            Switch.class,
            Sequence.class,
            LOD.class,
            MatrixTransform.class,
            PositionAttitudeTransform.class);

    /** How many children need updating. */
    int count;

    private Node @Nullable [] children;
    private int motions = UNKNOWN;

    /** Whether there is a sequence among the {@link #motions}. */
    private boolean plays;

    private @Nullable List<Stretch> stretches;
    private long listedFor;

    /** It outlasts the stretches, since a memo in the wrong place does no harm. */
    private double[] memos = {};

    /**
     * Children that follow one another.
     *
     * @param movers all that move or play among and below them, parents first and each once, or nothing if they
     *     must be visited one by one
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and frames index them.
    record Stretch(Node[] children, Node[] movers, int firstMemo) {}

    /** Drops what has been worked out from a group's subtree, and from all that hold it. */
    static void forget(Group group) {
        UpdatePlan plan = group.updatePlan;
        if (plan == null || plan.motions != UNKNOWN) {
            if (plan != null) {
                plan.motions = UNKNOWN;
                plan.stretches = null;
            }
            forgetAbove(group);
        }
    }

    static void forgetAbove(Node node) {
        for (var link = Parents.first(node); link != null; link = link.next()) {
            Group parent = link.owner();
            if (parent != null && parent.updatePlan != null) {
                forget(parent);
            }
        }
    }

    void childrenChanged() {
        children = null;
    }

    /** Returns the children that need updating. The array is replaced, not changed, by edits. */
    Node[] children(Group group) {
        if (children == null) {
            children = new Node[count];
            for (int i = 0, found = 0; found < count; i++) {
                if (group.getChild(i).needsUpdate()) {
                    children[found++] = group.getChild(i);
                }
            }
        }
        return children;
    }

    /** Returns the children in stretches for a visitor, or nothing if none is worth taking as a whole. */
    List<Stretch> stretches(Group group, NodeVisitor visitor) {
        if (stretches == null || listedFor != visitor.admission()) {
            motions(group);
            stretches = divide(children(group), visitor);
            listedFor = visitor.admission();
        }
        return stretches;
    }

    double[] memos() {
        return memos;
    }

    /** Returns whether no edit has outdated some stretches. */
    boolean stillHas(List<Stretch> earlier, NodeVisitor visitor) {
        return stretches == earlier && listedFor == visitor.admission();
    }

    /** Returns how many motions and sequences there are below the group, or {@link #MIXED}. */
    private int motions(Group group) {
        if (motions == UNKNOWN) {
            // Every child is asked, so that none is left unknown, which would hide its next edit from us.
            int sum = 0;
            plays = false;
            for (Node child : children(group)) {
                int within = motionsIn(child);
                sum = within == MIXED || sum == MIXED ? MIXED : sum + within;
                plays |= plays(child);
            }
            motions = sum;
        }
        return motions;
    }

    /** A motion ends the same however often it runs at one time, but a shared sequence may step for each path. */
    private static int motionsIn(Node node) {
        int below = node instanceof Group group && group.updatePlan != null ? group.updatePlan.motions(group) : 0;
        if (below == MIXED || !PLAIN_CLASSES.contains(node.getClass()) || (Parents.areSeveral(node) && plays(node))) {
            return MIXED;
        }
        if (node.getUpdateCallbacks().isEmpty()) {
            return node instanceof Sequence ? below + 1 : below;
        }
        boolean moves = node instanceof Transform
                && node.onlyUpdateCallback instanceof Motion motion
                && motion.isSelfContained();
        return moves ? below + 1 : MIXED;
    }

    private static boolean plays(Node node) {
        return node instanceof Sequence
                || (node instanceof Group group && group.updatePlan != null && group.updatePlan.plays);
    }

    private List<Stretch> divide(Node[] nodes, NodeVisitor visitor) {
        var result = new ArrayList<Stretch>();
        int done = 0;
        int memoEnd = 0;
        for (int from = 0, to = 0; from < nodes.length; from = ++to) {
            int sum = 0;
            for (; to < nodes.length; to++) {
                int within = motionsIn(nodes[to]);
                if (within == MIXED || within >= ENOUGH_FOR_ITSELF) {
                    break;
                }
                sum += within;
            }
            if (sum >= FEWEST_TO_LIST) {
                Node[] listed = Arrays.copyOfRange(nodes, from, to);
                var movers = new ArrayList<Node>();
                collect(listed, visitor, new HashSet<>(), movers);
                result.add(new Stretch(Arrays.copyOfRange(nodes, done, from), Group.NO_CHILDREN, 0));
                result.add(new Stretch(listed, movers.toArray(Node[]::new), memoEnd));
                memoEnd += movers.size() * Motion.MEMO;
                done = to;
            }
        }
        if (done > 0) {
            result.add(new Stretch(Arrays.copyOfRange(nodes, done, nodes.length), Group.NO_CHILDREN, 0));
        }
        if (memoEnd > memos.length || memoEnd < memos.length / 2) {
            memos = new double[memoEnd + memoEnd / 16];
        }
        return List.copyOf(result);
    }

    /** A mover with none below it is listed even if it is hidden, so that it can blink without being listed again. */
    private static void collect(Node[] nodes, NodeVisitor visitor, Set<Node> shared, List<Node> dest) {
        for (Node node : nodes) {
            if (Parents.areSeveral(node) && !shared.add(node)) {
                continue;
            }
            var group = (Group) node;
            if (group.onlyUpdateCallback != null || group instanceof Sequence) {
                dest.add(group);
            }
            if (group.updatePlan != null && visitor.admits(group)) {
                collect(group.updatePlan.children(group), visitor, shared, dest);
            }
        }
    }
}
