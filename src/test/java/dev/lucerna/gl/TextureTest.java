package dev.lucerna.gl;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.image;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.texture;
import static dev.lucerna.testing.Scenes.unlit;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureCubeMap;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource
record TextureTest(PipelineKind pipeline) {
    @Test
    void editsOfImagesAndParametersShowInTheNextFrame() {
        Texture2D texture = texture(2, RED, GREEN, BLUE, WHITE);
        var shift = new TexMat();
        try (var rig = Rig.above(pipeline, unlit(with(square(8, WHITE), texture, shift)))) {
            rig.frame().assertColor(RED, -2, 2);
            shift.setMatrix(new Matrix4d().translation(1, 0, 0));
            texture.setWrapS(Texture.Wrap.MIRROR);
            rig.frame().assertColor(GREEN, -2, 2);
            texture.getImage().setLevel(0, image(2, 0, 0xFF00FF, 0, 0).getData());
            rig.frame().assertColor(0xFF00FF, -2, 2);
            texture.setImage(null);
            rig.frame().assertColor(WHITE, -2, 2);
        }
    }

    @Test
    void mipmapsAreMadeWhenTheFilterAsksForThem() {
        Texture2D texture = texture(2, RED, BLUE, BLUE, RED);
        try (var rig =
                Rig.above(pipeline, unlit(with(square(8, WHITE), texture, new TexMat(new Matrix4d().scaling(1001)))))) {
            assertEquals(0, rig.frame().count(0x800080));
            texture.setMinFilter(Texture.Filter.LINEAR_MIPMAP_LINEAR);
            rig.frame().assertColor(0x800080, 0, 0);
        }
    }

    @Test
    void oddSidesAreResampledOnlyOnRequest() {
        Texture2D texture = texture(3, RED, GREEN, BLUE);
        try (var rig = Rig.above(pipeline, unlit(with(square(9, WHITE), texture)))) {
            assertEquals(0, rig.frame().count(GREEN));
            texture.setResizeNonPowerOfTwoHint(false);
            assertEquals(48 * 144, rig.frame().count(GREEN));
        }
    }

    @Test
    void oneSideIsAveragedWhileTheOtherIsInterpolated() {
        var pixels = new int[5 * 3];
        pixels[5 + 1] = WHITE;
        try (var rig = Rig.above(pipeline, unlit(with(square(8, WHITE), texture(5, pixels))))) {
            Picture picture = rig.frame();
            // Across, the white pixel makes 1/5 and 3/5 of two texels; upwards, 5/8 of two.
            picture.assertColor(0x202020, -3, 1);
            picture.assertColor(0x606060, -1, -1);
            picture.assertColor(0, 1, 1);
        }
    }

    @Test
    void resamplingEachFrameOfAVideoLeavesNoPixelsToTheCollector() {
        var video = new Image(new ImageLayout(320, 180, PixelFormat.RGBA));
        ByteBuffer pixels = ByteBuffer.allocate(video.getLayout().totalBytes());
        BufferPoolMXBean direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .filter(pool -> pool.getName().equals("direct"))
                .findFirst()
                .orElseThrow();
        try (var rig = Rig.above(pipeline, unlit(with(square(8, WHITE), new Texture2D(video))))) {
            rig.frame();
            for (int frame = 0; frame < 5; frame++) {
                video.setLevel(0, pixels);
                long before = direct.getTotalCapacity();
                rig.viewer().frame();
                long more = direct.getTotalCapacity() - before;
                assertTrue(more <= 0, more + " bytes more in direct buffers");
            }
        }
    }

    @Test
    void aSecondUnitCombinesWithTheFirstAndDoesNotOutlastItsNode() {
        Geometry both = with(square(2, WHITE), texture(1, 0xFF8000));
        var subtract = new TexEnvCombine();
        subtract.setCombineRgb(TexEnvCombine.Combine.SUBTRACT);
        subtract.setSourceRgb(0, TexEnvCombine.Source.TEXTURE);
        subtract.setSourceRgb(1, TexEnvCombine.Source.PREVIOUS);
        both.getOrCreateStateSet().setTextureAttributeAndModes(1, texture(1, WHITE));
        both.getOrCreateStateSet().setTextureAttribute(1, subtract);
        try (var rig = Rig.above(pipeline, unlit(both, at(3, 0, 0, square(2, RED))))) {
            Picture picture = rig.frame();
            picture.assertColor(0x007FFF, 0, 0);
            picture.assertColor(RED, 3, 0);
        }
    }

