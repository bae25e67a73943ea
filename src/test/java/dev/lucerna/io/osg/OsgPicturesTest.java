package dev.lucerna.io.osg;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.ReadResult;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.testing.Picture;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares Lucerna's pictures with those that OpenSceneGraph 3.6.5 drew from the files that Lucerna wrote. */
class OsgPicturesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(ReferenceScene.class)
    void bothPipelinesDrawAWrittenSceneAsOsgDoes(ReferenceScene scene) throws IOException {
        for (PipelineKind pipeline : PipelineKind.values()) {
            Path file = folder.resolve(pipeline == PipelineKind.FIXED ? "scene.osgb" : "scene.osgt");
            assertEquals(List.of(), SceneFiles.write(scene.build(), file));
            assertLooksLike(scene, SceneFiles.read(file), pipeline);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bins-zlib.osgb", "bins-version-140.osgb", "bins.osgt", "bins.osg"})
    void whatOsgWroteIsDrawnAsOsgDrawsIt(String name) throws IOException {
        String resource = "dev/lucerna/io/osg/" + name;
        ReadResult result = SceneFiles.readResource(getClass().getClassLoader(), resource, FileOptions.defaults());
        assertLooksLike(ReferenceScene.BINS, result, PipelineKind.FIXED);
    }

    private static void assertLooksLike(ReferenceScene scene, ReadResult result, PipelineKind pipeline)
            throws IOException {
        assertEquals(List.of(), result.losses());
        var expected =
                new Picture(ImageIO.read(OsgPicturesTest.class.getResource("pictures/" + scene.fileName() + ".png")));
        try (Viewer viewer = Viewer.builder().size(256, 192).pipeline(pipeline).offscreen()) {
            viewer.setSceneData(result.node());
            viewer.getCamera().setProjectionMatrixAsPerspective(30, 4 / 3.0, 1, 10_000);
            viewer.getCamera().setViewMatrixAsLookAt(new Vector3d(3, -17, 5), new Vector3d(), new Vector3d(0, 0, 1));
            viewer.frame(0);
            viewer.frame(1.3);
            Picture.of(viewer).assertMatches(expected, 0.01);
        }
    }
}
