package dev.lucerna.internal;

import static java.util.Objects.requireNonNull;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a renderer has made for objects of the scene. The objects are held weakly, and a resource is closed when it is
 * released, when its owner has been collected, or when all are closed. A resource must not refer to its owner.
 *
 * <p>The driver's memory does not prompt a collection, so idle resources are also <em>swept</em> away as new ones pile
 * up. One that is then asked for again is made anew, and is never swept a second time.
 */
public final class Resources<K, V> {
    private static final long BYTES_PER_SWEEP = 64 << 20;
    private static final long BYTES_PER_COLLECTION = 512 << 20;
    private static final int LEAST_FRAMES_PER_SWEEP = 8;

    private final Map<K, Entry<K, V>> byOwner = new WeakHashMap<>();
    private final Set<Entry<K, V>> open = new HashSet<>();
    private final ReferenceQueue<K> collected = new ReferenceQueue<>();
    private final Function<K, V> factory;
    private final Consumer<V> closer;
    private final ToLongFunction<K> weigher;
    private long bytesSinceSweep;
    private long bytesSinceCollection;
    private long sweptIn;
    private int sweeps;

    private static final class Entry<K, V> extends WeakReference<K> {
        @Nullable
        V resource;

        boolean usedSinceSweep;
        boolean sweepable;
        long bytesKept;

        Entry(K owner, ReferenceQueue<K> queue) {
            super(owner, queue);
        }
    }

    /** Makes resources that are never swept. */
    public Resources(Function<K, V> factory, Consumer<V> closer) {
        this(factory, closer, owner -> 0);
    }

    /** {@code weigher} tells about how many bytes an owner's resource takes, or 0 if it is never to be swept. */
    public Resources(Function<K, V> factory, Consumer<V> closer, ToLongFunction<K> weigher) {
        this.factory = factory;
        this.closer = closer;
        this.weigher = weigher;
    }

    /** Returns the owner's resource, making it if there is none. */
    public V of(K owner) {
        return requireNonNull(use(owner).resource);
    }

    /**
     * Does the same for a resource of some bytes that could not be made again, and so is never swept. As these pile up
     * they prompt a collection, as direct buffers do.
     */
    public V keep(K owner, long bytes) {
        Entry<K, V> entry = use(owner);
        entry.sweepable = false;
        bytesSinceCollection += Math.max(0, bytes - entry.bytesKept);
        entry.bytesKept = Math.max(bytes, entry.bytesKept);
        return requireNonNull(entry.resource);
    }

    /** Counts bytes that a resource has come to take beyond its weight, which brings the next sweep nearer. */
    public void charge(long bytes) {
        bytesSinceSweep += bytes;
    }

    public int size() {
        return open.size();
    }

    /** Returns how many sweeps there have been. After each, whatever is still in use has to be asked for again. */
    public int sweeps() {
        return sweeps;
    }

    public void release(K owner) {
        Entry<K, V> entry = byOwner.remove(owner);
        if (entry != null) {
            close(entry);
        }
    }

    /** Closes the resources of the owners that have been collected, and sweeps if it is time to. */
    @SuppressWarnings("unchecked") // Only entries are registered with the queue.
    public void beginFrame(long number) {
        if (bytesSinceCollection >= BYTES_PER_COLLECTION) {
            bytesSinceCollection = 0;
            System.gc();
        }
        for (Reference<? extends K> orphan = collected.poll(); orphan != null; orphan = collected.poll()) {
            close((Entry<K, V>) orphan);
        }
        // The map drops dead entries only when it is used.
        byOwner.remove(null);
        if (bytesSinceSweep >= BYTES_PER_SWEEP && number - sweptIn >= LEAST_FRAMES_PER_SWEEP) {
            sweptIn = number;
            sweep();
        }
    }

    public void closeAll() {
        byOwner.clear();
        List.copyOf(open).forEach(this::close);
    }

    private Entry<K, V> use(K owner) {
        Entry<K, V> entry = byOwner.get(owner);
        if (entry == null || entry.resource == null) {
            entry = open(owner, entry != null);
        }
        entry.usedSinceSweep = true;
        return entry;
    }

    private Entry<K, V> open(K owner, boolean wasSwept) {
        var entry = new Entry<K, V>(owner, collected);
        long bytes = wasSwept ? 0 : weigher.applyAsLong(owner);
        entry.resource = factory.apply(owner);
        entry.sweepable = bytes > 0;
        bytesSinceSweep += bytes;
        byOwner.put(owner, entry);
        open.add(entry);
        return entry;
    }

    private void sweep() {
        for (Entry<K, V> entry : List.copyOf(open)) {
            if (entry.sweepable && !entry.usedSinceSweep) {
                close(entry);
            }
            entry.usedSinceSweep = false;
        }
        bytesSinceSweep = 0;
        sweeps++;
    }

    private void close(Entry<K, V> entry) {
        V resource = entry.resource;
        if (resource != null) {
            entry.resource = null;
            open.remove(entry);
            closer.accept(resource);
        }
    }
}
