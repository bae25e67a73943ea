package dev.lucerna.gl;

import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.data.Image;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Projection;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class InnerCamerasTest {
    /** One drawable is drawn singly, and many are gathered. */
    @ParameterizedTest
    @CsvSource({"FIXED, 1", "FIXED, 50", "CORE, 1", "CORE, 50"})
    void aNestedCameraDrawsInItsViewportAndWhatFollowsDoesNot(PipelineKind pipeline, int count) {
        var corner = new Camera();
        corner.setRenderOrder(Camera.RenderOrder.NESTED_RENDER);
        corner.setViewport(new Viewport(Rig.SIZE / 2, 0, Rig.SIZE / 2, Rig.SIZE / 4));
        for (int i = 0; i < count; i++) {
            corner.addChild(square(10, RED));
        }
        try (Rig rig = Rig.above(pipeline, Scenes.unlit(corner, at(-2, 2, 0, square(2, GREEN))))) {
            Picture picture = rig.frame();
            picture.assertColor(RED, 2.5, -4);
            assertEquals(Rig.SIZE * Rig.SIZE / 8, picture.count(RED));
            picture.assertColor(GREEN, -2, 2);
            assertEquals(Rig.SIZE * Rig.SIZE / 25, picture.count(GREEN));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCamerasColourMaskHoldsForItsClearButNotForTheNextFrames(PipelineKind pipeline) {
        var greenOnly = new Camera();
        greenOnly.setClearColor(Scenes.color(0xFFFFFF));
        greenOnly.setColorMask(new ColorMask(false, true, false, true));
        greenOnly.addChild(at(3, 3, 0, square(1, 0x000000)));
        try (Rig rig = Rig.above(pipeline, Scenes.unlit(square(8, RED), greenOnly))) {
            rig.frame();
            Picture picture = rig.frame();
            picture.assertColor(RED | GREEN, 0, 0);
            picture.assertColor(RED, 3, 3);
            greenOnly.setColorMask(null);
            rig.frame().assertColor(0xFFFFFF, 0, 0);
            rig.frame().assertColor(0x000000, 3, 3);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aColourMaskStaysOutOfALaterStateSet(PipelineKind pipeline) {
        var camera = new Camera();
        camera.setClearMask(Set.of(Camera.Buffer.DEPTH));
        camera.setColorMask(new ColorMask(false, true, false, true));
        camera.setStateSet(new StateSet());
        camera.addChild(square(2, 0x00FFFF));
        try (Rig rig = Rig.above(pipeline, Scenes.unlit(square(8, RED), camera))) {
            rig.frame().assertColor(0x00FFFF, 0, 0);
            Scenes.with(camera, new ColorMask(false, false, true, true)).setColorMask(null);
            rig.frame().assertColor(0xFF00FF, 0, 0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aProjectionReplacesTheProjectionAndKeepsTheModelView(PipelineKind pipeline) {
        var zoom = new Projection();
        zoom.setProjectionMatrixAsOrtho(-2.5, 2.5, -2.5, 2.5, 1, 100);
        zoom.addChild(square(1, RED));
        try (Rig rig = Rig.above(pipeline, Scenes.unlit(at(1, 0, 0, zoom)))) {
            Picture picture = rig.frame();
            picture.assertColor(RED, 2.5, 0);
            assertEquals(Rig.SIZE * Rig.SIZE / 25, picture.count(RED));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCameraWithNoDrawBufferLeavesOnlyDepth(PipelineKind pipeline) {
        var hider = new Camera();
        hider.setDrawBuffer(Camera.DrawBuffer.NONE);
        hider.addChild(Scenes.with(at(0, 0, 1, square(2, 0xFFFFFF)), new ColorMask(true, true, true, true)));
        hider.getOrCreateCullSettings().setComputeNearFar(false);
        var heir = new Camera();
        heir.setClearMask(Set.of());
        heir.addChild(at(3, 3, 1, square(1, 0xFFFFFF)));
        hider.addChild(heir);
        var last = new Camera();
        last.setCullSettings(hider.getCullSettings());
        last.setClearMask(Set.of());
        last.addChild(square(4, GREEN));
        try (Rig rig = Rig.above(pipeline, Scenes.unlit(square(8, RED), hider, last))) {
            Picture picture = rig.frame();
            picture.assertColor(RED, 0, 0);
            picture.assertColor(GREEN, 1.5, 1.5);
            picture.assertColor(RED, 3, 3);
        }
    }

    @ParameterizedTest
    @EnumSource
    void withoutImplicitDepthTheLastDrawnWinsUnlessDepthIsAttached(PipelineKind pipeline) {
        var target = new Texture2D();
        var camera = new Camera();
        camera.setRenderOrder(Camera.RenderOrder.PRE_RENDER);
        camera.attach(Camera.Buffer.COLOR, target);
        camera.addChild(at(0, 0, 1, square(8, RED)));
        camera.addChild(square(8, GREEN));
        try (Rig rig = Rig.above(pipeline, Scenes.unlit(camera, Scenes.with(square(8, 0xFFFFFF), target)))) {
            rig.frame().assertColor(RED, 0, 0);
            camera.setImplicitDepth(false);
            rig.frame().assertColor(GREEN, 0, 0);
            camera.attach(Camera.Buffer.DEPTH, new Image());
            rig.frame().assertColor(RED, 0, 0);
        }
    }
}