    @Test
    void objectLinearCoordinatesIgnoreWhereTheObjectIs() {
        Geometry tile = with(square(2, WHITE), texture(2, RED, GREEN), new TexGen(TexGen.Mapping.OBJECT_LINEAR));
        try (var rig = Rig.above(pipeline, unlit(tile, at(2.5, 0, 0, tile)))) {
            Picture picture = rig.frame();
            picture.assertColor(RED, 0.25, 0);
            picture.assertColor(RED, 2.75, 0);
        }
    }

    @Test
    void aCubeMapIsLookedUpByNormal() {
        var cube = new TextureCubeMap();
        for (TextureCubeMap.Side side : TextureCubeMap.Side.values()) {
            cube.setImage(side, image(1, side == TextureCubeMap.Side.POSITIVE_Z ? GREEN : RED));
        }
        cube.setWrapS(Texture.Wrap.CLAMP_TO_EDGE);
        cube.setWrapT(Texture.Wrap.CLAMP_TO_EDGE);
        Geometry ball = with(
                Shapes.sphere(4), cube, new TexGen(TexGen.Mapping.NORMAL_MAP), new TexEnv(TexEnv.Function.REPLACE));
        try (var rig = Rig.above(pipeline, ball)) {
            Picture picture = rig.frame();
            picture.assertColor(GREEN, 0, 0);
            picture.assertColor(RED, 3.7, 0);
        }
    }

    @Test
    void aSphereMapsThirdCoordinateIsTheMeshsOwnWhereverThatStands() {
        var thirdForFirst = new TexMat();
        thirdForFirst.setMatrix(new Matrix4d().m00(0).m20(1).m30(0.25));
        Node lifted = Scenes.at(0, 0, 0.5, square(4, WHITE));
        with(lifted, Scenes.texture(2, RED, GREEN), new TexGen(TexGen.Mapping.SPHERE_MAP), thirdForFirst);
        var scene = new Group(lifted);
        IntStream.range(0, 40).forEach(i -> scene.addChild(Scenes.at(4, 4, 0, square(1))));
        try (var rig = Rig.above(pipeline, unlit(scene))) {
            rig.frame().assertColor(RED, 0, 0);
        }
    }

    @Test
    void aClampedCoordinateFindsTheLastTexelWithTheNearestFilter() {
        Texture2D stripes =
                Scenes.texture(1, IntStream.range(0, 512).map(row -> GREEN).toArray());
        stripes.setWrap(Texture.Wrap.CLAMP);
        stripes.setMagFilter(Texture.Filter.LINEAR);
        var beyond = new TexMat();
        beyond.setMatrix(new Matrix4d().translation(2, 0, 0));
        try (var rig = Rig.above(pipeline, unlit(with(square(4, WHITE), stripes, beyond)))) {
            rig.frame().assertColor(GREEN, 0, 0);
        }
    }

    @Test
    void aClampedTextureOnTinyFacesTakesTheMipmapThatTheFixedPipelineDoes() {
        var specks = new Group();
        IntStream.range(0, 400)
                .forEach(i -> specks.addChild(Scenes.at(i % 20 * 0.43 - 4, i * 0.0205 - 4, 0, square(0.12, WHITE))));
        Texture2D texture = Scenes.texture(
                64,
                IntStream.range(0, 64 * 64).map(i -> i % 64 < 32 ? RED : GREEN).toArray());
        Node scene = unlit(with(specks, texture));
        texture.setWrap(Texture.Wrap.CLAMP);
        texture.setMagFilter(Texture.Filter.LINEAR);
        texture.setMinFilter(Texture.Filter.LINEAR_MIPMAP_LINEAR);
        try (var fixed = Rig.above(scene);
                var rig = Rig.above(pipeline, scene)) {
            assertTrue(rig.frame().drawn() > 1000);
            rig.frame().assertMatches(fixed.frame(), 0.01);
        }
    }

