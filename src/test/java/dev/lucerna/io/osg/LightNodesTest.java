package dev.lucerna.io.osg;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightZone;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Light;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LightNodesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"osgt", "osgb"})
    void dynamicLightsAndZonesComeBackWhole(String extension) throws IOException {
        var lamp = new DynamicLight(DynamicLight.Type.SPOT, new Vector4d(0.1, 0.2, 0.3, 1), 7);
        lamp.setName("lamp");
        lamp.setUserValue("watts", 60);
        lamp.setPosition(new Vector3d(1, 2, 3));
        lamp.setRange(12.5);
        lamp.setCastingShadows(false);
        lamp.setNodeMask(5);
        lamp.getLight().setQuadraticAttenuation(0.25);
        lamp.getLight().setSpotCutoff(12);
        lamp.addChild(Shapes.box(1));
        Path file = folder.resolve("room." + extension);
        assertEquals(List.of(), SceneFiles.write(new Group(new LightZone(lamp, new DynamicLight()), lamp), file));

        ReadResult read = SceneFiles.read(file);
        assertEquals(List.of(), read.losses());
        var root = (Group) read.node();
        var zone = (LightZone) root.getChild(0);
        var copy = (DynamicLight) zone.getChild(0);
        assertSame(copy, root.getChild(1));
        assertEquals(Map.of(), zone.getUserValues());
        assertEquals(facts(lamp), facts(copy));
        assertEquals(facts(new DynamicLight()), facts((DynamicLight) zone.getChild(1)));
    }

    @Test
    void theFileHasOnlyOsgsClassesAndABadValueIsReported() throws IOException {
        Path file = folder.resolve("lamp.osgt");
        SceneFiles.write(new LightZone(new DynamicLight()), file);
        String text = Files.readString(file);
        assertEquals(
                Set.of("osg::Group", "osg::PositionAttitudeTransform", "osg::DefaultUserDataContainer"),
                Stream.of(text.split("\\s+"))
                        .filter(word -> word.contains("::") && !word.matches("osg::.*ValueObject"))
                        .collect(Collectors.toSet()));
        Files.writeString(file, text.replace("POINT", "LASER"));
        ReadResult read = SceneFiles.read(file);
        assertTrue(read.losses().toString().contains("LASER"), read.losses()::toString);
        assertEquals(1, read.node().findAll(DynamicLight.class).size());
    }

    private static List<Object> facts(DynamicLight node) {
        Light light = node.getLight();
        return List.of(
                node.getName(),
                node.getUserValues(),
                node.getPosition(),
                node.getNodeMask(),
                node.getNumChildren(),
                node.getType(),
                node.getRadius(),
                node.getRange(),
                node.isCastingShadows(),
                light.getAmbient(),
                light.getDiffuse(),
                light.getSpecular(),
                light.getConstantAttenuation(),
                light.getLinearAttenuation(),
                light.getQuadraticAttenuation(),
                light.getSpotCutoff(),
                light.getSpotExponent());
    }

    @Test
    void anotherFormatReportsTheLightAsLost() throws IOException {
        List<Loss> losses = SceneFiles.write(new Group(Shapes.box(1), new DynamicLight()), folder.resolve("lamp.glb"));
        assertTrue(losses.toString().contains("dynamic lights"), losses::toString);
    }
}
