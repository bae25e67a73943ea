package dev.lucerna.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** A Markdown table. A number gets three significant digits, and one that was not measured is a dash. */
final class Table {
    private static final MathContext DIGITS = new MathContext(3);
    private static final String MISSING = "–";

    private final StringBuilder text = new StringBuilder();

    Table(String... headings) {
        row((Object[]) headings);
        text.append("|---".repeat(headings.length)).append("|\n");
    }

    void row(Object... cells) {
        text.append(Arrays.stream(cells)
                .map(cell -> cell instanceof Double value ? number(value) : cell.toString())
                .collect(Collectors.joining(" | ", "| ", " |\n")));
    }

    /** Returns how many times as long the first took as the second, in bold if that is below 1. */
    static String gain(double theirs, double ours) {
        double ratio = theirs / ours;
        if (!Double.isFinite(ratio)) {
            return MISSING;
        }
        return ratio < 1 ? "**" + times(ratio) + "**" : times(ratio);
    }

    static String times(double ratio) {
        return String.format(Locale.ROOT, ratio < 1 ? "%.2f×" : ratio < 10 ? "%.1f×" : "%.0f×", ratio);
    }

    private static String number(double value) {
        if (!Double.isFinite(value)) {
            return MISSING;
        }
        BigDecimal rounded = new BigDecimal(value).round(DIGITS);
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
