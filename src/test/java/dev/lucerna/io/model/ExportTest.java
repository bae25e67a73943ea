package dev.lucerna.io.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.io.FileOptions;
import dev.lucerna.io.LossException;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.Light;
import dev.lucerna.state.Material;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    @TempDir
    Path folder;

    /** A textured square, and one shiny box that is placed plainly, mirrored and sheared. */
    private static Group scene() {
        Geometry picture = Scenes.square(2, Scenes.WHITE);
        var texture = new Texture2D(Scenes.image(2, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF));
        texture.setWrap(Texture.Wrap.CLAMP_TO_EDGE);
        picture.getOrCreateStateSet().setTextureAttributeAndModes(0, texture);
        var shiny = new Material(new Vector4d(0.9, 0.5, 0.1, 1));
        shiny.setAmbient(Face.FRONT_AND_BACK, new Vector4d(0, 0, 1, 1));
        shiny.setSpecular(Face.FRONT_AND_BACK, new Vector4d(0.5, 0.5, 0.5, 1));
        shiny.setShininess(Face.FRONT_AND_BACK, 4);
        Geometry box = Scenes.with(Shapes.box(1), shiny);
        return new Group(
                picture,
                Scenes.at(-2, 0, 0, box),
                new MatrixTransform(
                        new Matrix4d().translation(2, 0, 0).rotateY(0.4).scale(-1, 1, 1), box),
                new MatrixTransform(
                        new Matrix4d().translation(0, 2, 0).scale(2, 1, 1).rotateZ(0.6), box));
    }

    private static Picture draw(Node scene, double time) {
        try (Viewer viewer = Viewer.offscreen(160, 160)) {
            viewer.setSceneData(scene);
            viewer.setLookAt(new LookAt(new Vector3d(3, -6, 11), new Vector3d(), new Vector3d(0, 0, 1)));
            viewer.frame(0);
            viewer.frame(time);
            return Picture.of(viewer);
        }
    }

    private Node roundTrip(Node scene, String name) throws IOException {
        SceneFiles.write(scene, folder.resolve(name));
        return SceneFiles.read(folder.resolve(name)).node();
    }

    @ParameterizedTest
    @ValueSource(strings = {"é 1.glb", "é 1.GLTF", "é 1.obj"})
    void aSceneDrawsAsItDidBefore(String name) throws IOException {
        assertEquals(List.of(), SceneFiles.write(scene(), folder.resolve(name)));
        draw(SceneFiles.read(folder.resolve(name)).node(), 0).assertMatches(draw(scene(), 0), 0.005);
    }

    @Test
    void gltfReadsAlikeWithAByteOrderMark() throws IOException {
        Path file = folder.resolve("a.gltf");
        SceneFiles.write(scene(), file);
        List<Vector3d> expected = Models.corners(SceneFiles.read(file).node());
        Files.writeString(file, "\uFEFF" + Files.readString(file));
        assertEquals(expected, Models.corners(SceneFiles.read(file).node()));
    }

    @Test
    void theDeepestGltfThatIsWrittenCanBeReadBack() throws IOException {
        Node deepest = new Geode(Shapes.box(1));
        Path file = folder.resolve("deep.glb");
        for (int level = 0; level < 495; level++) {
            deepest = Scenes.at(1, 0, 0, deepest);
        }
        SceneFiles.write(deepest, file);
        Node deeper = Scenes.at(1, 0, 0, Scenes.at(1, 0, 0, Scenes.at(1, 0, 0, deepest)));
        var refusal = assertThrows(SceneFileException.class, () -> SceneFiles.write(deeper, file));
        assertTrue(refusal.getMessage().contains("497 deep"), refusal.getMessage());
        assertEquals(6, Models.area(SceneFiles.read(file).node()), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.glb", "a.obj", "a.stl", "a.ply"})
    void everyTriangleKeepsItsPlaceAndWinding(String name) throws IOException {
        List<Vector3d> expected = Models.corners(scene());
        List<Vector3d> actual = Models.corners(roundTrip(scene(), name));
        assertEquals(expected.size(), actual.size());
        for (int i = 0; i < expected.size(); i += 3) {
            int first = i;
            int turn = IntStream.range(0, 3)
                    .filter(at -> actual.get(first + at).distance(expected.get(first)) < 1e-4)
                    .findFirst()
                    .orElseThrow();
            for (int corner = 0; corner < 3; corner++) {
                Models.assertNear(expected.get(i + corner), actual.get(i + (turn + corner) % 3));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(AnimationPath.LoopMode.class)
    void gltfKeepsSharingAnimationAndLights(AnimationPath.LoopMode mode) throws IOException {
        var path = new AnimationPath(mode);
        path.insert(1, new ControlPoint(new Vector3d()));
        path.insert(4, new ControlPoint(new Vector3d(1, 0, 1), new Quaterniond().rotationZ(2), new Vector3d(0.5)));
        var callback = new AnimationPathCallback(path, 0.3, 1.5);
        callback.setPivotPoint(new Vector3d(0.5, 0, 0));
        var moving = new MatrixTransform(new Matrix4d(), scene());
        moving.addUpdateCallback(callback);
        var lamp = new LightSource(new Light(0));
        lamp.getLight().setPosition(new Vector4d(1, 2, 5, 1));
        lamp.getLight().setLinearAttenuation(0.1);
        var original = new Group(moving, lamp);
        Node copy = roundTrip(original, "a.glb");
        assertEquals(2, copy.findAll(Geometry.class).size());
        for (double time : new double[] {0.5, 2.7}) {
            draw(copy, time).assertMatches(draw(original, time), 0.01);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.obj", "a.ply"})
    void mapCoordinatesSurvive(String name) throws IOException {
        Node far = Scenes.at(501027.524, 2488718.808, 0, Shapes.box(0.01));
        Models.assertNear(
                Models.corners(far).get(4), Models.corners(roundTrip(far, name)).get(4));
    }

    @Test
    void namesStayText() throws IOException {
        String name = "a\"\\\nv 9 9 9\nmtllib é";
        Geometry box = Scenes.with(Shapes.box(1), new Material());
        box.setName(name);
        Models.material(box).setName(name);
        assertEquals(6, Models.area(roundTrip(box, "a.obj")), 1e-6);
        assertEquals(List.of(), SceneFiles.read(folder.resolve("a.obj")).losses());
        SceneFiles.write(box, folder.resolve("a.gltf"));
        JsonObject json = JsonParser.parseString(Files.readString(folder.resolve("a.gltf")))
                .getAsJsonObject();
        assertEquals(
                name,
                json.getAsJsonArray("meshes")
                        .get(0)
                        .getAsJsonObject()
                        .get("name")
                        .getAsString());
    }

    @Test
    void whatAFormatCannotHoldIsRefusedWholeIfLossIsNotAllowed() throws IOException {
        FileOptions strict = FileOptions.defaults().withLossAllowed(false);
        var refusal =
                assertThrows(LossException.class, () -> SceneFiles.write(scene(), folder.resolve("a.stl"), strict));
        assertTrue(refusal.getMessage().contains("colours"));
        assertThrows(
                LossException.class,
                () -> SceneFiles.write(Scenes.with(scene(), new Fog()), folder.resolve("a.obj"), strict));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(), files.toList());
        }
    }
}
