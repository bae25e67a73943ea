package dev.lucerna.internal;

/** An update callback whose data can be fetched from memory ahead of its turn. */
public interface Prefetchable {
    /** Reads what is about to be needed. The result means nothing, but must be kept or the reads are optimised away. */
    int prefetch();
}
