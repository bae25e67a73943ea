package dev.lucerna.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lucerna.testing.Desktop;
import dev.lucerna.testing.Picture;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts the command line in JVMs of its own, on machines that lack one thing or another. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class EnvironmentsTest {
    private static final String NO_EGL = "-Dorg.lwjgl.egl.libname=libAbsent.so";

    @TempDir
    Path folder;

    private void assertDrawnAsHere(String picture, Object... arguments) throws IOException {
        Path expected = folder.resolve("expected.png");
        Run.of(Stream.concat(Stream.of(arguments), Stream.of("--out", expected)).toArray())
                .succeeded();
        Picture.read(folder.resolve(picture)).assertSameAs(Picture.read(expected));
    }

    private ProcessBuilder onDesktop(Object... arguments) {
        Desktop.require();
        ProcessBuilder child = Run.child(folder, arguments);
        child.environment().put("DISPLAY", System.getenv("DISPLAY"));
        return child;
    }

    /** Skips the test where another driver would not listen. */
    private static void tellMesa(ProcessBuilder child, String variable, String value) {
        try (Viewer viewer = Viewer.offscreen(1, 1)) {
            assumeTrue(viewer.getDriver().contains("Mesa"), "the driver is not Mesa");
        }
        child.environment().put(variable, value);
    }

    @Test
    void withNoDisplayAnExampleWritesAPictureAndSaysWhere() throws Exception {
        String said = Run.finish(Run.child(folder, "example", "spinner")).succeeded();
        assertTrue(said.contains(folder.toRealPath().resolve("spinner.png").toString()), said);
        assertDrawnAsHere("spinner.png", "example", "spinner");
    }

    @Test
    void withNoDisplayViewPointsToRender() throws Exception {
        Run.finish(Run.child(folder, "view", Fixtures.pair(folder))).failed(1, "no display", "render");
    }

    @Test
    void openGl21DrawsTheSamePicture() throws Exception {
        ProcessBuilder child =
                Run.child(folder, "-Dlucerna.debug=true", "example", "osglight", "--samples", 4, "--out", "old.png");
        tellMesa(child, "MESA_GL_VERSION_OVERRIDE", "2.1");
        Run.finish(child).succeeded();
        assertDrawnAsHere("old.png", "example", "osglight", "--samples", 4);
    }

    @Test
    void theCorePipelineMakesDoWithVersion33ThroughEglOrAWindow() throws Exception {
        ProcessBuilder headless = Run.child(folder, "example", "spinner", "--pipeline", "core", "--out", "egl.png");
        ProcessBuilder hidden = onDesktop(NO_EGL, "example", "spinner", "--pipeline", "core", "--out", "hidden.png");
        for (ProcessBuilder child : List.of(headless, hidden)) {
            tellMesa(child, "MESA_GL_VERSION_OVERRIDE", "3.3");
            Run.finish(child).succeeded();
        }
        assertDrawnAsHere("egl.png", "example", "spinner", "--pipeline", "core");
        assertDrawnAsHere("hidden.png", "example", "spinner", "--pipeline", "core");
    }

    @Test
    void aDriverThatDrawsNothingCanBeTimed() throws Exception {
        ProcessBuilder child = Run.child(folder, "bench", Fixtures.pair(folder), "--out", "none.png");
        child.environment().put("GALLIUM_NOOP", "1");
        assertTrue(Run.finish(child).succeeded().contains("\"frame_ms\""));
    }

    @ParameterizedTest
    @CsvSource({"__EGL_VENDOR_LIBRARY_FILENAMES, absent.json, no driver", "MESA_GL_VERSION_OVERRIDE, 1.5, offers 1.5"})
    void withoutAFitDriverTheMessageSaysWhatToInstall(String variable, String value, String cause) throws Exception {
        ProcessBuilder child = Run.child(folder, "example", "spinner");
        tellMesa(child, variable, value);
        Run.finish(child).failed(1, cause, "apt install libegl1");
    }

    @Test
    void withoutEglOrADisplayTheMessageSaysWhatToInstall() throws Exception {
        Run.finish(Run.child(folder, NO_EGL, "example", "spinner")).failed(1, "libAbsent.so", "apt install libegl1");
    }

    @Test
    void withoutEglAHiddenWindowDraws() throws Exception {
        Run.finish(onDesktop(NO_EGL, "example", "spinner", "--out", "hidden.png"))
                .succeeded();
        assertDrawnAsHere("hidden.png", "example", "spinner");
    }

    @Test
    void theScreenshotKeyKeepsEarlierPictures() throws Exception {
        Files.writeString(folder.resolve("lucerna-1.png"), "earlier");
        Run run = Run.finish(onDesktop("view", Fixtures.pair(folder), "--size", "100x80"), () -> {
            Desktop.focus("a pair.osgt - Lucerna");
            Desktop.xdotool("key", "c");
            Desktop.await(() -> Files.exists(folder.resolve("lucerna-2.png")));
            Desktop.xdotool("key", "Escape");
        });
        assertTrue(run.err().contains("lucerna-2.png"), run.err());
        assertEquals("earlier", Files.readString(folder.resolve("lucerna-1.png")));
        assertDrawnAsHere("lucerna-2.png", "render", Fixtures.pair(folder), "--size", "100x80", "--samples", 4);
    }

    @Test
    void theSwingExampleEndsWithItsWindowAndNeedsNoDisplay() throws Exception {
        Run.finish(
                        onDesktop("example", "toolpath", "--size", "100x80"),
                        () -> Desktop.pressCloseButton(Desktop.focus("toolpath - Lucerna")))
                .succeeded();
        String said = Run.finish(Run.child(folder, "example", "toolpath")).succeeded();
        assertTrue(said.contains("toolpath.png"), said);
    }

    @Test
    void viewOpensAWindowThatEscapeCloses() throws Exception {
        Run run = Run.finish(onDesktop("view", Fixtures.pair(folder), "--size", "100x80"), () -> {
            Desktop.focus("a pair.osgt - Lucerna");
            Desktop.xdotool("key", "Escape");
        });
        assertEquals("", run.succeeded());
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "tr"})
    void infoNeedsNoOpenGlAndIgnoresTheLocale(String language) throws Exception {
        Path scene = Fixtures.pair(folder);
        ProcessBuilder child = Run.child(folder, NO_EGL, "-Duser.language=" + language, "info", scene);
        child.environment().put("LC_ALL", "C");
        assertEquals(Run.of("info", scene).succeeded(), Run.finish(child).succeeded());
    }
}
