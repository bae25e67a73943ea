package dev.lucerna.io.model;

import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.io.SceneFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads lines of words and numbers, and any binary data after them, with no allocation for a number. */
final class Words {
    private static final int WINDOW = 1 << 16;
    private static final int LONGEST_NUMBER = 400;
    private static final long MOST_DIGITS = (long) 1e17;
    private static final double[] POWERS_OF_TEN = IntStream.rangeClosed(0, 22)
            .mapToDouble(power -> Math.pow(10, power))
            .toArray();

    private final InputStream in;
    private final String file;
    private final Losses losses;
    private final byte[] bytes = new byte[WINDOW + 1];
    private final ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    private int position;

    /** A line feed always stands at the limit, which ends every scan. */
    private int limit;

    private boolean ended;
    private long passed;
    private long line = 1;
    private boolean binary;

    Words(InputStream in, String file, Losses losses) {
        this.losses = losses;
        this.in = in;
        this.file = file;
    }

    /** Passes a byte-order mark. */
    void beginText() throws IOException {
        if (has(3) && text(0, 3).equals("\uFEFF")) {
            position = 3;
        } else if (has(2) && (bytes[0] & bytes[1] & 0xFE) == 0xFE) {
            throw error("the text is UTF-16; save it as UTF-8");
        }
    }

    /** Returns the buffer that {@link #take} gives offsets in. From here on, errors name bytes and not lines. */
    ByteBuffer beginBinary(ByteOrder order) {
        binary = true;
        return view.order(order);
    }

    /** Takes a few bytes, and returns their offset. */
    int take(int count) throws IOException {
        if (!has(count)) {
            throw error("the file is cut short");
        }
        position += count;
        return position - count;
    }

    /** Returns up to {@code count} of the next bytes, without taking them. */
    byte[] preview(int count) throws IOException {
        has(count);
        return Arrays.copyOfRange(bytes, position, Math.min(limit, position + count));
    }

    /** Passes blanks, and returns whether a word follows on this line. A backslash continues a line, # ends it. */
    boolean hasWord() throws IOException {
        while (has(LONGEST_NUMBER) || position < limit) {
            byte next = bytes[position];
            if (next == ' ' || next == '\t') {
                position++;
            } else if (next == '\\' && isLineEnd(bytes[position + 1])) {
                nextLine();
            } else {
                return next != '#' && !isLineEnd(next);
            }
        }
        return false;
    }

    /** Goes on to the next word, on whichever line, and returns false if the file ends first. */
    boolean seekWord() throws IOException {
        while (!hasWord()) {
            if (position == limit) {
                return false;
            }
            nextLine();
        }
        return true;
    }

    /** Returns whether not even a line end is left. */
    boolean atEnd() throws IOException {
        return !has(1);
    }

    /** Passes the rest of the line, and its end. */
    void nextLine() throws IOException {
        while (has(1) && !isLineEnd(bytes[position])) {
            position++;
        }
        if (has(2) || position < limit) {
            position += bytes[position] == '\r' && position + 1 < limit && bytes[position + 1] == '\n' ? 2 : 1;
            line++;
        }
    }

    /** Takes the next word on this line if it is the given lower-case one, in any case. */
    boolean accept(String word) throws IOException {
        boolean found = isAt(word);
        position += found ? word.length() : 0;
        return found;
    }

