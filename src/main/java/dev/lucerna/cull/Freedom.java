package dev.lucerna.cull;

import dev.lucerna.scene.Geometry;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;

/**
 * What a mesh may be drawn before although OSG draws it after. Between opaque, depth-tested fragments the order
 * counts only where their depths are equal.
 */
enum Freedom {
    NONE,

    /** They pass others whose boxes are clear of their own. */
    FACES,

    /** A polygon offset keeps these from the depths of all lines, but not from each other's. */
    OFFSET_FACES,

    /** Lines and points reach some pixels beyond their boxes, so how near is too near depends on the view. */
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

    /** Returns whether it may pass another wherever that lies. */
    boolean passesAny(Freedom other) {
        return (this == LINES && other == OFFSET_FACES) || (this == OFFSET_FACES && other == LINES);
    }

    /** Returns whether it may pass one whose box is clear of its own, given whether that allows for pixels. */
    boolean passesClear(Freedom other, boolean byPixels) {
        boolean bothSolid = (this == FACES || this == LINES) && (other == FACES || other == LINES);
        return bothSolid && (byPixels || (this == FACES && other == FACES));
    }

    /** Returns whether it goes by boxes, and so is only for meshes that keep still. */
    boolean goesByBoxes(boolean byPixels) {
        return passesClear(this, byPixels);
    }

    /** Returns how many pixels beyond their boxes meshes with it and a state may reach. */
    double margin(State state) {
        return this == LINES ? Math.max(StateNeeds.margin(state, 1), StateNeeds.margin(state, 2)) : 0;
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
