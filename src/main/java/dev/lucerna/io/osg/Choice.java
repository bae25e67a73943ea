package dev.lucerna.io.osg;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.GlConstant;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of several constants: a number in binary, and a name or a number in text. It is filled before its use. */
final class Choice<V> extends Codec<V> {
    private final Map<Object, V> bySymbol = new HashMap<>();
    private final Map<V, Symbol> symbols = new HashMap<>();

    private final Set<Object> approximate = new HashSet<>();

    private record Symbol(String name, int number) {}

    /** Returns constants under their own names, numbered from 0 in the given order. */
    static <E extends Enum<E>> Choice<E> counting(List<E> constants) {
        var choice = new Choice<E>();
        for (int i = 0; i < constants.size(); i++) {
            choice.with(constants.get(i), constants.get(i).name(), i);
        }
        return choice;
    }

    /** Returns constants under their own names and OpenGL's numbers. */
    static <E extends Enum<E> & GlConstant> Choice<E> gl(E[] constants) {
        return gl("", constants);
    }

    static <E extends Enum<E> & GlConstant> Choice<E> gl(String prefix, E[] constants) {
        var choice = new Choice<E>();
        for (E constant : constants) {
            choice.with(constant, prefix.concat(constant.name()), constant.glValue());
        }
        return choice;
    }

    /** Adds a way to read a value, which is from now on also the way to write it. */
    Choice<V> with(V value, String name, int number) {
        symbols.put(value, new Symbol(name, number));
        return alsoRead(name, value).alsoRead(number, value);
    }

    Choice<V> alsoRead(Object symbol, V value) {
        bySymbol.put(symbol, value);
        return this;
    }

    /** Lets a value stand in for a constant that Lucerna lacks, which is reported. */
    Choice<V> standingIn(V value, String name, int number) {
        approximate.addAll(List.of(name, number));
        return alsoRead(name, value).alsoRead(number, value);
    }

    /** Has text give a value by number, because OSG has no name for it. */
    Choice<V> unnamed(V value) {
        int number = requireNonNull(symbols.get(value)).number();
        return with(value, Integer.toString(number), number);
    }

    @Nullable
    V find(Object symbol) {
        return bySymbol.get(symbol);
    }

    static String describe(Object symbol) {
        return symbol instanceof Integer number ? "0x" + Integer.toHexString(number) : symbol.toString();
    }

    @Override
    @Nullable
    V read(ObjectReader reader) throws IOException {
        Object symbol = reader.in.readSymbol();
        V value = find(symbol);
        if (value == null) {
            reader.reportField("the value " + describe(symbol) + " is not supported, and was left out");
        } else if (approximate.contains(symbol)) {
            reader.reportField("the value " + describe(symbol) + " is not supported; " + value + " stands in");
        }
        return value;
    }

    @Override
    void write(ObjectWriter writer, V value) throws IOException {
        Symbol symbol = requireNonNull(symbols.get(value), "symbol");
        writer.out.writeSymbol(symbol.name(), symbol.number());
    }
}