    boolean isAt(String word) throws IOException {
        if (!hasWord() || position + word.length() > limit || !isSpace(bytes[position + word.length()])) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if (Character.toLowerCase(bytes[position + i]) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Takes the very next character if it is the given one. */
    boolean accept(char character) {
        boolean found = bytes[position] == character;
        position += found ? 1 : 0;
        return found;
    }

    /** Returns whether the very next character can begin a whole number. */
    boolean atInteger() {
        return isDigit(bytes[position]) || bytes[position] == '-' || bytes[position] == '+';
    }

    /** Takes the next word on this line, which is empty if there is none. */
    String word() throws IOException {
        int end = hasWord() ? position : -1;
        while (end >= 0 && !isSpace(bytes[end])) {
            end++;
        }
        return end < 0 ? "" : takeText(end);
    }

    /** Takes the rest of the line, but not its end. */
    String rest() throws IOException {
        has(WINDOW / 8);
        int end = position;
        while (!isLineEnd(bytes[end])) {
            end++;
        }
        return takeText(end).strip();
    }

    int integer() throws IOException {
        hasWord();
        boolean negative = bytes[position] == '-';
        int first = negative || bytes[position] == '+' ? position + 1 : position;
        int at = first;
        long value = 0;
        for (; isDigit(bytes[at]) && value <= Integer.MAX_VALUE; at++) {
            value = value * 10 + bytes[at] - '0';
        }
        if (at == first || value > Integer.MAX_VALUE || !(isSpace(bytes[at]) || bytes[at] == '/' || bytes[at] == '#')) {
            throw unexpected("a whole number");
        }
        position = at;
        return (int) (negative ? -value : value);
    }

    /** Takes a number, exact to about 16 digits. A comma counts as the point, as programs in some locales write it. */
    double number() throws IOException {
        hasWord();
        boolean negative = bytes[position] == '-';
        int first = negative || bytes[position] == '+' ? position + 1 : position;
        int at = first;
        long digits = 0;
        int exponent = 0;
        boolean fraction = false;
        for (; isDigit(bytes[at]) || (!fraction && (bytes[at] == '.' || bytes[at] == ',')); at++) {
            if (!isDigit(bytes[at])) {
                fraction = true;
            } else if (digits < MOST_DIGITS) {
                digits = digits * 10 + bytes[at] - '0';
                exponent -= fraction ? 1 : 0;
            } else {
                exponent += fraction ? 0 : 1;
            }
        }
        if (at - first == (fraction ? 1 : 0) || (bytes[at] == '#' && bytes[at - 1] == '.')) {
            return nonFinite();
        }
        position = at;
        if (accept('e') || accept('E')) {
            exponent += Math.max(-999, Math.min(999, atInteger() ? integer() : 0));
        }
        if (!isSpace(bytes[position]) && bytes[position] != '#') {
            losses.report(
                    Loss.Kind.VALUE, "numbers", mismatch("a blank", word()).getMessage() + ", which was ignored");
        }
        int power = Math.abs(exponent);
        double scale = power < POWERS_OF_TEN.length ? POWERS_OF_TEN[power] : Math.pow(10, power);
        double value = exponent < 0 ? digits / scale : digits * scale;
        return negative ? -value : value;
    }

    /** Returns an exception that names the file and the place. */
    SceneFileException error(String problem) {
        return new SceneFileException(file, binary ? "byte " + (passed + position) : "line " + line, problem);
    }

    /** Returns an exception that sets the next word against what should have come. */
    SceneFileException unexpected(String expected) throws IOException {
        return mismatch(expected, word());
    }

    SceneFileException mismatch(String expected, String found) {
        String shown = found.substring(0, Math.min(found.length(), 40)).replaceAll("\\p{Cc}", "?");
        String nothing = position == limit ? "the file ends" : "the line ends";
        return error("expected " + expected + ", but " + (found.isEmpty() ? nothing : "found '" + shown + "'"));
    }

    /** Takes one of the ways in which C libraries print what is not a finite number. */
    private double nonFinite() throws IOException {
        String word = word();
        if (!word.matches("(?i)[-+]?(nan(\\(\\w*\\))?|inf(inity)?|1\\.#\\w+)")) {
            throw mismatch("a number", word);
        }
        return Double.NaN;
    }

    /** Returns whether so many bytes are left, and brings all that are into the window. */
    private boolean has(int count) throws IOException {
        if (limit - position < count && !ended) {
            refill();
        }
        return limit - position >= count;
    }

    private void refill() throws IOException {
        System.arraycopy(bytes, position, bytes, 0, limit - position);
        passed += position;
        limit -= position;
        position = 0;
        limit += in.readNBytes(bytes, limit, WINDOW - limit);
        ended = limit < WINDOW;
        bytes[limit] = '\n';
    }

    private String takeText(int end) {
        String text = text(position, end);
        position = end;
        return text;
    }

    private String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isLineEnd(byte character) {
        return character == '\n' || character == '\r';
    }

    private static boolean isSpace(byte character) {
        return character == ' ' || character == '\t' || isLineEnd(character);
    }
}
