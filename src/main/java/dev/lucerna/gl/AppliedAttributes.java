package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;

import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attribute of each type outside the texture units that the driver has now. They are compared by identity. */
final class AppliedAttributes {
    private static final List<StateAttribute.Type> TYPES = List.of(StateAttribute.Type.values());

    private final State defaults = DefaultAttributes.state();
    private final @Nullable StateAttribute[] applied = new StateAttribute[TYPES.size()];

    /** A bit for each type that has its default. */
    private long defaultTypes;

    StateAttribute get(StateAttribute.Type type) {
        return requireNonNull(applied[type.ordinal()]);
    }

    /** Returns a bit for each type that a state may {@link #change}. */
    long typesToCheck(State next) {
        return next.attributeTypes() | overridden();
    }

    /** Goes on to a state's attribute of the type with an ordinal, or the default. Returns it unless it is in place. */
    @Nullable
    StateAttribute change(int ordinal, State next) {
        StateAttribute own = next.getAttribute(TYPES.get(ordinal));
        StateAttribute attribute = own == null ? defaults.getAttribute(TYPES.get(ordinal)) : own;
        if (attribute == applied[ordinal]) {
            return null;
        }
        applied[ordinal] = attribute;
        defaultTypes = own == null ? defaultTypes | 1L << ordinal : defaultTypes & ~(1L << ordinal);
        return attribute;
    }

    /** Forgets the scene's attributes, which may be edited. */
    void keepOnlyDefaults() {
        for (long rest = overridden(); rest != 0; rest &= rest - 1) {
            applied[Long.numberOfTrailingZeros(rest)] = null;
        }
    }

    void forget() {
        Arrays.fill(applied, null);
        defaultTypes = 0;
    }

    private long overridden() {
        return defaults.attributeTypes() & ~defaultTypes;
    }
}
