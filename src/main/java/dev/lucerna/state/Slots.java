package dev.lucerna.state;

/** The {@link StateValue}s of 64 numbered slots, one bit for each slot in each word, and the rule of inheritance. */
record Slots(long defined, long on, long override, long protect) {
    static final Slots EMPTY = new Slots(0, 0, 0, 0);

    StateValue get(int slot) {
        if ((defined >>> slot & 1) == 0) {
            return StateValue.INHERIT;
        }
        return new StateValue((int) ((on >>> slot & 1) | (override >>> slot & 1) << 1 | (protect >>> slot & 1) << 2));
    }

    Slots with(int slot, StateValue value) {
        long bit = 1L << slot;
        if (value.has(StateValue.INHERIT)) {
            return taking(EMPTY, bit);
        }
        var single = new Slots(
                bit,
                value.has(StateValue.ON) ? bit : 0,
                value.has(StateValue.OVERRIDE) ? bit : 0,
                value.has(StateValue.PROTECTED) ? bit : 0);
        return taking(single, bit);
    }

    /** Returns the slots in which {@code child} wins: all that it sets, but for overridden ones it does not protect. */
    long wonBy(Slots child) {
        return child.defined & (~override | child.protect);
    }

    Slots inheritedBy(Slots child) {
        return taking(child, wonBy(child));
    }

    /** Returns these slots with those in {@code mask} taken from {@code other}. */
    Slots taking(Slots other, long mask) {
        if (mask == 0) {
            return this;
        }
        return new Slots(
                (defined & ~mask) | (other.defined & mask),
                (on & ~mask) | (other.on & mask),
                (override & ~mask) | (other.override & mask),
                (protect & ~mask) | (other.protect & mask));
    }
}
