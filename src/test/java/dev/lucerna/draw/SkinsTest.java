package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.texture;
import static dev.lucerna.testing.Scenes.unlit;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lucerna.data.Copier;
import dev.lucerna.data.Image;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.Skins;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Allocation;
import dev.lucerna.testing.Gallery;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL45;

/** Parts with images or texture matrices of their own share calls, and look as they do one by one. */
@ParameterizedClass
@EnumSource
record SkinsTest(PipelineKind pipeline) {
    private static final int SIDE = 10;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 7})
    void randomEditsLeaveThePicture(long seed) {
        var gallery = new Gallery(seed);
        try (var rig = Rig.above(pipeline, gallery.root())) {
            rig.frame();
            assertTrue(rig.callsOfACrowdedFrame() <= 3);
            for (int frame = 0; frame < 30; frame++) {
                gallery.edit();
                rig.frame();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void imagesOfOneSizeShareACall(boolean sorted) {
        Group tiles = ownImages();
        tiles.getOrCreateStateSet().setRenderBin(sorted ? RenderBinDetails.TRANSPARENT : null);
        try (var rig = Rig.above(pipeline, tiles)) {
            assertTiles(SkinsTest::shade, rig.frame());
            assertEquals(1, rig.callsOfACrowdedFrame());
            Allocation.assertNoneInSteadyFrames(frame -> rig.viewer().frame(0));
        }
    }

    @Test
    void soDoAFewThatSortingMixes() {
        List<Node> kinds = IntStream.range(0, 4)
                .<Node>mapToObj(i -> with(square(2, WHITE), texture(1, shade(33 * i)), new BlendFunc()))
                .toList();
        Group heap = Scenes.inBin(unlit(), RenderBinDetails.TRANSPARENT);
        for (int i = 0; i < 1024; i++) {
            heap.addChild(at(i % 7 - 3, i % 5 - 2, i / 256.0, kinds.get(i % kinds.size())));
        }
        try (var rig = Rig.above(pipeline, heap, square(9))) {
            assertTrue(rig.frame().count(shade(99)) > 500);
            assertTrue(rig.callsOfACrowdedFrame() <= 2);
        }
    }

    @Test
    void cellsOfAnImageThatIsTooLargeToStackShareACall() {
        var pixels = new int[1024 * 512];
        pixels[pixels.length - 1] = GREEN;
        Texture2D sheet = texture(1024, pixels);
        Group tiles = tiles((tile, i) -> with(
                tile,
                sheet,
                new TexMat(new Matrix4d()
                        .translation(i % 2 == 0 ? i / 200.0 : 0.9995 + i, 0.0005, 0)
                        .scale(0))));
        try (var rig = Rig.above(pipeline, tiles)) {
            assertTiles(i -> i % 2 == 0 ? 0 : GREEN, rig.frame());
            assertEquals(1, rig.callsOfACrowdedFrame());
        }
    }

    @Test
    void oneImageIsSampledAsEachOfItsTexturesSays() {
        Group tiles = ownImages();
        Texture2D repeating = texture(2, RED, BLUE);
        Texture2D clamped = Copier.shallow().copy(repeating);
        clamped.setWrap(Texture.Wrap.CLAMP_TO_EDGE);
        var beyond = new TexMat(new Matrix4d().translation(1.25, 0, 0).scale(0));
        with(tiles.getChild(0), repeating, beyond);
        with(tiles.getChild(1), clamped, beyond);
        try (var rig = Rig.above(pipeline, tiles)) {
            for (int frame = 0; frame < 4; frame++) {
                assertTiles(i -> i == 0 ? RED : i == 1 ? BLUE : shade(i), rig.frame());
            }
        }
    }

    @Test
    void aTextureThatComesToBeDrawnIntoShowsThat() {
        Group tiles = ownImages();
        try (var rig = Rig.above(pipeline, tiles)) {
            rig.frame();
            var painter = new Camera();
            painter.setRenderOrder(Camera.RenderOrder.PRE_RENDER);
            painter.setViewport(new Viewport(0, 0, 1, 1));
            painter.setClearColor(Scenes.color(WHITE));
            painter.attach(Camera.Buffer.COLOR, textureOf(tiles, 7));
            tiles.insertChild(0, painter);
            assertTiles(i -> i == 7 ? WHITE : shade(i), rig.frame());
        }
    }

    @Test
    void aCameraThatDrawsFloatsGetsEachImageToo() {
        var target = new Texture2D();
        target.setInternalFormat(InternalFormat.RGBA32F);
        var camera = new Camera();
        camera.setRenderOrder(Camera.RenderOrder.PRE_RENDER);
        camera.attach(Camera.Buffer.COLOR, target);
        camera.addChild(ownImages());
        try (var rig = Rig.above(pipeline, camera, Scenes.unlit(with(square(10, WHITE), target)))) {
            assertTiles(SkinsTest::shade, rig.frame());
        }
    }

    @Test
    void theStackGoesWithItsLastImage() {
        Group tiles = ownImages();
        try (var rig = Rig.above(pipeline, tiles)) {
            rig.callsOfACrowdedFrame();
            assertTrue(rig.viewer().getStatistics().getGlObjects() < 25);
            rig.viewer().release(tiles);
            assertEquals(0, rig.viewer().getStatistics().getGlObjects());
            assertTiles(SkinsTest::shade, rig.frame());
        }
    }

    @Test
    void imagesThatAreNoLongerShownTakeNoRoom() {
        Group tiles = ownImages();
        Texture2D screen = textureOf(tiles, 7);
        var clip = new ArrayList<Image>();
        try (var rig = Rig.above(pipeline, tiles)) {
            rig.callsOfACrowdedFrame();
            for (int frame = 0; frame < 40; frame++) {
                clip.add(Scenes.image(1, WHITE));
                screen.setImage(clip.get(frame));
                assertTiles(i -> i == 7 ? WHITE : shade(i), rig.frame());
            }
            rig.viewer().release(tiles);
            assertEquals(0, rig.viewer().getStatistics().getGlObjects());
        }
    }

    @Test
    void aStackThatIsMostlyEmptyShrinks() {
        Group tiles = ownImages();
        try (var rig = Rig.above(pipeline, tiles)) {
            rig.callsOfACrowdedFrame();
            assertEquals(128, layers());
            Image shared = textureOf(tiles, 99).getImage();
            for (int i = 0; i < 80; i++) {
                textureOf(tiles, i).setImage(shared);
            }
            for (int frame = 0; frame < 2; frame++) {
                assertTiles(i -> shade(i < 80 ? 99 : i), rig.frame());
            }
            assertEquals(32, layers());
        }
    }

    @Test
    void aFewImagesOfOneSizeAmongManyOfOthersAreNotStacked() {
        Group tiles = tiles((tile, i) -> {
            int width = Math.max(1, i - 8);
            Texture2D label =
                    texture(width, IntStream.range(0, width).map(x -> shade(i)).toArray());
            label.setResizeNonPowerOfTwoHint(false);
            with(tile, label);
        });
        try (var rig = Rig.above(pipeline, tiles)) {
            assertTiles(SkinsTest::shade, rig.frame());
            assertEquals(0, layers());
        }
    }

    @Test
    void newSamplingTakesNoNewStorage() {
        Group tiles = ownImages();
        try (var rig = Rig.above(pipeline, tiles)) {
            rig.callsOfACrowdedFrame();
            rig.frame();
            int before = rig.viewer().getStatistics().getGlObjects();
            for (int i = 0; i < SIDE * SIDE; i++) {
                textureOf(tiles, i).setLodBias(i < 50 ? 1 : 2);
            }
            assertEquals(2, rig.callsOfACrowdedFrame());
            assertEquals(before, rig.viewer().getStatistics().getGlObjects());
            assertEquals(128, layers());
        }
    }

    @Test
    void aDrawCallbacksEditShowsOnTheMeshesAfterIt() {
        Group tiles = ownImages();
        Texture2D shared = texture(1, RED);
        Geometry editor = square(0.1, WHITE);
        editor.setDrawCallback((drawable, info) -> shared.setImage(Scenes.image(1, GREEN)));
        tiles.setChild(50, with(at(-4.5, 0.5, 0, editor, square(0.8, WHITE)), shared));
        try (var rig = Rig.above(pipeline, tiles)) {
            rig.viewer().frame();
            assertTiles(i -> i == 50 ? GREEN : shade(i), Picture.of(rig.viewer()));
        }
    }

    /** Returns how many layers the array textures of the current context have. */
    private static int layers() {
        assumeTrue(GL.getCapabilities().OpenGL45);
        return IntStream.rangeClosed(1, 1000)
                .filter(name -> GL45.glIsTexture(name))
                .map(name -> GL45.glGetTextureLevelParameteri(name, 0, GL45.GL_TEXTURE_DEPTH))
                .filter(depth -> depth > 1)
                .sum();
    }

    private static Texture2D textureOf(Group tiles, int index) {
        return (Texture2D) Skins.texture(tiles.getChild(index).getStateSet().getState());
    }

    private static int shade(int tile) {
        return tile % SIDE * 25 << 16 | tile / SIDE * 25 << 8;
    }

    private static void assertTiles(IntUnaryOperator colors, Picture picture) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            picture.assertColor(colors.applyAsInt(i), i % SIDE - 4.5, i / SIDE - 4.5);
        }
    }

    private static Group ownImages() {
        return tiles((tile, i) -> with(tile, texture(1, shade(i))));
    }

    private static Group tiles(BiConsumer<Node, Integer> dress) {
        Group tiles = unlit();
        for (int i = 0; i < SIDE * SIDE; i++) {
            tiles.addChild(at(i % SIDE - 4.5, i / SIDE - 4.5, 0, square(0.8, WHITE)));
            dress.accept(tiles.getChild(i), i);
        }
        return tiles;
    }
}
