package dev.lucerna.io.osg.legacy;

import dev.lucerna.data.VertexArray;
import java.io.IOException;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An array as the file has it, whose whole numbers stand for fractions in some roles. */
final class NumberArray {
    private static final Pattern TYPE = Pattern.compile("(?:Vec([234]))?(\\w*)Array");

    final VertexArray values;
    private final double unit;
    private @Nullable VertexArray fractions;

    /** What each element is. It is precise if floats cannot hold its numbers. */
    record Type(int components, double unit, boolean precise) {}

    private NumberArray(VertexArray values, double unit) {
        this.values = values;
        this.unit = unit;
    }

    /** Reads an array or the use of one. The oldest files name no type for positions and normals. */
    static NumberArray read(Block in) throws IOException {
        if (in.tokens.accept("Use")) {
            if (in.document.shared(in.text()) instanceof NumberArray array) {
                return array;
            }
            throw in.tokens.error("the object that is used here is not an array");
        }
        String id = in.tokens.accept("UniqueID") ? in.text() : null;
        boolean typed = !in.atNumber() && !in.tokens.peek().equals("{");
        String name = typed ? in.tokens.peek() : "Vec3Array";
        Type type = in.document.arrayTypes.computeIfAbsent(name, NumberArray::typeNamed);
        if (type == null) {
            throw in.tokens.unexpected("a type of array such as Vec3Array");
        }
        if (typed) {
            in.tokens.next();
        }
        var array =
                new NumberArray(arrayOf(type.components(), in.numbers(type.components()), type.precise()), type.unit());
        in.document.share(id, array);
        return array;
    }

    /** Returns the numbers as OpenGL takes colours and normals, with whole ones scaled to at most 1. */
    VertexArray asFractions() {
        if (unit == 1) {
            return values;
        }
        if (fractions == null) {
            double[] scaled = Arrays.stream(values.toDoubleArray())
                    .map(whole -> Math.max(-1, whole / unit))
                    .toArray();
            fractions = arrayOf(values.components(), scaled, false);
        }
        return fractions;
    }

    private static @Nullable Type typeNamed(String name) {
        Matcher parts = TYPE.matcher(name.replace("UVec4b", "Vec4ub"));
        if (!parts.matches() || unitOf(parts.group(2)) == 0) {
            return null;
        }
        int components = parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1));
        return new Type(components, unitOf(parts.group(2)), parts.group(2).matches("d|Double|u?i|U?Int"));
    }

    /** Returns the number that stands for 1, or 0 for an unknown type. */
    private static double unitOf(String number) {
        return switch (number) {
            case "", "Float", "d", "Double" -> 1;
            case "b", "Byte" -> Byte.MAX_VALUE;
            case "ub", "UByte" -> 0xFF;
            case "s", "Short" -> Short.MAX_VALUE;
            case "us", "UShort" -> 0xFFFF;
            case "i", "Int" -> Integer.MAX_VALUE;
            case "ui", "UInt" -> 0xFFFF_FFFFL;
            default -> 0;
        };
    }

    private static VertexArray arrayOf(int components, double[] numbers, boolean precise) {
        if (precise) {
            return VertexArray.of(components, DoubleBuffer.wrap(numbers));
        }
        var floats = new float[numbers.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) numbers[i];
        }
        return VertexArray.of(components, FloatBuffer.wrap(floats));
    }
}
