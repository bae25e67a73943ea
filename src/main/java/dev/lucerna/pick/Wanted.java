package dev.lucerna.pick;

/** Which hits a search has to keep. */
enum Wanted {
    ALL,
    /** The nearest on each occurrence of a geometry. */
    NEAREST_OF_EACH,
    NEAREST,
    /** No hit at all, only how far the nearest is. */
    DISTANCE
}
