package dev.lucerna.io.osg;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.io.FileOptions;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Material;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.RandomGraph;
import dev.lucerna.testing.Scenes;
import java.io.IOException;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"osgt", "osgb"})
class RoundTripTest {
    /** Settings that are dropped without a report, in the states where they do nothing. */
    private static final Pattern IDLE = Pattern.compile(
            "LOD.getRadius|AutoTransform.get(Axis|Normal)|Sequence.getValue|LightSource.isCullingActive|: +became /");

    @Parameter
    String extension;

    @TempDir
    Path folder;

    @Test
    void everySettingIsKeptOrReported() throws IOException {
        int kept = 0;
        for (int seed = 0; seed < 6; seed++) {
            var storable = new Group();
            for (Node node : new RandomSettings(seed).everyClass()) {
                var losses = new Losses();
                Omissions.report(node, losses);
                if (losses.toList().isEmpty()) {
                    storable.addChild(node);
                    kept++;
                }
            }
            List<String> differences = new Fingerprint(copy(storable)).differencesFrom(new Fingerprint(storable));
            assertEquals(
                    List.of(),
                    differences.stream().filter(IDLE.asPredicate().negate()).toList(),
                    "seed " + seed);
        }
        assertTrue(kept > 200, kept + " objects were compared");
    }

    @Test
    void aRandomGraphWritesTheSameBytesAfterBeingRead() throws IOException {
        for (int seed = 0; seed < 2; seed++) {
            var graph = new RandomGraph(seed, 30);
            IntStream.range(0, 40).forEach(i -> graph.edit());
            SceneFiles.write(graph.root(), file());
            Node read = SceneFiles.read(file()).node();
            assertEquals(
                    graph.root().findAll(Node.class).size(),
                    read.findAll(Node.class).size());
            SceneFiles.write(read, file());
            byte[] first = Files.readAllBytes(file());
            SceneFiles.write(SceneFiles.read(file()).node(), file());
            assertArrayEquals(first, Files.readAllBytes(file()), "seed " + seed);
        }
    }

    @Test
    void whatIsSharedStaysShared() throws IOException {
        Geometry square = Scenes.with(Scenes.square(1), new Material());
        Geometry other = Scenes.with(
                new Geometry(PrimitiveMode.POINTS, square.getVertexArray()),
                square.getStateSet().getAttribute(StateAttribute.Type.MATERIAL));
        var scene = new Group(Scenes.at(1, 0, 0, square), square, other);
        scene.setStateSet(square.getStateSet());
        assertEquals(List.of(), new Fingerprint(copy(scene)).differencesFrom(new Fingerprint(scene)));
    }

    @Test
    void numbersKeepEveryBit() throws IOException {
        var random = new Random(1);
        double[] doubles = random.longs()
                .mapToDouble(Double::longBitsToDouble)
                .filter(Double::isFinite)
                .limit(3000)
                .toArray();
        var floats = new float[30_000];
        for (int i = 0; i < floats.length; i++) {
            float any = Float.intBitsToFloat(random.nextInt());
            floats[i] = i % 2 == 0 && Float.isFinite(any) ? any : (float) random.nextGaussian();
        }
        var geometry = new Geometry(PrimitiveMode.POINTS, new Vec3Array(DoubleBuffer.wrap(doubles)));
        geometry.setNormalArray(new Vec3Array(floats), Binding.PER_VERTEX);
        var read = (MatrixTransform) copy(Scenes.at(6378137.123456789, Math.PI, -1e-300, geometry));
        assertEquals(new Matrix4d().translation(6378137.123456789, Math.PI, -1e-300), read.getMatrix());
        assertArrayEquals(
                doubles, ((Geometry) read.getChild(0)).getVertexArray().toDoubleArray());
        assertArrayEquals(floats, ((Geometry) read.getChild(0)).getNormalArray().toArray());
    }

    @Test
    void annotationsAreKeptWithTheirTypes() throws IOException {
        var node = new Group();
        node.setDescriptions(List.of("", "two\r\nlines", "} \"{\" \\"));
        List<Object> values = List.of(
                true,
                "灯",
                (byte) -3,
                (short) 300,
                -7,
                4_000_000_000L,
                0.1f,
                0.1,
                new Vector3f(1, 2, 3),
                new Vector2d(0.1, 0.2),
                new Quaterniond().rotationX(1),
                new Matrix4d().scaling(0.3));
        values.forEach(value -> node.setUserValue(value.getClass().getSimpleName(), value));
        Node read = copy(node);
        assertEquals(node.getDescriptions(), read.getDescriptions());
        assertEquals(node.getUserValues(), read.getUserValues());
    }

    @Test
    void anImageTravelsWithItsScene() throws IOException {
        Texture2D texture = Scenes.texture(2, Scenes.RED, Scenes.GREEN, Scenes.BLUE, Scenes.WHITE);
        Node read = copy(Scenes.with(new Group(), texture));
        var readTexture = (Texture2D) read.getStateSet().getTextureAttribute(0, StateAttribute.Type.TEXTURE);
        assertEquals(texture.getImage().getData(), readTexture.getImage().getData());
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void theLocaleChangesNothing(String language) throws IOException {
        var scene = new Group(new RandomSettings(9).everyClass().toArray(Node[]::new));
        SceneFiles.write(scene, file());
        byte[] expected = Files.readAllBytes(file());
        var fingerprint = new Fingerprint(SceneFiles.read(file()).node());
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        Node read;
        try {
            SceneFiles.write(scene, file());
            read = SceneFiles.read(file()).node();
        } finally {
            Locale.setDefault(usual);
        }
        assertArrayEquals(expected, Files.readAllBytes(file()));
        assertEquals(List.of(), new Fingerprint(read).differencesFrom(fingerprint));
    }

    @Test
    void aUsersClassIsStoredOnceRegisteredAndIsAGroupOtherwise() throws IOException {
        Schema<Beacon> schema = Schema.of("harbour::Beacon", Beacon.class, Beacon::new)
                .extending(NodeSchemas.group())
                .field("Range", Codecs.DOUBLE, beacon -> beacon.range, (beacon, range) -> beacon.range = range);
        FileOptions options = FileOptions.defaults().withFormat(new OsgFormat().with(schema));
        var beacon = new Beacon();
        beacon.range = 12.5;
        beacon.addChild(Scenes.square(1));
        assertEquals(List.of(), SceneFiles.write(new Group(beacon, beacon), file(), options));
        assertEquals(
                12.5,
                SceneFiles.read(file(), options).node().findAll(Beacon.class).get(0).range);

        ReadResult unaware = SceneFiles.read(file());
        assertEquals(
                List.of("harbour::Beacon"),
                unaware.losses().stream().map(Loss::subject).toList());
        assertEquals(1, unaware.node().findAll(Geometry.class).size());
        assertEquals(
                Beacon.class.getName(), SceneFiles.write(beacon, file()).get(0).subject());
    }

    private static final class Beacon extends Group {
        double range;
    }

    private Path file() {
        return folder.resolve("scene." + extension);
    }

    private Node copy(Node scene) throws IOException {
        FileOptions strict = FileOptions.defaults().withLossAllowed(false);
        SceneFiles.write(scene, file(), strict);
        return SceneFiles.read(file(), strict).node();
    }
}
