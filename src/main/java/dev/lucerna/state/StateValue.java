package dev.lucerna.state;

/**
 * How a mode or attribute is set and inherited: {@link #ON} or {@link #OFF}, with {@link #OVERRIDE} and
 * {@link #PROTECTED} as wanted, as in {@code ON.with(OVERRIDE)}.
 *
 * @param bits the flags as OSG and its files number them
 */
public record StateValue(int bits) {
    public static final StateValue OFF = new StateValue(0);
    public static final StateValue ON = new StateValue(1);

    /** Wins over whatever is set below, unless that is protected. */
    public static final StateValue OVERRIDE = new StateValue(2);

    /** Ignores an override from above, and ends it for the nodes below. */
    public static final StateValue PROTECTED = new StateValue(4);

    /** Not set here. Setting it removes the entry. */
    public static final StateValue INHERIT = new StateValue(8);

    public StateValue {
        if (bits < 0 || bits > 15) {
            throw new IllegalArgumentException("No such state value: " + bits);
        }
    }

    public static StateValue of(boolean on) {
        return on ? ON : OFF;
    }

    public StateValue with(StateValue flag) {
        return new StateValue(bits | flag.bits);
    }

    /** Returns whether a flag other than {@link #OFF} is set. */
    public boolean has(StateValue flag) {
        return (bits & flag.bits) != 0;
    }

    @Override
    public String toString() {
        if (has(INHERIT)) {
            return "INHERIT";
        }
        return (has(ON) ? "ON" : "OFF") + (has(OVERRIDE) ? "|OVERRIDE" : "") + (has(PROTECTED) ? "|PROTECTED" : "");
    }
}
