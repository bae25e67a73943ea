package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.LightZone;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Zone;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.State;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One sequence of state sets from the top of a camera down. OSG draws together whatever shares a path.
 */
final class StatePath {
    /** What a depth-sorted bin adds beneath all other state: fully transparent fragments write no depth. */
    private static final State SORTED_BIN_DEFAULTS = sortedBinDefaults();

    private static final StateSet NO_CHANGE = new StateSet();

    final Zone zone;

    /** A node whose mask has none of these bits starts a subtree that receives no shadows. */
    final int receiveMask;

    final @Nullable StatePath parent;
    final @Nullable StateSet stateSet;

    /** Weak both ways: a path lives only as long as rows or a frame's leaves use it. */
    private @Nullable Map<Object, WeakReference<StatePath>> children;

    private State above = State.EMPTY;
    private State own = State.EMPTY;
    private State resolved = State.EMPTY;
    private @Nullable State resolvedInSortedBin;
    private long resolvedFor = -1;

    private @Nullable RenderBin bin;
    private boolean binOverridden;
    private long binFor = -1;

    /** The stage that {@link #group} belongs to. */
    long collectingFor = -1;

    @Nullable
    LeafGroup group;

    /** How many entries of all chunks have it. */
    int entryCount;

    /** The merge in which a stand-in takes its place, if any. */
    @Nullable
    Merge merge;

    /** Whether it is a stand-in for states that differ in their looks. */
    boolean varied;

    /** Whether those may differ in their skins too. */
    boolean skinned;

    /** Whether it is a stand-in whose members count on their bin to put them in order. */
    boolean needsSorting;

    /** Scratch for a chunk that is dealing out its slots. */
    int run;

    StatePath(@Nullable StatePath parent, @Nullable StateSet stateSet, Zone zone, int receiveMask) {
        this.zone = zone;
        this.receiveMask = receiveMask;
        this.parent = parent;
        this.stateSet = stateSet;
    }

    /** Returns the path that goes on through {@code next}, or this one if that is null. */
    StatePath through(@Nullable StateSet next) {
        return next == null ? this : child(next, next);
    }

    /** Returns the path below a node. A light zone has one of its own, so that no leaf spans two zones. */
    StatePath into(Node node) {
        StatePath path = (node.getNodeMask() & receiveMask) == 0 ? through(GlobalState.UNSHADOWED) : this;
        return (node instanceof LightZone ? path.child(node, NO_CHANGE) : path).through(node.getStateSet());
    }

    /**
     * Returns a path with the same state for a nested stage. It differs from those of the stages around, which are
     * still being filled. Neighbouring stages are filled in turn, and share it and its recordings.
     */
    StatePath insideStage() {
        return child(RenderStage.class, null);
    }

    /** Returns a new path with the same state and bin. */
    StatePath standIn() {
        return new StatePath(this, NO_CHANGE, zone, receiveMask);
    }

    boolean isStandIn() {
        return stateSet == NO_CHANGE && requireNonNull(parent).zone == zone;
    }

    /** Returns whether the last set on it to ask for a bin wants one that is ordered by anything but state. */
    boolean asksForSorting() {
        StatePath asking = lastToAskForBin(this);
        return asking != null && requireNonNull(asking.binAsked()).sortMode() != RenderBinDetails.SortMode.BY_STATE;
    }

    /** Returns whether the leaves of both have the same zone and bin, and states of one family. */
    boolean isLike(StatePath other, boolean skins) {
        return zone == other.zone && resolved.equalsApartFromLook(other.resolved, skins) && sharesBinsWith(other);
    }

    boolean sharesBinsWith(StatePath other) {
        return askForSameBins(this, other);
    }

    /** Returns the bin that this path's leaves go in. */
    RenderBin bin(Bins bins) {
        if (bin != null && binFor == bins.serial) {
            return bin;
        }
        RenderBin found = bins.root;
        binOverridden = false;
        if (parent != null && stateSet != null) {
            found = parent.bin(bins);
            binOverridden = parent.binOverridden;
            RenderBinDetails details = stateSet.getRenderBin();
            if (details != null && (!binOverridden || details.value().has(StateValue.PROTECTED))) {
                found = (details.nested() ? found : bins.root).child(details);
                binOverridden |= details.value().has(StateValue.OVERRIDE);
            }
        }
        bin = found;
        binFor = bins.serial;
        return found;
    }

    /** Returns the state at the end of this path, which is the same object until a set on it is edited. */
    State resolve(Bins bins) {
        if (resolvedFor != bins.serial) {
            resolvedFor = bins.serial;
            inherit(parent == null ? State.EMPTY : parent.resolve(bins));
        }
        return resolved;
    }

    /** Does the same while the cull goes on, when callbacks may still edit the sets. */
    State resolveForNow() {
        inherit(parent == null ? State.EMPTY : parent.resolveForNow());
        return resolved;
    }

    /** Returns what a state that it has resolved to comes to in a depth-sorted bin. */
    State inSortedBin(State plain) {
        if (plain != resolved) {
            return SORTED_BIN_DEFAULTS.inheritedBy(plain);
        }
        if (resolvedInSortedBin == null) {
            resolvedInSortedBin = SORTED_BIN_DEFAULTS.inheritedBy(plain);
        }
        return resolvedInSortedBin;
    }

    private StatePath child(Object key, @Nullable StateSet childSet) {
        if (children == null) {
            children = new WeakHashMap<>(2);
        }
        WeakReference<StatePath> known = children.get(key);
        StatePath child = known == null ? null : known.get();
        if (child == null) {
            Zone inner = key instanceof LightZone node ? new Zone(node, zone) : zone;
            child = new StatePath(this, childSet, inner, childSet == GlobalState.UNSHADOWED ? ~0 : receiveMask);
            children.put(key, new WeakReference<>(child));
        }
        return child;
    }

    private void inherit(State nowAbove) {
        State nowOwn = stateSet == null ? State.EMPTY : stateSet.getState();
        if (nowAbove != above || nowOwn != own) {
            above = nowAbove;
            own = nowOwn;
            resolved = above.inheritedBy(own);
            resolvedInSortedBin = null;
        }
    }

    private @Nullable RenderBinDetails binAsked() {
        return stateSet == null ? null : stateSet.getRenderBin();
    }

    private static @Nullable StatePath lastToAskForBin(@Nullable StatePath path) {
        return path == null || path.binAsked() != null ? path : lastToAskForBin(path.parent);
    }

    private static boolean askForSameBins(@Nullable StatePath first, @Nullable StatePath second) {
        StatePath a = lastToAskForBin(first);
        StatePath b = lastToAskForBin(second);
        return a == b
                || (a != null
                        && b != null
                        && Objects.equals(a.binAsked(), b.binAsked())
                        && askForSameBins(a.parent, b.parent));
    }

    private static State sortedBinDefaults() {
        var defaults = new StateSet();
        defaults.setAttributeAndModes(new AlphaFunc(Comparison.GREATER, 0));
        return defaults.getState();
    }
}
