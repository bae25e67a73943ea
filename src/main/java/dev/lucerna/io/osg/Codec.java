package dev.lucerna.io.osg;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** How one kind of value is stored, in both encodings. {@link Codecs} has the ones that users' classes need. */
public abstract class Codec<V> {
    /** How a binary file says whether it has a field. Text simply names the fields it has. */
    enum Presence {
        ALWAYS,
        FLAGGED,
        TEXT_ONLY
    }

    interface Reading<V> {
        @Nullable
        V read(ObjectReader reader) throws IOException;
    }

    interface Writing<V> {
        void write(ObjectWriter writer, V value) throws IOException;
    }

    final Presence presence;

    Codec() {
        this(Presence.ALWAYS);
    }

    Codec(Presence presence) {
        this.presence = presence;
    }

    static <V> Codec<V> of(Reading<V> reading, Writing<V> writing) {
        return of(Presence.ALWAYS, reading, writing);
    }

    static <V> Codec<V> of(Presence presence, Reading<V> reading, Writing<V> writing) {
        return new Codec<>(presence) {
            @Override
            @Nullable
            V read(ObjectReader reader) throws IOException {
                return reading.read(reader);
            }

            @Override
            void write(ObjectWriter writer, V value) throws IOException {
                writing.write(writer, value);
            }
        };
    }

    /** Returns a codec for what old files hold and the written version does not. */
    static <V> Codec<V> readOnly(Reading<V> reading) {
        return of(reading, (writer, value) -> {
            throw new IllegalStateException("Only older files hold " + value);
        });
    }

    /** Takes all of a value. Returns null for one that is absent, or that cannot be kept and has been reported. */
    abstract @Nullable V read(ObjectReader reader) throws IOException;

    abstract void write(ObjectWriter writer, V value) throws IOException;

    /** Returns this codec for a field that may be absent, as a null or an empty list is. */
    final Codec<V> optional() {
        return with(Presence.FLAGGED);
    }

    final Codec<V> with(Presence newPresence) {
        return of(newPresence, this::read, this::write);
    }

    /** Returns this codec for a value that a word precedes in text. */
    final Codec<V> labelled(String label) {
        return of(
                reader -> {
                    reader.in.label(label);
                    return read(reader);
                },
                (writer, value) -> {
                    writer.out.label(label);
                    write(writer, value);
                });
    }

    /** Returns the codec of an optional value that text holds in braces, after the word TRUE. */
    final Codec<V> nested() {
        return of(
                Presence.FLAGGED,
                reader -> reader.in.isBinary() ? read(reader) : readInBraces(reader),
                (writer, value) -> {
                    if (writer.out.isBinary()) {
                        write(writer, value);
                    } else {
                        writeInBraces(writer, value);
                    }
                });
    }

    final @Nullable V readInBraces(ObjectReader reader) throws IOException {
        if (!reader.in.readBoolean()) {
            return null;
        }
        reader.in.begin();
        V value = read(reader);
        reader.in.end();
        return value;
    }

    final void writeInBraces(ObjectWriter writer, V value) throws IOException {
        writer.out.writeBoolean(true);
        writer.out.begin();
        write(writer, value);
        writer.out.end();
    }
}
