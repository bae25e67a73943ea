package dev.lucerna.io.osg;

import dev.lucerna.io.SceneFileException;
import dev.lucerna.math.RowMajor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Reads the values that follow a field's name. */
abstract class LegacyValues {
    /** How many numbers are made room for on a file's word alone. */
    private static final int MOST_RESERVED = 1 << 12;

    final Tokenizer tokens;

    LegacyValues(Tokenizer tokens) {
        this.tokens = tokens;
    }

    double number() throws IOException {
        return tokens.nextDouble();
    }

    /** Takes a signed or unsigned 32-bit number. */
    int integer() throws IOException {
        return tokens.nextInt();
    }

    boolean flag() throws IOException {
        if (atNumber()) {
            return integer() != 0;
        }
        if (tokens.accept("TRUE") || tokens.accept("ON")) {
            return true;
        }
        if (tokens.accept("FALSE") || tokens.accept("OFF")) {
            return false;
        }
        throw tokens.unexpected("TRUE or FALSE");
    }

    String text() throws IOException {
        if (tokens.peek().equals("{") || tokens.peek().equals("}")) {
            throw tokens.unexpected("a name");
        }
        return tokens.nextString();
    }

    /** Takes the name of a constant, with or without OpenGL's prefix. */
    <E extends Enum<E>> E choice(Class<E> type) throws IOException {
        E choice = named(type, tokens.peek());
        if (choice == null) {
            throw tokens.unexpected("one of " + Arrays.toString(type.getEnumConstants()));
        }
        tokens.next();
        return choice;
    }

    static <E extends Enum<E>> @Nullable E named(Class<E> type, String word) {
        String name = word.startsWith("GL_") ? word.substring("GL_".length()) : word;
        for (E constant : type.getEnumConstants()) {
            if (constant.name().equals(name)) {
                return constant;
            }
        }
        return null;
    }

    Vector3d vector3() throws IOException {
        return new Vector3d(number(), number(), number());
    }

    Vector4d vector4() throws IOException {
        return new Vector4d(number(), number(), number(), number());
    }

    Quaterniond quaternion() throws IOException {
        return new Quaterniond(number(), number(), number(), number());
    }

    Matrix4d matrix() throws IOException {
        double[] rows = numbers(1);
        if (rows.length != 16) {
            throw tokens.error("a matrix has 16 numbers, not " + rows.length);
        }
        return RowMajor.of(rows);
    }

    /** Takes a list of numbers that must make whole groups. */
    double[] numbers(int group) throws IOException {
        double[] numbers = list(atNumber() ? tokens.nextLong() * group : 0, false);
        if (numbers.length % group != 0) {
            throw tokens.error(numbers.length + " numbers do not make whole groups of " + group);
        }
        return numbers;
    }

    /** Takes a list of whole numbers, whose length the file may have announced wrongly. */
    int[] integers(int announced) throws IOException {
        double[] numbers = list(announced, true);
        var integers = new int[numbers.length];
        for (int i = 0; i < integers.length; i++) {
            integers[i] = (int) numbers[i]; // Too large a number becomes the largest int, which is no valid index.
        }
        return integers;
    }

    List<String> texts() throws IOException {
        openList();
        var texts = new ArrayList<String>();
        while (!tokens.accept("}")) {
            texts.add(text());
        }
        return texts;
    }

    /** Takes a list's opening brace and the counts before it, which OSG does not hold the list to either. */
    void openList() throws IOException {
        while (atNumber()) {
            tokens.next();
        }
        tokens.expect("{");
    }

    /** Looking for the brace costs more than reading a number, so it waits until the announced ones are read. */
    private double[] list(long announced, boolean whole) throws IOException {
        openList();
        var numbers = new double[(int) Math.max(1, Math.min(announced, MOST_RESERVED))];
        int count = 0;
        try {
            while (count < announced || !tokens.accept("}")) {
                if (count == numbers.length) {
                    numbers = Arrays.copyOf(numbers, count * 2);
                }
                numbers[count] = whole ? (double) tokens.nextLong() : number();
                count++;
            }
        } catch (SceneFileException notANumber) {
            // A list may be shorter than announced.
            if (!tokens.accept("}")) {
                throw notANumber;
            }
        }
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    boolean atNumber() throws IOException {
        return isNumber(tokens.peek());
    }

    static boolean isNumber(String word) {
        return !word.isEmpty() && "0123456789-+.".indexOf(word.charAt(0)) >= 0;
    }
}
