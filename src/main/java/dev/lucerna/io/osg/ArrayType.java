package dev.lucerna.io.osg;

import dev.lucerna.data.VertexArray;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each element of an array is. */
record ArrayType(NumberType numbers, int components) {
    /** The arrays of uniforms and of files before version 112, at their numbers in binary. */
    private static final List<String> NUMBERED = List.of(
            "Byte", "UByte", "Short", "UShort", "Int", "UInt", "Float", "Double", "Vec2b", "Vec3b", "Vec4b", "Vec4ub",
            "Vec2s", "Vec3s", "Vec4s", "Vec2f", "Vec3f", "Vec4f", "Vec2d", "Vec3d", "Vec4d", "Vec2ub", "Vec3ub",
            "Vec2us", "Vec3us", "Vec4us", "Vec2i", "Vec3i", "Vec4i", "Vec2ui", "Vec3ui", "Vec4ui");

    private static final String SUFFIX = "Array";

    /** Returns the type with a name such as Vec4ubArray or a number, or null. */
    static @Nullable ArrayType of(Object symbol) {
        if (symbol instanceof Integer number) {
            return number >= 0 && number < NUMBERED.size() ? ofElement(NUMBERED.get(number)) : null;
        }
        String name = symbol.toString();
        return name.endsWith(SUFFIX) ? ofElement(name.substring(0, name.length() - SUFFIX.length())) : null;
    }

    private static @Nullable ArrayType ofElement(String name) {
        int components = name.startsWith("Vec") && name.length() > 3 ? name.charAt(3) - '0' : 0;
        boolean vector = components >= 2 && components <= 4;
        String kind = vector ? name.substring(4) : name;
        for (NumberType type : NumberType.values()) {
            if (kind.equals(vector ? type.vectorSuffix : type.scalarName)
                    || (vector && type == NumberType.FLOAT && kind.equals("f"))) {
                return new ArrayType(type, vector ? components : 1);
            }
        }
        return null;
    }

    String name() {
        return (components == 1 ? numbers.scalarName : "Vec" + components + numbers.vectorSuffix) + SUFFIX;
    }

    /** Returns the number of a type whose elements are single numbers. */
    int scalarNumber() {
        return NUMBERED.indexOf(numbers.scalarName);
    }

    VertexArray read(Input in, int count) throws IOException {
        long length = (long) count * components;
        if (numbers == NumberType.FLOAT) {
            return VertexArray.of(components, in.viewFloats(length));
        }
        return toArray(in.readNumbers(numbers, length));
    }

    /** Keeps the numbers as doubles if floats cannot hold them. */
    VertexArray toArray(double[] values) {
        return VertexArrays.of(components, values, numbers != NumberType.FLOAT && numbers.bytes >= Integer.BYTES);
    }
}
