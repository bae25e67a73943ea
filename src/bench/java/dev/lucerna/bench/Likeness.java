package dev.lucerna.bench;

import dev.lucerna.bench.peer.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;

/** How far two engines' last frames must agree, so that neither gains by drawing less. */
enum Likeness {
    COLORS,
    /** Only which pixels are drawn, for an engine that lights them differently. */
    OUTLINES;

    private static final int BACKGROUND = 0x333366;
    private static final int CHANNEL_TOLERANCE = 8;
    private static final int FEWEST_DRAWN = 100;
    /** Most objects are a few pixels wide, and so nearly all edge. */
    private static final double MOST_DIFFERING = 0.03;

    /** Returns what is wrong with two pictures that should be alike, if anything is. */
    Optional<String> disagreement(Path expected, Path actual) {
        try {
            int[] theirs = pixels(expected);
            int[] ours = pixels(actual);
            int drawn = 0;
            int differing = 0;
            for (int i = 0; i < theirs.length; i++) {
                boolean theyDrew = differ(theirs[i], BACKGROUND);
                boolean weDrew = differ(ours[i], BACKGROUND);
                boolean alike = !differ(theirs[i], ours[i]) || (this == OUTLINES && theyDrew && weDrew);
                drawn += theyDrew || weDrew ? 1 : 0;
                differing += alike ? 0 : 1;
            }
            return drawn >= FEWEST_DRAWN && differing <= MOST_DIFFERING * drawn
                    ? Optional.empty()
                    : Optional.of(
                            differing + " of " + drawn + " drawn pixels differ in " + expected + " and " + actual);
        } catch (IOException e) {
            return Optional.of("cannot compare " + expected + " with " + actual + ": " + e.getMessage());
        }
    }

    private static int[] pixels(Path file) throws IOException {
        return ImageIO.read(file.toFile()).getRGB(0, 0, Job.WIDTH, Job.HEIGHT, null, 0, Job.WIDTH);
    }

    private static boolean differ(int first, int second) {
        for (int shift = 0; shift < 24; shift += 8) {
            if (Math.abs(((first >> shift) & 0xFF) - ((second >> shift) & 0xFF)) > CHANNEL_TOLERANCE) {
                return true;
            }
        }
        return false;
    }
}
