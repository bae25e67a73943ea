package dev.lucerna.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.light.DriverLights;
import dev.lucerna.shape.Shapes;
import dev.lucerna.testing.Picture;
import dev.lucerna.viewer.Event;
import dev.lucerna.viewer.Key;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LightExamplesTest {
    private static Viewer open(PipelineKind pipeline) {
        Viewer viewer = Viewer.builder().size(80, 60).pipeline(pipeline).offscreen();
        viewer.getLighting().getShadows().setMapSize(128);
        return viewer;
    }

    private static Picture pictureAfter(Viewer viewer, Key... keys) {
        Stream.of(keys).forEach(key -> viewer.dispatch(new Event.KeyPressed(key)));
        viewer.frame(0);
        return Picture.of(viewer);
    }

    @Test
    void eachManagerOfDynamiclightsGivesItsOwnPictureAndTheLightsMove() {
        try (Viewer viewer = open(PipelineKind.FIXED)) {
            Dynamiclights.show(viewer);
            Picture strongest = pictureAfter(viewer);
            Picture nearest = pictureAfter(viewer, Key.DIGIT_2);
            Picture zoned = pictureAfter(viewer, Key.DIGIT_3);
            assertFalse(strongest.isSameAs(nearest) || strongest.isSameAs(zoned) || nearest.isSameAs(zoned));
            pictureAfter(viewer, Key.DIGIT_1, Key.Z).assertSameAs(strongest);
            viewer.frame(1);
            assertFalse(Picture.of(viewer).isSameAs(strongest));
        }
    }

    @Test
    void manylightsHasAllItsLightsOnInTheCorePipeline() {
        try (Viewer viewer = open(PipelineKind.CORE)) {
            Manylights.show(viewer);
            assertTrue(pictureAfter(viewer).colors().distinct().count() > 2000);
            DriverLights lights = viewer.getLighting().getDriverLights();
            assertEquals(
                    1024, IntStream.range(0, lights.size()).filter(lights::isOn).count());
        }
    }

    @Test
    void osglightShowsPixelsAndShadowsAndGoesBack() {
        try (Viewer viewer = open(PipelineKind.CORE)) {
            Osglight.show(viewer, Shapes.box(1));
            Picture byVertex = pictureAfter(viewer);
            assertFalse(pictureAfter(viewer, Key.X).isSameAs(byVertex));
            Picture shadowed = pictureAfter(viewer, Key.Z);
            viewer.getLighting().getShadows().setCastMask(0);
            assertTrue(brightness(shadowed) < 0.99 * brightness(pictureAfter(viewer)));
            pictureAfter(viewer, Key.X).assertSameAs(byVertex);
        }
    }

    private static int brightness(Picture picture) {
        return picture.colors()
                .map(color -> (color >> 16) + (color >> 8 & 0xFF))
                .sum();
    }
}
