package dev.lucerna.state;

import dev.lucerna.data.Copier;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable table of attributes by slot. Only the filled slots take space. */
final class AttributeTable {
    static final AttributeTable EMPTY = new AttributeTable(Slots.EMPTY, new StateAttribute[0]);

    final Slots slots;
    private final StateAttribute[] packed;

    private AttributeTable(Slots slots, StateAttribute[] packed) {
        this.slots = slots;
        this.packed = packed;
    }

    @Nullable
    StateAttribute get(int slot) {
        return (slots.defined() >>> slot & 1) == 0 ? null : filled(slot);
    }

    AttributeTable with(int slot, StateAttribute attribute, StateValue value) {
        if (value.has(StateValue.INHERIT)) {
            return without(slot);
        }
        return taking(new AttributeTable(Slots.EMPTY.with(slot, value), new StateAttribute[] {attribute}), 1L << slot);
    }

    AttributeTable without(int slot) {
        return taking(EMPTY, 1L << slot);
    }

    AttributeTable inheritedBy(AttributeTable child) {
        return taking(child, slots.wonBy(child.slots));
    }

    AttributeTable withPartsFrom(Copier copier) {
        return new AttributeTable(slots, Arrays.stream(packed).map(copier::part).toArray(StateAttribute[]::new));
    }

    /**
     * Returns whether both tables fill the same slots, and all but those with a bit in {@code overlooked} with
     * attributes that are {@link StateAttribute#isLike alike}.
     */
    boolean isLike(AttributeTable other, long overlooked) {
        if (this == other || slots.defined() != other.slots.defined()) {
            return this == other;
        }
        long rest = slots.defined();
        for (int i = 0; i < packed.length; i++, rest &= rest - 1) {
            if (packed[i] != other.packed[i]
                    && (Long.lowestOneBit(rest) & overlooked) == 0
                    && !packed[i].isLike(other.packed[i])) {
                return false;
            }
        }
        return true;
    }

    /** Appends both attributes of each of those slots in which a table that fills the same slots has another. */
    void listDifferences(AttributeTable other, long overlooked, List<StateAttribute> dest) {
        long rest = slots.defined();
        for (int i = 0; i < packed.length; i++, rest &= rest - 1) {
            if (packed[i] != other.packed[i] && (Long.lowestOneBit(rest) & overlooked) == 0) {
                dest.add(packed[i]);
                dest.add(other.packed[i]);
            }
        }
    }

    private StateAttribute filled(int slot) {
        return packed[Long.bitCount(slots.defined() & ((1L << slot) - 1))];
    }

    private AttributeTable taking(AttributeTable other, long mask) {
        if (mask == 0) {
            return this;
        }
        Slots merged = slots.taking(other.slots, mask);
        var attributes = new StateAttribute[Long.bitCount(merged.defined())];
        int count = 0;
        for (long rest = merged.defined(); rest != 0; rest &= rest - 1) {
            int slot = Long.numberOfTrailingZeros(rest);
            attributes[count++] = (mask >>> slot & 1) == 0 ? filled(slot) : other.filled(slot);
        }
        return new AttributeTable(merged, attributes);
    }
}
