package dev.lucerna.io.osg;

import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFileException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Splits OSG's text files into words, braces, numbers and quoted strings, straight from their UTF-8 bytes. Numbers are
 * exact to the last bit in any locale.
 */
final class Tokenizer {
    private static final int LONGEST_WORD = 4096;
    private static final int MOST_EXACT_DIGITS = 18;
    private static final long LARGEST_EXACT_INTEGER = 1L << 53;
    private static final double[] EXACT_POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    /** The bits that a double loses on becoming a float, and their value exactly halfway between two floats. */
    private static final long BITS_BELOW_FLOAT = (1L << 29) - 1;

    private static final long HALFWAY = 1L << 28;

    private static final long EIGHT_SPACES = 0x2020202020202020L;

    private final ByteWindow window;
    private final String file;
    private long line = 1;
    private @Nullable String peeked;
    private int peekedLength;

    /** Starts at the beginning of a file, after any byte-order mark. */
    Tokenizer(InputStream in, ReadContext context) throws IOException {
        this(new ByteWindow(in, context.size()), context.name());
    }

    Tokenizer(ByteWindow window, String file) throws IOException {
        this.window = window;
        this.file = file;
        if (window.ensure(3) && window.text(0, 3).equals("\uFEFF")) {
            window.position += 3;
        } else if (window.limit >= 2 && (window.bytes[0] & window.bytes[1] & 0xFE) == 0xFE) {
            throw error("the text is UTF-16; save it as UTF-8");
        }
    }

    /** Returns the next word or brace without taking it: a lone quote before a string, and "" at the end. */
    String peek() throws IOException {
        String word = peeked;
        return word != null ? word : scan();
    }

    /** Takes the next word or brace. */
    String next() throws IOException {
        String word = peek();
        if (word.isEmpty()) {
            throw unexpected("more");
        }
        window.position += peekedLength;
        peeked = null;
        return word;
    }

    /** Takes the next word if it is the given one. */
    boolean accept(String word) throws IOException {
        if (!word.equals(peek())) {
            return false;
        }
        window.position += peekedLength;
        peeked = null;
        return true;
    }

    void expect(String word) throws IOException {
        if (!accept(word)) {
            throw unexpected("'" + word + "'");
        }
    }

    /** Takes a quoted string, in which a backslash escapes the next character, or else a word. */
    String nextString() throws IOException {
        if (!accept("\"")) {
            return next();
        }
        long firstLine = line;
        var content = new ByteArrayOutputStream();
        boolean escaped = false;
        while (window.ensure(2)) {
            byte next = window.bytes[window.position++];
            line += next == '\n' ? 1 : 0;
            if (next == '"' && !escaped) {
                return content.toString(StandardCharsets.UTF_8);
            }
            boolean layout = next == '\\' || (next == '\r' && window.bytes[window.position] == '\n');
            if (escaped || !layout) {
                content.write(next);
            }
            escaped = next == '\\' && !escaped;
        }
        throw new SceneFileException(file, "line " + firstLine, "the file ends inside the string that starts here");
    }

    /** Takes a decimal or 0x hexadecimal whole number. */
    long nextLong() throws IOException {
        int start = skipSpace();
        byte[] bytes = window.bytes;
        int end = Math.min(window.limit, start + MOST_EXACT_DIGITS);
        long value = 0;
        int at = start;
        for (; at < end && isDigit(bytes[at]); at++) {
            value = value * 10 + bytes[at] - '0';
        }
        if (at == start || !endsWord(at)) {
            return parseLong();
        }
        window.position = at;
        return value;
    }

    /** Takes a signed or unsigned 32-bit number. */
    int nextInt() throws IOException {
        long value = nextLong();
        if (value < Integer.MIN_VALUE || value > NumberType.UINT.unit) {
            throw error(value + " does not fit in 32 bits");
        }
        return (int) value;
    }

    double nextDouble() throws IOException {
        double value = scanDecimal(false);
        return Double.isNaN(value) ? parseDecimal(false) : value;
    }

    float nextFloat() throws IOException {
        double value = scanDecimal(true);
        return (float) (Double.isNaN(value) ? parseDecimal(true) : value);
    }

    /** Returns the number of the line that was last looked at, from 1. */
    long line() {
        return line;
    }

    /** Returns an exception that names the file and the line. */
    SceneFileException error(String problem) {
        return new SceneFileException(file, "line " + line, problem);
    }

    /** Returns an exception that sets the next word against what should have come. */
    SceneFileException unexpected(String expected) throws IOException {
        String found = peek();
        return error("expected " + expected + ", but " + (found.isEmpty() ? "the file ends" : "found " + quote(found)));
    }

    /** Makes a piece of a damaged file safe to print. */
    static String quote(String text) {
        String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }

