package dev.lucerna.scene;

/** Where a {@link LOD} or a {@link ProxyNode} takes its centre and bound from. */
public enum CenterMode {
    /** Both from the children. */
    USE_BOUNDING_SPHERE_CENTER,

    /** The given centre. With a radius, that sphere is the bound, whatever the children are. */
    USER_DEFINED_CENTER,

    /** The given centre. With a radius, the bound holds both that sphere and the children. */
    UNION_OF_BOUNDING_SPHERE_AND_USER_DEFINED
}
