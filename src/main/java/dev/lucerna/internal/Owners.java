package dev.lucerna.internal;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The objects that hold a shared part, in the order they took it. They are held weakly, so a part never keeps a
 * discarded owner alive, and joining or leaving takes constant time however many there are.
 */
public final class Owners<T> {
    private static final int FIRST_PURGE = 16;

    private @Nullable Link<T> first;
    private @Nullable Link<T> last;
    private int additionsUntilPurge = FIRST_PURGE;

    /** One owner's place in the list. The owner keeps it, to leave by. */
    public static final class Link<T> extends WeakReference<T> {
        private @Nullable Link<T> previous;
        private @Nullable Link<T> following;

        /** A link that stands for a list of one. */
        public Link(T owner) {
            super(owner);
        }

        /** Returns the owner, or null once it has been collected. */
        public @Nullable T owner() {
            return get();
        }

        public @Nullable Link<T> next() {
            return following;
        }
    }

    public @Nullable Link<T> first() {
        return first;
    }

    /** Adds an owner. Synchronised because a detached graph may borrow a part of an attached one. */
    public synchronized Link<T> add(T owner) {
        if (--additionsUntilPurge == 0) {
            purge();
        }
        var link = new Link<T>(owner);
        link.previous = last;
        if (last == null) {
            first = link;
        } else {
            last.following = link;
        }
        last = link;
        return link;
    }

    /** Removes an owner. The link keeps its successor, so a walk that stands on it goes on. */
    public synchronized void remove(Link<T> link) {
        if (link.previous == null) {
            first = link.following;
        } else {
            link.previous.following = link.following;
        }
        if (link.following == null) {
            last = link.previous;
        } else {
            link.following.previous = link.previous;
        }
    }

    /** Returns a snapshot of the owners that are still alive, from a link on. */
    public static <T> List<T> toList(@Nullable Link<T> first) {
        var owners = new ArrayList<T>();
        for (Link<T> link = first; link != null; link = link.following) {
            T owner = link.owner();
            if (owner != null) {
                owners.add(owner);
            }
        }
        return Collections.unmodifiableList(owners);
    }

    private void purge() {
        int alive = 0;
        for (Link<T> link = first; link != null; link = link.following) {
            if (link.refersTo(null)) {
                remove(link);
            } else {
                alive++;
            }
        }
        additionsUntilPurge = Math.max(FIRST_PURGE, alive);
    }
}
