package dev.lucerna.io.osg;

/** How a file deals the elements of an array out to a geometry's vertices. */
enum ArrayBinding {
    OFF,
    OVERALL,
    PER_PRIMITIVE_SET,

    /** One element for each point, line, triangle or quad of a list, and one for each strip, fan, loop or polygon. */
    PER_PRIMITIVE,
    PER_VERTEX
}
