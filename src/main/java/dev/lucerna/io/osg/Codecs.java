package dev.lucerna.io.osg;

import java.io.IOException;
import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** The kinds of value that a {@link Schema}'s fields can have. FLOAT and those ending in F are stored as floats. */
public final class Codecs {
    public static final Codec<Boolean> BOOLEAN = new PlainCodec<>(PlainCodec.Kind.BOOLEAN);
    public static final Codec<Integer> INT = new PlainCodec<>(PlainCodec.Kind.INT);
    public static final Codec<Integer> MASK = new PlainCodec<>(PlainCodec.Kind.MASK);
    public static final Codec<Double> FLOAT = new PlainCodec<>(PlainCodec.Kind.FLOAT);
    public static final Codec<Double> DOUBLE = new PlainCodec<>(PlainCodec.Kind.DOUBLE);
    public static final Codec<String> STRING = new PlainCodec<>(PlainCodec.Kind.STRING);
    public static final Codec<Vector3dc> VEC3F = new PlainCodec<>(PlainCodec.Kind.VEC3F);
    public static final Codec<Vector3dc> VEC3D = new PlainCodec<>(PlainCodec.Kind.VEC3D);
    public static final Codec<Vector4dc> VEC4F = new PlainCodec<>(PlainCodec.Kind.VEC4F);
    public static final Codec<Vector4dc> VEC4D = new PlainCodec<>(PlainCodec.Kind.VEC4D);
    public static final Codec<Quaterniondc> QUATERNION = new PlainCodec<>(PlainCodec.Kind.QUATERNION);
    public static final Codec<Matrix4dc> MATRIX = new PlainCodec<>(PlainCodec.Kind.MATRIX);

    static final Codec<String> WORD = new PlainCodec<>(PlainCodec.Kind.WORD);

    /** A constant whose meaning does not matter. It is written as a number. */
    static final Codec<Object> SYMBOL = new PlainCodec<>(PlainCodec.Kind.SYMBOL);

    private Codecs() {}

    /** Returns the codec of a reference, which may be null, to an object that keeps its identity when shared. */
    public static <V> Codec<V> object(Class<V> type) {
        return element(type).nested();
    }

    /** Returns the codec of constants that are stored by name in text, and by their position here in binary. */
    public static <E extends Enum<E>> Codec<E> choice(List<E> constants) {
        return Choice.counting(constants);
    }

    /** Returns the codec of a list of any of the plain values above. */
    public static <V> Codec<List<V>> list(Codec<V> element) {
        return new ListCodec<>(element, ListCodec.Braces.IN_TEXT);
    }

    /** Returns the codec of an object in a list. */
    static <V> Codec<V> element(Class<V> type) {
        return new Codec<>() {
            @Override
            @Nullable
            V read(ObjectReader reader) throws IOException {
                return reader.readObject(type);
            }

            @Override
            void write(ObjectWriter writer, V value) throws IOException {
                writer.writeObject(value);
            }
        };
    }

    /** Returns the codec of a list that has braces in both encodings. */
    static <V> Codec<List<V>> block(Codec<V> element) {
        return new ListCodec<>(element, ListCodec.Braces.ALWAYS);
    }

    /** Returns the codec of a list that has braces in both encodings unless it is empty. */
    static <V> Codec<List<V>> blockIfAny(Codec<V> element) {
        return new ListCodec<>(element, ListCodec.Braces.IF_ANY);
    }

    /** Returns the codec of two values in a row. The pair is null if either is. */
    static <A, B> Codec<Pair<A, B>> pair(Codec<A> firstCodec, Codec<B> secondCodec) {
        return Codec.of(
                reader -> {
                    A first = firstCodec.read(reader);
                    B second = secondCodec.read(reader);
                    return first == null || second == null ? null : new Pair<>(first, second);
                },
                (writer, pair) -> {
                    firstCodec.write(writer, pair.first());
                    secondCodec.write(writer, pair.second());
                });
    }

    record Pair<A, B>(A first, B second) {}
}
