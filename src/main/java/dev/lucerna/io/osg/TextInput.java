package dev.lucerna.io.osg;

import dev.lucerna.io.SceneFileException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The .osgt encoding. */
final class TextInput extends Input {
    private final Tokenizer tokens;
    private int depth;

    TextInput(ByteWindow window, String file) throws IOException {
        super(window);
        tokens = new Tokenizer(window, file);
        if (!tokens.accept("#Ascii")) {
            throw error("this is neither an .osgt file, which starts with '#Ascii', nor an .osgb file");
        }
        tokens.next();
        tokens.expect("#Version");
        setVersion(readInt());
        // The generator and custom domains, to the ends of their lines.
        while (tokens.peek().startsWith("#")) {
            long line = tokens.line();
            do {
                tokens.nextString();
            } while (!tokens.peek().contains("::") && tokens.line() == line);
        }
    }

    @Override
    boolean isBinary() {
        return false;
    }

    @Override
    boolean enter(Field<?, ?> field) throws IOException {
        return tokens.accept(field.name());
    }

    @Override
    void label(String word) throws IOException {
        tokens.expect(word);
    }

    @Override
    boolean acceptLabel(String word) throws IOException {
        return tokens.accept(word);
    }

    @Override
    void begin() throws IOException {
        tokens.expect("{");
        depth++;
    }

    @Override
    void end() throws IOException {
        tokens.expect("}");
        depth--;
    }

    @Override
    boolean readBoolean() throws IOException {
        boolean value = tokens.accept("TRUE");
        if (!value && !tokens.accept("FALSE")) {
            throw tokens.unexpected("TRUE or FALSE");
        }
        return value;
    }

    @Override
    int readInt() throws IOException {
        return tokens.nextInt();
    }

    @Override
    float readFloat() throws IOException {
        return tokens.nextFloat();
    }

    @Override
    double readDouble() throws IOException {
        return tokens.nextDouble();
    }

    @Override
    double readNumber(NumberType type) throws IOException {
        return switch (type) {
            case FLOAT -> readFloat();
            case DOUBLE -> readDouble();
            // Where C's char has no sign, negative bytes are written as 128 and above.
            case BYTE -> (byte) readInt();
            default -> (double) tokens.nextLong();
        };
    }

    @Override
    String readString() throws IOException {
        return tokens.nextString();
    }

    @Override
    String readWord() throws IOException {
        return tokens.next();
    }

    @Override
    Object readSymbol() throws IOException {
        String word = tokens.peek();
        if (word.isEmpty() || !(Character.isLetterOrDigit(word.charAt(0)) || word.charAt(0) == '-')) {
            throw tokens.unexpected("the name of a constant");
        }
        return Character.isLetter(word.charAt(0)) ? tokens.next() : Integer.valueOf(readInt());
    }

    @Override
    boolean hasMoreInBlock() throws IOException {
        return !tokens.peek().equals("}");
    }

    @Override
    boolean canSkip() {
        return true;
    }

    @Override
    int depth() {
        return depth;
    }

    @Override
    @Nullable
    String skipToObject(int blockDepth) throws IOException {
        while (depth > blockDepth || hasMoreInBlock()) {
            switch (tokens.peek()) {
                case "{" -> begin();
                case "}" -> end();
                case "\"" -> tokens.nextString();
                default -> {
                    String word = tokens.next();
                    if (isClassName(word) && tokens.peek().equals("{")) {
                        return word;
                    }
                }
            }
        }
        return null;
    }

    @Override
    boolean tryGroupFields(Attempt nodeFields) throws IOException {
        nodeFields.run();
        return true;
    }

    @Override
    void finish() throws IOException {
        if (!tokens.peek().isEmpty()) {
            throw tokens.unexpected("nothing after the scene's last brace");
        }
    }

    /** Returns the next word without taking it. */
    String peek() throws IOException {
        return tokens.peek();
    }

    @Override
    SceneFileException error(String problem) {
        return tokens.error(problem);
    }

    @Override
    int leastBytes(NumberType type) {
        return 2;
    }

    @Override
    void readFloats(float[] dest, int from) throws IOException {
        for (int i = from; i < dest.length; i++) {
            dest[i] = tokens.nextFloat();
        }
    }

    @Override
    void readInts(NumberType type, int[] dest, int from) throws IOException {
        for (int i = from; i < dest.length; i++) {
            dest[i] = readInt();
        }
    }
}