    @Test
    void aCameraDrawsIntoATextureAndIntoImages() {
        var target = new Texture2D();
        var colors = new Image();
        var depths = new Image();
        Camera camera = seeingRedOnBlue();
        camera.attach(Camera.Buffer.COLOR, target);
        camera.attach(Camera.Buffer.COLOR, colors);
        camera.attach(Camera.Buffer.DEPTH, depths);
        var content = (Geometry) camera.getChild(0);
        try (var rig = Rig.above(pipeline, unlit(with(square(8, WHITE), target), camera))) {
            Picture picture = rig.frame();
            picture.assertColor(RED, 0, 0);
            picture.assertColor(BLUE, 3, 0);
            picture.assertColor(Rig.BACKGROUND, -4.5, -4.5);
            assertEquals(0xFF000000 | RED, colors.getArgb(16, 16));
            assertEquals(1, depths.getData().getFloat(0));
            assertEquals(0.5, depths.getData().getFloat(4 * (16 * 32 + 16)), 1e-6);
            content.setColor(Scenes.color(GREEN));
            rig.frame().assertColor(GREEN, 0, 0);
        }
    }

    @Test
    void aCubesFacesMayBeUnlikeOrMissing() {
        var cube = new TextureCubeMap();
        cube.setWrap(Texture.Wrap.CLAMP_TO_EDGE);
        cube.setTextureSize(1 << 15, 2);
        Node plate =
                Scenes.unlit(Scenes.with(Scenes.square(8, Scenes.WHITE), cube, new TexGen(TexGen.Mapping.NORMAL_MAP)));
        cube.setImage(TextureCubeMap.Side.POSITIVE_X, Scenes.image(2, Scenes.RED, Scenes.RED));
        try (var rig = Rig.above(pipeline, plate)) {
            rig.frame().assertColor(Scenes.WHITE, 0, 0);
            for (TextureCubeMap.Side side : TextureCubeMap.Side.values()) {
                var pixels = new int[3 * (2 + side.ordinal())];
                Arrays.fill(pixels, Scenes.GREEN);
                cube.setImage(side, Scenes.image(3, pixels));
            }
            rig.frame().assertColor(Scenes.GREEN, 0, 0);
        }
    }

    @Test
    void anImageOfPackedPixelsIsScaledDownIfTheDriverCannotTakeIt() {
        var layout = new ImageLayout(ImageLayout.LARGEST_SIDE, 1, PixelFormat.RGB, DataType.UNSIGNED_SHORT_5_6_5, 1, 1);
        try (var rig = Rig.above(pipeline, unlit(with(square(8, WHITE), new Texture2D(new Image(layout)))))) {
            rig.frame().assertColor(0, 0, 0);
        }
    }

    @Test
    void aTextureOfDepthsAndStencilNeedsNoMipmaps() {
        var depths = new Texture2D();
        depths.setInternalFormat(InternalFormat.DEPTH24_STENCIL8);
        Camera camera = seeingRedOnBlue();
        camera.attach(Camera.Buffer.DEPTH, depths);
        try (var rig = Rig.above(pipeline, unlit(with(square(8, WHITE), depths), camera))) {
            rig.frame().assertColor(0x808080, 0, 0);
        }
    }

    @Test
    void attachedImagesOfOneChannelAreFilled() {
        var colors = new Image(new ImageLayout(32, 32, PixelFormat.LUMINANCE));
        var stencil = new Image();
        Camera camera = seeingRedOnBlue();
        camera.setClearMask(EnumSet.allOf(Camera.Buffer.class));
        camera.setClearStencil(7);
        camera.attach(Camera.Buffer.COLOR, colors);
        camera.attach(Camera.Buffer.STENCIL, stencil);
        try (var rig = Rig.above(pipeline, unlit(camera))) {
            rig.frame();
            assertEquals(RED, colors.getArgb(16, 16) & RED);
            assertEquals(0xFF070707, stencil.getArgb(31, 31));
        }
    }

    @Test
    void theRowPaddingOfAnAttachedImageDoesNotReachASnapshot() {
        Camera camera = seeingRedOnBlue();
        try (var rig = Rig.above(pipeline, unlit(square(8, GREEN), camera))) {
            rig.each(viewer -> viewer.resize(33, 33));
            camera.attach(Camera.Buffer.COLOR, new Image());
            Picture expected = rig.frame();
            var padded = new ImageLayout(32, 32, PixelFormat.RGBA, DataType.UNSIGNED_BYTE, 8, 1);
            camera.attach(Camera.Buffer.COLOR, new Image(padded));
            rig.frame().assertSameAs(expected);
        }
    }

    private static Camera seeingRedOnBlue() {
        var camera = new Camera();
        camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        camera.setRenderOrder(Camera.RenderOrder.PRE_RENDER);
        camera.setViewport(new Viewport(0, 0, 32, 32));
        camera.setClearColor(Scenes.color(BLUE));
        camera.addChild(square(1, RED));
        return camera;
    }
}
