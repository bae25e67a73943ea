package dev.lucerna.io.model;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The elements that a PLY file announces, and the reading of their numbers in its encoding. */
final class PlyHeader {
    final List<Element> elements = new ArrayList<>();

    /** The image that a "TextureFile" comment names, or "". */
    String texture = "";

    private final Words words;
    private final @Nullable ByteBuffer binary;

    /** How a number is stored. */
    enum Type {
        CHAR("int8", 1, Byte.MAX_VALUE),
        UCHAR("uint8", 1, 0xFF),
        SHORT("int16", 2, Short.MAX_VALUE),
        USHORT("uint16", 2, 0xFFFF),
        INT("int32", 4, 0xFF),
        UINT("uint32", 4, 0xFF),
        FLOAT("float32", 4, 1),
        DOUBLE("float64", 8, 1);

        /** The value of a colour at full strength. Files that store colours as ints count to 255. */
        final int white;

        private final String alias;
        private final int bytes;

        Type(String alias, int bytes, int white) {
            this.alias = alias;
            this.bytes = bytes;
            this.white = white;
        }
    }

    /** A number, or a list of numbers if it has a type for its length. */
    record Property(String name, Type type, @Nullable Type lengthType) {}

    /** A table with {@code count} rows. */
    record Element(String name, int count, List<Property> properties) {
        /** Returns the place of the first property that has one of the names, or -1. */
        int find(String... names) {
            for (int i = 0; i < properties.size(); i++) {
                if (List.of(names).contains(properties.get(i).name())) {
                    return i;
                }
            }
            return -1;
        }
    }

    PlyHeader(Words words) throws IOException {
        this.words = words;
        words.beginText();
        if (!words.seekWord() || !words.accept("ply")) {
            throw words.unexpected("'ply'");
        }
        String format = "";
        for (; !acceptEnd(); words.nextLine()) {
            if (words.accept("format")) {
                format = words.word().toLowerCase(Locale.ROOT);
            } else if (words.accept("element")) {
                elements.add(new Element(words.word().toLowerCase(Locale.ROOT), readCount(), new ArrayList<>()));
            } else if (!elements.isEmpty() && words.accept("property")) {
                Type lengthType = words.accept("list") ? readType() : null;
                Type type = readType();
                var property = new Property(words.word().toLowerCase(Locale.ROOT), type, lengthType);
                elements.get(elements.size() - 1).properties().add(property);
            } else if (words.accept("comment") && words.accept("texturefile") && texture.isEmpty()) {
                texture = words.rest();
            }
        }
        words.nextLine();
        binary = switch (format) {
            case "ascii" -> null;
            case "binary_little_endian" -> words.beginBinary(ByteOrder.LITTLE_ENDIAN);
            case "binary_big_endian" -> words.beginBinary(ByteOrder.BIG_ENDIAN);
            default -> throw words.error("the header names no format that PLY has");
        };
    }

    double read(Type type) throws IOException {
        if (binary == null) {
            words.seekWord();
            return words.number();
        }
        int at = words.take(type.bytes);
        return switch (type) {
            case CHAR -> binary.get(at);
            case UCHAR -> Byte.toUnsignedInt(binary.get(at));
            case SHORT -> binary.getShort(at);
            case USHORT -> binary.getChar(at);
            case INT -> binary.getInt(at);
            case UINT -> (double) Integer.toUnsignedLong(binary.getInt(at));
            case FLOAT -> binary.getFloat(at);
            case DOUBLE -> binary.getDouble(at);
        };
    }

    /** Reads the length of a list. Text leaves out an empty list at the end of a row. */
    double readLength(Type type, boolean withinRow) throws IOException {
        return binary == null && withinRow && !words.hasWord() ? 0 : read(type);
    }

    /** Goes on to the next statement, and takes it if it ends the header. */
    private boolean acceptEnd() throws IOException {
        if (!words.seekWord()) {
            throw words.unexpected("'end_header'");
        }
        return words.accept("end_header");
    }

    private int readCount() throws IOException {
        int count = words.integer();
        if (count < 0) {
            throw words.error("an element cannot have " + count + " rows");
        }
        return count;
    }

    private Type readType() throws IOException {
        String name = words.word();
        for (Type type : Type.values()) {
            if (name.equalsIgnoreCase(type.name()) || name.equalsIgnoreCase(type.alias)) {
                return type;
            }
        }
        throw words.mismatch("a type of number", name);
    }
}
