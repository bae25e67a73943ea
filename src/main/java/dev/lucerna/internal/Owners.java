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
    public static final class Link<T> {
        private final WeakReference<? extends T> owner;
        private @Nullable Link<T> previous;
        private @Nullable Link<T> next;

        private Link(WeakReference<? extends T> owner) {
            this.owner = owner;
        }

        /** Returns the owner, or null once it has been collected. */
        public @Nullable T owner() {
            return owner.get();
        }

        public @Nullable Link<T> next() {
            return next;
        }
    }

    public @Nullable Link<T> first() {
        return first;
    }

    /** Adds an owner. Synchronised because a detached graph may borrow a part of an attached one. */
    public synchronized Link<T> add(WeakReference<? extends T> owner) {
        if (--additionsUntilPurge == 0) {
            purge();
        }
        var link = new Link<T>(owner);
        link.previous = last;
        if (last == null) {
            first = link;
        } else {
            last.next = link;
        }
        last = link;
        return link;
    }

    /** Removes an owner. The link keeps its successor, so a walk that stands on it goes on. */
    public synchronized void remove(Link<T> link) {
        if (link.previous == null) {
            first = link.next;
        } else {
            link.previous.next = link.next;
        }
        if (link.next == null) {
            last = link.previous;
        } else {
            link.next.previous = link.previous;
        }
    }

    /** Returns a snapshot of the owners that are still alive. */
    public List<T> toList() {
        var owners = new ArrayList<T>();
        for (Link<T> link = first; link != null; link = link.next) {
            T owner = link.owner();
            if (owner != null) {
                owners.add(owner);
            }
        }
        return Collections.unmodifiableList(owners);
    }

    private void purge() {
        int alive = 0;
        for (Link<T> link = first; link != null; link = link.next) {
            if (link.owner.refersTo(null)) {
                remove(link);
            } else {
                alive++;
            }
        }
        additionsUntilPurge = Math.max(FIRST_PURGE, alive);
    }
}
