package dev.lucerna.text;

import dev.lucerna.math.BoundingBox;
import java.lang.Character.UnicodeScript;
import java.nio.ByteBuffer;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.lwjgl.system.MemoryUtil;

/** The glyphs of a text and where they stand, in ems from its point of alignment, with y up. */
final class Layout {
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final String TAB = "    ";

    /** The rectangle of the lines, which is empty if they have no width. */
    final BoundingBox box = new BoundingBox();

    final List<Glyph> glyphs = new ArrayList<>();
    private final Font font;
    private double pen;

    record Glyph(Typeface face, int index, double x, double y) {}

    /** A stretch of a line with one direction, script and typeface. */
    private record Run(int from, int to, byte level, Typeface face) {}

    Layout(String text, Font font, Text.Horizontal horizontal, Text.Vertical vertical, double lineSpacing) {
        this.font = font;
        String[] lines = LINE_BREAK.split(text, -1);
        Typeface face = font.primary();
        double step = face.lineHeight * lineSpacing;
        double belowFirst = (lines.length - 1) * step + face.descent;
        double firstBaseline = switch (vertical) {
            case TOP -> -face.ascent;
            case CENTER -> (belowFirst - face.ascent) / 2;
            case BASELINE -> 0;
            case BOTTOM -> belowFirst;
        };
        double widest = 0;
        for (int i = 0; i < lines.length; i++) {
            int first = glyphs.size();
            addLine(CONTROL.matcher(lines[i].replace("\t", TAB)).replaceAll(""));
            move(first, -horizontal.share * pen, firstBaseline - i * step);
            widest = Math.max(widest, pen);
        }
        if (widest > 0) {
            box.expandBy(-horizontal.share * widest, firstBaseline - belowFirst, 0);
            box.expandBy((1 - horizontal.share) * widest, firstBaseline + face.ascent, 0);
        }
    }

    private void addLine(String line) {
        pen = 0;
        if (line.isEmpty()) {
            return;
        }
        ByteBuffer characters = MemoryUtil.memUTF16(line, false);
        try {
            for (Run run : runsFromLeftToRight(line)) {
                run.face.shape(characters, run.from, run.to, run.level % 2 == 1, (glyph, x, y, advance) -> {
                    glyphs.add(new Glyph(run.face, glyph, pen + x, y));
                    pen += advance;
                });
            }
        } finally {
            MemoryUtil.memFree(characters);
        }
    }

    private void move(int first, double x, double y) {
        glyphs.subList(first, glyphs.size()).replaceAll(at -> new Glyph(at.face, at.index, at.x + x, at.y + y));
    }

    private Run[] runsFromLeftToRight(String line) {
        var runs = new ArrayList<Run>();
        var bidi = new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        for (int i = 0; i < bidi.getRunCount(); i++) {
            split(line, bidi.getRunStart(i), bidi.getRunLimit(i), (byte) bidi.getRunLevel(i), runs);
        }
        Run[] ordered = runs.toArray(Run[]::new);
        var levels = new byte[ordered.length];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = ordered[i].level;
        }
        Bidi.reorderVisually(levels, 0, ordered, 0, ordered.length);
        return ordered;
    }

    /** Cuts where the script or typeface changes. Punctuation has no script, and marks stay with their letter. */
    private void split(String line, int from, int to, byte level, List<Run> runs) {
        int start = from;
        Typeface face = font.faceFor(line.codePointAt(from));
        UnicodeScript script = UnicodeScript.COMMON;
        for (int at = from; at < to; at += Character.charCount(line.codePointAt(at))) {
            int character = line.codePointAt(at);
            UnicodeScript own = UnicodeScript.of(character);
            if (own == UnicodeScript.INHERITED) {
                continue;
            }
            Typeface ownFace = font.faceFor(character);
            boolean otherScript = own != script && own != UnicodeScript.COMMON && script != UnicodeScript.COMMON;
            if (otherScript || ownFace != face) {
                runs.add(new Run(start, at, level, face));
                start = at;
                face = ownFace;
                script = own;
            } else if (own != UnicodeScript.COMMON) {
                script = own;
            }
        }
        runs.add(new Run(start, to, level, face));
    }
}
