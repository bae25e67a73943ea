package dev.lucerna.bench;

import dev.lucerna.bench.peer.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;

/** Compares last frames, so that no engine gains by drawing less. */
final class Pictures {
    private static final int BACKGROUND = 0x333366;
    private static final int CHANNEL_TOLERANCE = 8;
    private static final int FEWEST_DRAWN = 100;
    /** Most objects are a few pixels wide, and so nearly all edge. */
    private static final double MOST_DIFFERING = 0.03;

    private Pictures() {}

    /** Returns what is wrong with two pictures that should be alike, if anything is. */
    static Optional<String> disagreement(Path expected, Path actual) {
        try {
            int[] theirs = pixels(expected);
            int[] ours = pixels(actual);
            int drawn = 0;
            int differing = 0;
            for (int i = 0; i < theirs.length; i++) {
                drawn += differ(theirs[i], BACKGROUND) || differ(ours[i], BACKGROUND) ? 1 : 0;
                differing += differ(theirs[i], ours[i]) ? 1 : 0;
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
