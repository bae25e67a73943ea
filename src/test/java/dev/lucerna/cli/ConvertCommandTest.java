package dev.lucerna.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.io.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
    @TempDir
    Path folder;

    @Test
    void aSceneComesThroughBothEncodingsUnchanged() throws IOException {
        Path original = Fixtures.pair(folder);
        Path binary = folder.resolve("pair.OSGB");
        Path text = folder.resolve("pair.osgt");
        assertEquals("", Run.of("convert", original, binary).succeeded());
        assertEquals("", Run.of("convert", binary, text).succeeded());
        assertEquals(Run.of("info", original).succeeded(), Run.of("info", text).succeeded());
    }

    @Test
    void aFileCanBeConvertedOntoItself() throws IOException {
        Path file = Fixtures.pair(folder);
        String before = Run.of("info", file).succeeded();
        Run.of("convert", file, file).succeeded();
        assertEquals(before, Run.of("info", file).succeeded());
    }

    @Test
    void nothingIsDroppedWithoutLeave() throws IOException {
        Path lossy = Fixtures.pair(folder, "osg::Geometry", "my::Cloud");
        Path out = Files.writeString(folder.resolve("out.osgb"), "older");
        Run refused = Run.of("convert", lossy, out);
        assertEquals(1, refused.exit());
        assertTrue(refused.err().contains("my::Cloud") && refused.err().contains("--allow-loss"), refused.err());
        assertEquals("older", Files.readString(out));

        Run allowed = Run.of("convert", lossy, out, "--allow-loss");
        assertEquals(0, allowed.exit());
        assertTrue(allowed.err().startsWith("lucerna: warning: my::Cloud"), allowed.err());
        Run.of("info", out).succeeded();
    }

    @Test
    void aWrongOutputIsNamed() throws IOException {
        Run.of("convert", folder.resolve("absent.osgt"), "out.xyz").failed(1, "out.xyz", ".osgb");
        Run.of("convert", Fixtures.pair(folder), folder.resolve("no/out.osgb")).failed(1, "out.osgb", "folder");
    }

    @Test
    void onlyLongWorkShowsProgress() {
        var text = new StringWriter();
        var clock = new AtomicLong();
        var lines = new ProgressLines(new PrintWriter(text), "reading a.osgb", clock::get);
        for (int second = 1; second <= 5; second++) {
            clock.set(TimeUnit.SECONDS.toNanos(second));
            lines.update(second * 10_000_000L, second < 3 ? 90_000_000 : Progress.UNKNOWN);
        }
        assertEquals(
                List.of("lucerna: reading a.osgb: 20 of 90 MB", "lucerna: reading a.osgb: 40 MB"),
                text.toString().lines().toList());
    }
}
