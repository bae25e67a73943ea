package dev.lucerna.io.osg;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/**
 * One entry in a class's list of fields.
 *
 * @param subject the class and the field, as losses name them
 * @param since the first version of the format that has the field
 * @param until the first version that no longer has it
 */
record Field<T, V>(
        String name,
        String subject,
        Codec<V> codec,
        Schema.Getter<? super T, ? extends V> getter,
        Storing<? super T, ? super V> storing,
        int since,
        int until,
        boolean writtenAlways) {

    /** Takes a value that was read. An IllegalArgumentException refuses it. */
    interface Storing<T, V> {
        void store(T owner, V value, ObjectReader reader) throws IOException;
    }

    boolean isIn(int version) {
        return version >= since && version < until;
    }

    Field<T, V> restricted(int newSince, int newUntil, boolean always) {
        int first = Math.max(since, newSince);
        return new Field<>(
                name, subject, codec, getter, storing, first, Math.min(until, newUntil), writtenAlways || always);
    }

    /** Returns this field of a part as a field of the whole. */
    <W> Field<W, V> of(Function<? super W, ? extends T> part) {
        return new Field<W, V>(
                name,
                subject,
                codec,
                whole -> getter.get(part.apply(whole)),
                (whole, value, reader) -> storing.store(part.apply(whole), value, reader),
                since,
                until,
                writtenAlways);
    }

    void read(ObjectReader reader, T owner) throws IOException {
        V value = codec.read(reader);
        if (value == null) {
            return;
        }
        try {
            storing.store(owner, value, reader);
        } catch (IllegalArgumentException refusal) {
            reader.reportField(refusal.getMessage() + "; the default stands in");
        }
    }

    /** Writes the value. Text leaves out what a new object has anyway. */
    void write(ObjectWriter writer, T owner, T fresh) throws IOException {
        Output out = writer.out;
        V value = getter.get(owner);
        boolean flagged = codec.presence == Codec.Presence.FLAGGED;
        boolean absent = value == null || (flagged && value instanceof List<?> list && list.isEmpty());
        if (out.isBinary() && flagged) {
            out.writeBoolean(!absent);
        } else if (out.isBinary() && absent && codec.presence == Codec.Presence.ALWAYS) {
            throw new NullPointerException(subject + " of " + owner + " is null");
        }
        if (value != null && !absent && (out.isBinary() || writtenAlways || !value.equals(getter.get(fresh)))) {
            writer.writeLine(name, codec, value);
        }
    }
}
