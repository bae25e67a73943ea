package dev.lucerna.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An SVG bar chart of speed-ups, on a logarithmic axis on which bars start from 1. */
final class Chart {
    private static final int WIDTH = 760;
    private static final int LEFT = 100;
    private static final int RIGHT = 60;
    private static final int TOP = 64;
    private static final int ROW = 32;
    private static final int BAR = 12;
    private static final String CPU_COLOR = "#1f6fb2";
    private static final String WHOLE_COLOR = "#e08a1e";

    private record Row(String name, double cpu, double whole) {}

    private final List<Row> rows = new ArrayList<>();
    private double lowest = 0.5;
    private double highest = 4;

    void add(String name, double cpuGain, double wholeGain) {
        rows.add(new Row(name, cpuGain, wholeGain));
        for (double gain : new double[] {cpuGain, wholeGain}) {
            lowest = gain < lowest ? gain : lowest;
            highest = gain > highest ? gain : highest;
        }
    }

    String toSvg() {
        int bottom = TOP + ROW * rows.size();
        var svg = new StringBuilder();
        svg.append(format(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif'"
                        + " font-size='12'>\n<rect width='100%%' height='100%%' fill='white'/>\n",
                WIDTH, bottom + ROW));
        svg.append(text(LEFT, 22, "start", "Times the speed of OpenSceneGraph (logarithmic; left of 1× is slower)"));
        svg.append(box(LEFT, 34, BAR, BAR, CPU_COLOR)).append(text(LEFT + 18, 44, "start", "CPU side (noop)"));
        svg.append(box(LEFT + 150, 34, BAR, BAR, WHOLE_COLOR));
        svg.append(text(LEFT + 168, 44, "start", "Whole frame (llvmpipe)"));
        for (int tick = 1; tick <= highest; tick *= 2) {
            svg.append(box(x(tick), TOP, 1, bottom - TOP, tick == 1 ? "#333" : "#ddd"));
            svg.append(text(x(tick), bottom + 18, "middle", tick + "×"));
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            int y = TOP + ROW * i + 3;
            svg.append(text(LEFT - 10, y + BAR + 4, "end", row.name));
            svg.append(bar(y, row.cpu, CPU_COLOR)).append(bar(y + BAR + 1, row.whole, WHOLE_COLOR));
        }
        return svg.append("</svg>\n").toString();
    }

    private String bar(int y, double gain, String color) {
        if (!Double.isFinite(gain)) {
            return "";
        }
        double from = x(Math.min(1, gain));
        double to = x(Math.max(1, gain));
        return box(from, y, to - from, BAR, color) + text(to + 5, y + BAR - 2, "start", Table.times(gain));
    }

    private double x(double gain) {
        return LEFT + (WIDTH - LEFT - RIGHT) * Math.log(gain / lowest) / Math.log(highest / lowest);
    }

    private static String box(double x, int y, double width, int height, String color) {
        return format("<rect x='%.1f' y='%d' width='%.1f' height='%d' fill='%s'/>\n", x, y, width, height, color);
    }

    private static String text(double x, int y, String anchor, String words) {
        return format("<text x='%.1f' y='%d' text-anchor='%s'>%s</text>\n", x, y, anchor, words);
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
