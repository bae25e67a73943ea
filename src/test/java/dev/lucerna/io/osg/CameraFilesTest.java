package dev.lucerna.io.osg;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Projection;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Settings of cameras that OSG's files hold in roundabout ways. */
class CameraFilesTest {
    private static final String HEADER = "#Ascii Scene\n#Version 161\n#Generator OpenSceneGraph 3.6.5\n";
    private static final String VIEWPORT_STATE = "StateSet TRUE { osg::StateSet { UniqueID 2 AttributeList 1 {"
            + " osg::Viewport { UniqueID 3 Area 1 2 3 4 } Value OFF } } }";

    @TempDir
    Path folder;

    private ReadResult read(String name, String text) throws IOException {
        return SceneFiles.read(Files.writeString(folder.resolve(name), text));
    }

    private static List<String> subjects(ReadResult result) {
        return result.losses().stream().map(Loss::subject).toList();
    }

    private Camera cameraWith(String fields) throws IOException {
        ReadResult result = read("a.osgt", HEADER + "osg::Camera { UniqueID 1 " + fields + " }");
        assertEquals(List.of(), subjects(result));
        return (Camera) result.node();
    }

    private Camera copyThrough(String name, Camera camera) throws IOException {
        SceneFiles.write(camera, folder.resolve(name));
        return (Camera) SceneFiles.read(folder.resolve(name)).node();
    }

    @Test
    void aDrawBufferThatIsNeitherGivenNorInheritedIsNone() throws IOException {
        assertNull(cameraWith("").getDrawBuffer());
        assertNull(cameraWith("DrawBuffer BACK InheritanceMask DRAW_BUFFER").getDrawBuffer());
        assertEquals(Camera.DrawBuffer.NONE, cameraWith("InheritanceMask LIGHT").getDrawBuffer());
        assertEquals(
                Camera.DrawBuffer.BACK,
                cameraWith("DrawBuffer BACK InheritanceMask LIGHT").getDrawBuffer());
    }

    @Test
    void depthIsLeftOutUnlessTheMaskOrAFormatAsksForIt() throws IOException {
        String mask = " ImplicitBufferAttachmentRenderMask ";
        String format = "BufferAttachmentMap 1 { Attachment DEPTH_BUFFER { Type 0 InternalFormat 33190 } }";
        assertFalse(cameraWith(mask + "NONE").isImplicitDepth());
        assertTrue(cameraWith(mask + "USE_DISPLAY_SETTINGS_MASK|IMPLICIT_COLOR_BUFFER_ATTACHMENT")
                .isImplicitDepth());
        assertTrue(cameraWith(format + mask + "NONE").isImplicitDepth());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.osgt", "a.osgb"})
    void theDrawBufferAndImplicitDepthAreKept(String name) throws IOException {
        var camera = new Camera();
        assertNull(copyThrough(name, camera).getDrawBuffer());
        assertTrue(copyThrough(name, camera).isImplicitDepth());
        camera.setImplicitDepth(false);
        assertFalse(copyThrough(name, camera).isImplicitDepth());
        for (Camera.DrawBuffer buffer : Camera.DrawBuffer.values()) {
            camera.setDrawBuffer(buffer);
            assertEquals(buffer, copyThrough(name, camera).getDrawBuffer());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.osgt", "a.osgb"})
    void aProjectionIsReadAndWrittenWithItsMatrixAlone(String name) throws IOException {
        ReadResult result = read("a.osg", "Projection { Group { } Matrix { 2 0 0 0 0 2 0 0 0 0 2 0 0 0 0 1 } }");
        assertEquals(List.of(), subjects(result));
        var copy = (Projection) copyThrough(name, (Camera) result.node());
        assertEquals(new Matrix4d().scaling(2), copy.getProjectionMatrix());
        assertEquals(1, copy.getNumChildren());
        assertEquals(List.of(), SceneFiles.write(copy, folder.resolve(name)));
        copy.setViewMatrix(new Matrix4d().translation(1, 0, 0));
        assertEquals(
                List.of("osg::Projection's camera settings"),
                SceneFiles.write(copy, folder.resolve(name)).stream()
                        .map(Loss::subject)
                        .toList());
    }

    @Test
    void aViewportInAStateSetIsALossUnlessItRepeatsACameras() throws IOException {
        List<String> lost = List.of("osg::Viewport in osg::StateSet");
        String camera = HEADER + "osg::Camera { UniqueID 1 " + VIEWPORT_STATE;
        assertEquals(lost, subjects(read("a.osgt", camera + " }")));
        assertEquals(List.of(), subjects(read("b.osgt", camera + " Viewport TRUE { osg::Viewport { UniqueID 3 } } }")));
        String legacy = "Camera { StateSet { Viewport { UniqueID v x 1 y 2 width 3 height 4 } }";
        assertEquals(lost, subjects(read("a.osg", legacy + " }")));
        assertEquals(List.of(), subjects(read("b.osg", legacy + " Use v }")));
    }

    @Test
    void anInheritedViewpointIsALoss() throws IOException {
        ReadResult result =
                read("a.osgt", HEADER + "osg::Camera { UniqueID 1 ReferenceFrame ABSOLUTE_RF_INHERIT_VIEWPOINT }");
        assertEquals(List.of("osg::Transform.ReferenceFrame"), subjects(result));
        assertEquals(ReferenceFrame.ABSOLUTE, ((Camera) result.node()).getReferenceFrame());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.osgt", "a.osgb"})
    void aColourMaskIsTheCamerasAndItsStateSets(String name) throws IOException {
        var camera = new Camera();
        camera.setColorMask(new ColorMask(true, false, true, true));
        camera.getStateSet().setAttribute(camera.getColorMask(), StateValue.OVERRIDE);
        Camera copy = copyThrough(name, camera);
        assertFalse(copy.getColorMask().isGreen());
        assertSame(copy.getColorMask(), copy.getStateSet().getAttribute(StateAttribute.Type.COLOR_MASK));
        assertTrue(copy.getStateSet()
                .getState()
                .getAttributeValue(StateAttribute.Type.COLOR_MASK)
                .has(StateValue.OVERRIDE));
    }
}
