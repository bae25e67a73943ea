package dev.lucerna.internal;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a renderer has made for objects of the scene. The objects are held weakly, and a resource is closed when it is
 * released, when its owner has been collected, or when all are closed. A resource must not refer to its owner.
 */
public final class Resources<K, V> {
    private final Map<K, V> byOwner = new WeakHashMap<>();
    private final IdentityHashMap<V, Entry<K, V>> entries = new IdentityHashMap<>();
    private final ReferenceQueue<K> collected = new ReferenceQueue<>();
    private final Function<K, V> factory;
    private final Consumer<V> closer;

    private static final class Entry<K, V> extends WeakReference<K> {
        final V resource;

        Entry(K owner, V resource, ReferenceQueue<K> queue) {
            super(owner, queue);
            this.resource = resource;
        }
    }

    public Resources(Function<K, V> factory, Consumer<V> closer) {
        this.factory = factory;
        this.closer = closer;
    }

    /** Returns the owner's resource, making it on first use. */
    public V of(K owner) {
        V resource = byOwner.get(owner);
        if (resource == null) {
            resource = factory.apply(owner);
            byOwner.put(owner, resource);
            entries.put(resource, new Entry<>(owner, resource, collected));
        }
        return resource;
    }

    public int size() {
        return entries.size();
    }

    public void release(K owner) {
        close(byOwner.remove(owner));
    }

    /** Closes the resources of the owners that have been collected. */
    @SuppressWarnings("unchecked") // Only entries are registered with the queue.
    public void closeOrphans() {
        for (Reference<? extends K> orphan = collected.poll(); orphan != null; orphan = collected.poll()) {
            close(((Entry<K, V>) orphan).resource);
        }
        // The map drops dead entries only when it is used, and a closed mesh still holds its arrays.
        byOwner.remove(null);
    }

    public void closeAll() {
        byOwner.clear();
        List.copyOf(entries.keySet()).forEach(this::close);
    }

    private void close(@Nullable V resource) {
        if (resource != null && entries.remove(resource) != null) {
            closer.accept(resource);
        }
    }
}
