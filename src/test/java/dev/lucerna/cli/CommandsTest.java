package dev.lucerna.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    @TempDir
    Path folder;

    private Path scene;
    private Path png;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Fixtures.pair(folder);
        png = folder.resolve("out.png");
    }

    /** Runs a command that draws, with options separated by spaces, and returns its picture. */
    private Picture draw(String command, Object subject, String options) throws IOException {
        var words = new ArrayList<>(List.of(command, subject, "--out", png));
        words.addAll(List.of(options.split(" ")));
        Run.of(words.toArray()).succeeded();
        return Picture.read(png);
    }

    @Test
    void renderFramesTheSceneAtTheDefaultSize() throws IOException {
        Picture image = draw("render", scene, "--pipeline fixed");
        assertEquals(
                List.of(640, 480),
                List.of(image.image().getWidth(), image.image().getHeight()));
        assertNotEquals(Rig.BACKGROUND, image.middle());
        assertEquals(Rig.BACKGROUND, image.rgb(320, 20));
    }

    @Test
    void renderObeysTheViewOptions() throws IOException {
        // From 5 away at 90 degrees, a unit is 10 pixels. With X up, the rectangle lies on its side, above the middle.
        Picture image = draw("render", scene, "--size 200x100 --fov 90 --eye -2,-5,0 --center -2,0,0 --up 1,0,0");
        assertEquals(40 * 30, image.drawn());
        assertEquals(40 * 30, image.crop(80, 15, 40, 30).drawn());
    }

    @Test
    void aModelWithYUpNeedsNoEye() throws IOException {
        assertTrue(draw("example", "spinner", "--size 64x48 --up 0,1,0").drawn() > 100);
    }

    @Test
    void timeMovesAnExample() throws IOException {
        Picture start = draw("example", "spinner", "--size 64x48");
        assertFalse(start.isSameAs(draw("example", "spinner", "--size 64x48 --time 1")));
        draw("example", "spinner", "--size 64x48 --time " + 2 * Math.PI).assertSameAs(start);
    }

    @Test
    void osglightTakesAModel() throws IOException {
        Picture glider = draw("example", "osglight", "--size 64x48");
        Run.of("example", "osglight", scene, "--size", "64x48", "--out", png).succeeded();
        assertFalse(glider.isSameAs(Picture.read(png)));
    }

    @Test
    void exampleWithoutANameListsThem() {
        List<String> names = Run.of("example")
                .succeeded()
                .lines()
                .map(line -> line.split(" ")[0])
                .toList();
        assertEquals(
                List.of("osglight", "dynamiclights", "manylights", "flyover", "spinner", "robot", "toolpath"), names);
    }

    @Test
    void benchTurnsTheEyeAQuarterDegreeAFrame() throws IOException {
        Picture last = draw("bench", scene, "--size 64x48 --eye 0,-10,0 --up 0,0,2 --warmup 100 --frames 81");
        double side = 10 / Math.sqrt(2);
        draw("render", scene, "--size 64x48 --eye " + side + "," + -side + ",0").assertSameAs(last);
    }

    @Test
    void benchEndsInJson() {
        String line = Run.of("bench", scene, "--warmup", 0, "--frames", 1).succeeded();
        JsonObject figures = JsonParser.parseString(line).getAsJsonObject();
        assertTrue(figures.get("load_ms").getAsDouble() > 0);
        assertTrue(figures.get("frame_ms").getAsDouble() > 0);
        assertEquals(4, figures.get("triangles").getAsInt());
    }

    @Test
    void infoPrintsTheTreeCountsAndBound() {
        String expected = """
                Group "Tür"
                  Geode "leaf"
                    Geometry: 4 vertices, 2 triangles
                  Geode "leaf" (shared, see above)

                nodes             3
                drawables         1
                vertices          4
                triangles         2
                placed drawables  2
                placed triangles  4
                bound center      0,0,0
                bound radius      2.5
                """;
        assertEquals(
                expected.lines().toList(),
                Run.of("info", scene).succeeded().lines().toList());
    }

    @Test
    void infoAsJsonRefersToSharedNodes() {
        JsonObject info = JsonParser.parseString(Run.of("info", scene, "--json").succeeded())
                .getAsJsonObject();
        assertEquals(2.5, info.getAsJsonObject("bound").get("radius").getAsDouble());
        assertEquals(1, info.getAsJsonObject("classes").get("Geode").getAsInt());
        var children = info.getAsJsonObject("tree").getAsJsonArray("children");
        assertEquals(
                children.get(0).getAsJsonObject().get("id"),
                children.get(1).getAsJsonObject().get("ref"));
    }

    @Test
    void aReportStaysSmallUnderDeepSharingAndKeepsNamesOnOneLine() {
        Node node = new Geometry();
        node.setName("two\nlines\u001b[2J");
        for (int level = 0; level < 25; level++) {
            node = new Group(node, node);
        }
        var text = new StringWriter();
        new TextReport(new PrintWriter(text)).print(node);
        assertTrue(text.toString().contains("placed drawables  " + (1 << 25)));
        assertTrue(text.toString().contains("\"two\\nlines\\u001b[2J\""));
    }

    @Test
    void warningsGoToTheErrorStream() throws IOException {
        Run run = Run.of("info", Fixtures.pair(folder, "osg::Geometry", "osgOdd::Thing"), "--json");
        assertEquals(0, run.exit());
        assertTrue(run.err().startsWith("lucerna: warning: ") && run.err().contains("osgOdd::Thing"), run.err());
        assertTrue(
                JsonParser.parseString(run.out()).getAsJsonObject().get("bound").isJsonNull());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --size 0x10                     | 640x480
            --size 640                      | 640x480
            --size 999999x10                | 999999 x 10
            --eye 1,2                       | three numbers
            --eye 1,2,NaN                   | not finite
            --time 1,5                      | such as 1.5
            --eye 1,2,3 --center 1,2,3      | eye is on the centre
            --eye 0,0,9                     | line of sight
            --up 0,0,0                      | undefined
            --fov 180                       | --fov
            --samples 0                     | at least 1
            --pipeline metal                 | there is no pipeline 'metal'; use
            --frames 0                      | --frames
            --warmup -1                     | --warmup
            --out model.osgt                | .png
            --colour red                    | --colour
            """)
    void aWrongOptionExitsWith2(String options, String words) {
        Run.of(Stream.concat(Stream.of("bench", scene), Stream.of(options.split(" ")))
                        .toArray())
                .failed(2, words);
    }

    @Test
    void aWrongCallExitsWith2() {
        Run.of("render", scene).failed(2, "--out");
        Run.of("rendr", scene).failed(2, "did you mean render");
        Run.of("example", "teapot").failed(2, "teapot", "osglight");
        Run.of("example", "spinner", scene).failed(2, "no model");
        assertEquals(2, Run.of().exit());
        assertTrue(Run.of().err().contains("bench"));
        assertTrue(Run.of("render", "--help").succeeded().contains("--samples"));
    }

    @Test
    void aFailureNamesTheFileAndKeepsTheOldPicture() throws IOException {
        Files.writeString(png, "old");
        Run.of("render", folder.resolve("gone.osgt"), "--out", png).failed(1, "gone.osgt");
        Run.of("render", scene, "--out", folder.resolve("gone/out.png")).failed(1, "out.png", "folder");
        Run.of("render", Fixtures.pair(folder, "1.5 0 2", "1.5 oops 2"), "--out", png)
                .failed(1, "a pair.osgt", "oops");
        Run.of("example", "osglight", Fixtures.pair(folder, "Count 4", "Count 0"), "--out", png)
                .failed(1, "a pair.osgt", "no size");
        assertEquals("old", Files.readString(png));
    }
}
