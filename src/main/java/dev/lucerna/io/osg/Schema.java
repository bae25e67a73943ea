package dev.lucerna.io.osg;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a class in file order, each declared once for both encodings and both directions. A schema is
 * immutable: every method returns a longer one. Register a class of your own with {@link OsgFormat#with}:
 *
 * <pre>{@code
 * Schema.of("harbour::Beacon", Beacon.class, Beacon::new)
 *         .extending(NodeSchemas.group())
 *         .field("Range", Codecs.DOUBLE, Beacon::getRange, Beacon::setRange);
 * }</pre>
 */
public final class Schema<T> {
    private final String name;
    private final @Nullable Class<T> type;
    private final @Nullable Supplier<? extends T> factory;
    private final List<Field<? super T, ?>> fields;

    /** Where the fields that the latest call added begin. */
    private final int latest;

    /** Gives a field's value. Only an object field's may be null. */
    @FunctionalInterface
    public interface Getter<T, V> {
        @Nullable
        V get(T owner);
    }

    /** Takes a field's value. If it throws an IllegalArgumentException, that is reported and reading goes on. */
    @FunctionalInterface
    public interface Setter<T, V> {
        void set(T owner, V value);
    }

    private Schema(
            String name,
            @Nullable Class<T> type,
            @Nullable Supplier<? extends T> factory,
            List<Field<? super T, ?>> fields,
            int latest) {
        this.name = name;
        this.type = type;
        this.factory = factory;
        this.fields = fields;
        this.latest = latest;
    }

    /**
     * Starts a schema with no fields.
     *
     * @param name the class's name in files, of the form {@code library::Class}
     * @param factory makes an object whose values stand for the fields that a text file leaves out
     */
    public static <T> Schema<T> of(String name, Class<T> type, Supplier<? extends T> factory) {
        if (!Input.isClassName(name)) {
            throw new IllegalArgumentException(
                    "A class's name in files looks like 'library::Class', not '" + name + "'");
        }
        return new Schema<>(name, type, factory, List.of(), 0);
    }

    /** Starts the schema of one of OSG's own classes. */
    static <T> Schema<T> of(String name, Supplier<? extends T> factory) {
        return new Schema<>(name, null, factory, List.of(), 0);
    }

    /** Starts a list of fields that only serves as the base of others. */
    static <T> Schema<T> base(String name) {
        return new Schema<>(name, null, null, List.of(), 0);
    }

    /** Adds all the fields of a base class. */
    public Schema<T> extending(Schema<? super T> base) {
        return adding(base.fields);
    }

    /** Adds a field, whose name is one word. */
    public <V> Schema<T> field(String fieldName, Codec<V> codec, Getter<T, V> getter, Setter<T, V> setter) {
        return stored(fieldName, codec, getter, (owner, value, reader) -> setter.set(owner, value));
    }

    /** Adds the fields of an object that a draft holds. */
    <P> Schema<T> extending(Schema<P> base, Function<T, P> part) {
        var added = new ArrayList<Field<? super T, ?>>();
        for (Field<? super P, ?> field : base.fields) {
            added.add(field.<T>of(part));
        }
        return adding(added);
    }

    /** Adds a field whose value may lead to a report or an error. */
    <V> Schema<T> stored(String fieldName, Codec<V> codec, Getter<T, V> getter, Field.Storing<T, V> storing) {
        String subject = String.join(".", name, fieldName);
        return adding(List.of(new Field<>(fieldName, subject, codec, getter, storing, 0, Integer.MAX_VALUE, false)));
    }

    /** Adds a field that only tunes OSG's use of the driver, so that dropping it loses nothing. */
    <V> Schema<T> hint(String fieldName, Codec<V> codec, @Nullable V written) {
        return stored(fieldName, codec, owner -> written, (owner, value, reader) -> {});
    }

    /** Adds a field that has no counterpart. Any value but the usual one is reported. */
    <V> Schema<T> unsupported(String fieldName, Codec<V> codec, @Nullable V usual) {
        V written = codec.presence == Codec.Presence.ALWAYS ? usual : null;
        return stored(fieldName, codec, owner -> written, (owner, value, reader) -> {
            if (!value.equals(usual)) {
                reader.reportField("this field is not supported, and was left out");
            }
        });
    }

    /** Adds fields that refer to objects and have no counterpart. */
    Schema<T> unsupportedObjects(String... fieldNames) {
        Schema<T> added = base(name);
        for (String fieldName : fieldNames) {
            added = added.unsupported(fieldName, Codecs.object(Object.class), null);
        }
        return extending(added);
    }

    /** Says that what was added last arrived with a version of the format. */
    Schema<T> since(int version) {
        return restricting(version, Integer.MAX_VALUE, false);
    }

    /** Says that what was added last is gone from a version of the format on. */
    Schema<T> until(int version) {
        return restricting(0, version, false);
    }

    /** Has text hold what was added last even if a new object has the same. */
    Schema<T> writtenAlways() {
        return restricting(0, Integer.MAX_VALUE, true);
    }

    String name() {
        return name;
    }

    /** Returns the class that a user registered. */
    Class<T> type() {
        return requireNonNull(type, "Only a schema from Schema.of can be registered");
    }

    T create() {
        return requireNonNull(factory, "factory").get();
    }

    /** Returns the fields that a version of the format has. */
    @SuppressWarnings("unchecked") // They only ever get objects from create, or of the registered class.
    Field<Object, ?>[] fieldsIn(int version) {
        var present = new ArrayList<Field<?, ?>>();
        for (Field<?, ?> field : fields) {
            if (field.isIn(version)) {
                present.add(field);
            }
        }
        return (Field<Object, ?>[]) present.toArray(new Field<?, ?>[0]);
    }

    private Schema<T> adding(List<? extends Field<? super T, ?>> added) {
        var all = new ArrayList<>(fields);
        all.addAll(added);
        return new Schema<>(name, type, factory, all, fields.size());
    }

    private Schema<T> restricting(int since, int until, boolean always) {
        var all = new ArrayList<>(fields);
        for (int i = latest; i < all.size(); i++) {
            all.set(i, all.get(i).restricted(since, until, always));
        }
        return new Schema<>(name, type, factory, all, latest);
    }
}
