package dev.lucerna.gl;

import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;

/** Restates an alpha test so that an alpha still counts as equal to the reference once it has been interpolated. */
public final class AlphaTests {
    /** More than rounding, and much less than a step of 8 bits. */
    private static final double TOLERANCE = 1e-4;

    private AlphaTests() {}

    public static Comparison function(AlphaFunc test) {
        boolean least = test.getReferenceValue() <= 0;
        boolean most = test.getReferenceValue() >= 1;
        return switch (test.getFunction()) {
            case EQUAL -> least ? Comparison.LEQUAL : most ? Comparison.GEQUAL : Comparison.EQUAL;
            case NOTEQUAL -> least ? Comparison.GREATER : most ? Comparison.LESS : Comparison.NOTEQUAL;
            default -> test.getFunction();
        };
    }

    public static float reference(AlphaFunc test) {
        double shift = switch (function(test)) {
            case LESS, GEQUAL -> -TOLERANCE;
            case GREATER, LEQUAL -> TOLERANCE;
            default -> 0;
        };
        return (float) (test.getReferenceValue() + shift);
    }

    /** Returns bits 0, 1 and 2 for whether an alpha fails that is less than the reference, equal or greater. */
    static int failingOutcomes(State state) {
        return state.isOn(Mode.ALPHA_TEST)
                        && state.getAttribute(StateAttribute.Type.ALPHA_FUNC) instanceof AlphaFunc test
                ? ~function(test).glValue() & 7
                : 0;
    }
}
