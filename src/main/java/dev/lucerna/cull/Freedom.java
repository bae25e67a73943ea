package dev.lucerna.cull;

import dev.lucerna.scene.Geometry;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;

/**
 * What a still mesh may be drawn before although OSG draws it after. Between opaque, depth-tested fragments the order
 * counts only where their depths are equal.
 */
enum Freedom {
    NONE,

    /** They pass others whose boxes are clear of their own. */
    FACES,

    /** A polygon offset keeps these from the depths of all lines, but not from each other's. */
    OFFSET_FACES,

    /** Lines and points are as wide as pixels, however small those are beside their boxes. */
    LINES;

    static Freedom of(Geometry geometry, State state) {
        boolean faces = false;
        boolean lines = false;
        for (int i = 0; i < geometry.getNumPrimitiveSets(); i++) {
            int corners = geometry.getPrimitiveSet(i).mode().corners();
            faces |= corners == 3;
            lines |= corners < 3;
        }
        Freedom wanted = lines ? LINES : state.isOn(Mode.POLYGON_OFFSET_FILL) ? OFFSET_FACES : FACES;
        return !(faces && lines) && Chunk.hasTrueBox(geometry) && wanted.isGivenBy(state) ? wanted : NONE;
    }

    boolean mayPass(Freedom other) {
        return switch (this) {
            case NONE -> false;
            case FACES -> other == FACES;
            case OFFSET_FACES -> other == LINES;
            case LINES -> other == OFFSET_FACES;
        };
    }

    boolean isGivenBy(State state) {
        boolean offset = state.isOn(Mode.POLYGON_OFFSET_FILL);
        return StateNeeds.isOpaque(state)
                && !StateNeeds.wholePolygons(state)
                && !StateNeeds.leavesBoxes(state)
                && !StateNeeds.hasEyePlanes(state)
                && (this == LINES || (this == FACES ? !offset : offset && pushesBack(state)));
    }

    private static boolean pushesBack(State state) {
        return state.getAttribute(StateAttribute.Type.POLYGON_OFFSET) instanceof PolygonOffset offset
                && offset.getFactor() > 0
                && offset.getUnits() >= 1;
    }
}