    /**
     * Takes a plain decimal whose digits and power of ten are both exact doubles, so that one division or product
     * rounds correctly. For anything else it takes nothing and returns NaN.
     */
    private double scanDecimal(boolean forFloat) throws IOException {
        int at = skipSpace();
        byte[] bytes = window.bytes;
        int end = window.limit;
        boolean negative = at < end && bytes[at] == '-';
        at += negative ? 1 : 0;
        int first = at;
        int point = -1;
        long digits = 0;
        for (; at < end; at++) {
            byte next = bytes[at];
            if (isDigit(next)) {
                digits = digits * 10 + next - '0';
            } else if (next == '.' && point < 0) {
                point = at;
            } else {
                break;
            }
        }
        int count = at - first - (point < 0 ? 0 : 1);
        int exponent = point < 0 ? 0 : point + 1 - at;
        if (at + 4 < end && bytes[at] == 'e' && isShortExponent(bytes, at + 1)) {
            exponent += (bytes[at + 1] == '-' ? -1 : 1) * ((bytes[at + 2] - '0') * 10 + bytes[at + 3] - '0');
            at += 4;
        }
        boolean exact = count <= MOST_EXACT_DIGITS && digits <= LARGEST_EXACT_INTEGER;
        if (count == 0 || !exact || Math.abs(exponent) >= EXACT_POWERS.length || !endsWord(at)) {
            return Double.NaN;
        }
        double value = exponent < 0 ? digits / EXACT_POWERS[-exponent] : digits * EXACT_POWERS[exponent];
        if (forFloat && (Double.doubleToRawLongBits(value) & BITS_BELOW_FLOAT) == HALFWAY) {
            return Double.NaN;
        }
        window.position = at;
        return negative ? -value : value;
    }

    private static boolean isShortExponent(byte[] bytes, int sign) {
        return (bytes[sign] == '-' || bytes[sign] == '+') && isDigit(bytes[sign + 1]) && isDigit(bytes[sign + 2]);
    }

    private double parseDecimal(boolean asFloat) throws IOException {
        String word = peek();
        double value;
        try {
            value = asFloat ? Float.parseFloat(word) : Double.parseDouble(word);
        } catch (NumberFormatException e) {
            // These are how C libraries print what is not finite.
            if (word.matches("(?i)[-+]?(inf|1\\.#INF0*)")) {
                value = word.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
            } else if (word.matches("(?i)[-+]?(nan(\\(\\w+\\))?|1\\.#(IND|QNAN|SNAN)0*)")) {
                value = Double.NaN;
            } else {
                throw unexpected("a number");
            }
        }
        next();
        return value;
    }

    private long parseLong() throws IOException {
        try {
            long value = Long.decode(peek());
            next();
            return value;
        } catch (NumberFormatException e) {
            throw unexpected("a whole number");
        }
    }

    private String scan() throws IOException {
        int start = skipSpace();
        byte[] bytes = window.bytes;
        int end = start;
        if (start < window.limit) {
            boolean alone = isBrace(bytes[start]) || bytes[start] == '"';
            end++;
            while (!alone && !endsWord(end)) {
                end++;
            }
        }
        if (end - start >= LONGEST_WORD) {
            throw error("a word is longer than " + LONGEST_WORD + " bytes");
        }
        peekedLength = end - start;
        String word = window.word(start, peekedLength);
        peeked = word;
        return word;
    }

    /** Returns where the next token starts, with all of it in view. */
    private int skipSpace() throws IOException {
        peeked = null;
        while (true) {
            byte[] bytes = window.bytes;
            int end = window.limit;
            int at = window.position;
            while (at < end && isSpace(bytes[at])) {
                if (bytes[at++] == '\n') {
                    line++;
                    at = skipIndent(at);
                }
            }
            window.position = at;
            if (end - at >= LONGEST_WORD) {
                return at;
            }
            window.ensure(2 * LONGEST_WORD);
            if (window.position == window.limit || !isSpace(window.bytes[window.position])) {
                return window.position;
            }
        }
    }

    /** Half of a typical file is indentation, so this takes eight bytes at a time. */
    private int skipIndent(int start) {
        int at = start;
        long others = 0;
        while (others == 0 && at + Long.BYTES <= window.limit) {
            others = window.littleEndian.getLong(at) ^ EIGHT_SPACES;
            at += Long.numberOfTrailingZeros(others) / Byte.SIZE;
        }
        return at;
    }

    private boolean endsWord(int at) {
        return at == window.limit || isSpace(window.bytes[at]) || isBrace(window.bytes[at]);
    }

    private static boolean isSpace(byte value) {
        return (value & 0xFF) <= ' ';
    }

    private static boolean isBrace(byte value) {
        return value == '{' || value == '}';
    }

    private static boolean isDigit(byte value) {
        return value >= '0' && value <= '9';
    }
}
