package dev.lucerna.data;

/** How the elements of an array are dealt out to a geometry's vertices. */
public enum Binding {
    /** The first element serves every vertex. */
    OVERALL,
    PER_VERTEX
}
