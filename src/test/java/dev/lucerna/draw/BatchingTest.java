package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.unlit;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.TexGen;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.RandomGraph;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL11;

/** Batching makes draw calls few and never changes the picture: each {@link Rig#frame} compares both ways. */
@ParameterizedClass
@EnumSource
record BatchingTest(PipelineKind pipeline) {
    private static final Vector3dc ORIGIN = new Vector3d();
    private static final Vector3dc UP = new Vector3d(0, 0, 1);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void randomEditsLeaveTheSamePicture(long seed) {
        // The large graph has many states, and in the core pipeline each would cost a shader.
        var graph = pipeline == PipelineKind.FIXED
                ? new RandomGraph(seed, seed == 1 ? 1500 : 120)
                : new RandomGraph(seed + 4, 120);
        try (var rig = Rig.showing(pipeline, graph.root(), graph.eye(), ORIGIN)) {
            int drawn = 0;
            for (int frame = 0; frame < 25; frame++) {
                drawn += rig.looking(graph.eye(), ORIGIN, UP).frame().drawn();
                for (int edit = 0; edit <= frame % 9; edit++) {
                    graph.edit();
                }
            }
            assertTrue(drawn > 25 * 1000, "the views must show something");
        }
    }

    @Test
    void thousandsOfObjectsTakeAFewDrawCalls() {
        try (var rig = Rig.showing(pipeline, Scenes.field(64), new Vector3d(0, -200, 400), ORIGIN)) {
            rig.frame();
            FrameStatistics statistics = rig.viewer().getStatistics();
            assertEquals(4096, statistics.getDrawables());
            assertEquals(4096 * 12, statistics.getTriangles());
            assertEquals(4, statistics.getDrawCalls(), 1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void meshesWithAndWithoutColorsShareACall(boolean moving) {
        var root = new Group();
        for (int i = 0; i < 64; i++) {
            root.addChild(at(i % 8 - 3.5, i / 8 - 3.5, 0, i % 2 == 0 ? square(0.8) : square(0.8, RED)));
        }
        var material = new Material();
        material.setColorMode(Material.ColorMode.DIFFUSE);
        try (var rig = Rig.above(pipeline, with(root, material))) {
            for (int frame = 0; frame < 4; frame++) {
                for (int i = 0; i < 64 && moving; i++) {
                    var part = (MatrixTransform) root.getChild(i);
                    part.setMatrix(new Matrix4d(part.getMatrix()).rotateZ(0.1));
                }
                assertTrue(rig.frame().drawn() > 3000);
                assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
            }
            material.setDiffuse(Face.FRONT_AND_BACK, Scenes.color(GREEN));
            assertTrue(rig.frame().drawn() > 3000);
            assertTrue(rig.viewer().getStatistics().getDrawCalls() > 1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aFewBakedObjectsAmongInstancesJoinThemOnlyIfOneOfTheirChunkMoves(int movers) {
        var kinds = List.of(with(square(1), new Material()), with(square(1), new Material(Scenes.color(RED))));
        var root = new Group();
        var moving = new ArrayList<MatrixTransform>();
        for (int i = 0; i < 3 * 1024; i++) {
            int fromMiddle = i % 1024 - 512;
            MatrixTransform part = at(Math.abs(fromMiddle) < 10 ? fromMiddle / 3.0 : 99, i / 1024, 0, kinds.get(i % 2));
            root.addChild(part);
            if (fromMiddle >= 0 && fromMiddle < (i / 1024 == 1 ? movers : 9)) {
                moving.add(part);
            }
        }
        try (var rig = Rig.above(pipeline, root)) {
            for (int frame = 0; frame < 16; frame++) {
                moving.forEach(part -> part.setMatrix(new Matrix4d(part.getMatrix()).rotateZ(0.1)));
                rig.frame();
            }
            Rig.assumeInstancing();
            assertEquals(19 * (2 + movers), rig.viewer().getStatistics().getInstances());
        }
    }

    @Test
    void movingObjectsWithMaterialsOfTheirOwnShareACall() {
        var root = new Group();
        for (int i = 0; i < 100; i++) {
            root.addChild(at(0, 0, 0, with(Shapes.box(0.3 + i * 0.003), new Material(Scenes.color(i * 0x1F3D5B)))));
        }
        try (var rig = Rig.above(pipeline, root)) {
            for (int frame = 0; frame < 4; frame++) {
                for (int i = 0; i < 100; i++) {
                    var pose = new Matrix4d().translation(i % 10 - 4.5, i * 7 % 100 / 10.0 - 5, i * 0.01);
                    ((MatrixTransform) root.getChild(i)).setMatrix(pose.rotateXYZ(frame + i, 1, 2));
                }
                assertTrue(rig.frame().drawn() > 3000);
                assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
            }
        }
    }

    @Test
    void aMovingSecondPassMeetsTheDepthsOfAStillFirst() {
        Geometry surface = square(4, 0x123456);
        var pose = new Matrix4d().translation(0.3, 0.1, 3).rotateXYZ(0.4, 0.3, 0.2);
        var second = new MatrixTransform(pose, surface);
        Group root = unlit(new MatrixTransform(pose, surface), Scenes.field(40));
        try (var rig = Rig.showing(pipeline, root, new Vector3d(3, -9, 14), ORIGIN)) {
            int covered = rig.frame().count(0x123456);
            Group overlay = with(new Group(second), new Depth(Comparison.EQUAL), Scenes.texture(1, 0));
            root.addChild(Scenes.inBin(overlay, RenderBinDetails.TRANSPARENT));
            for (int frame = 0; frame < 3; frame++) {
                second.setMatrix(pose);
                assertEquals(covered, rig.frame().count(0), 2);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aForestFacesEachEyeWhereverItIsPlaced(Billboard.Mode mode) {
        var forest = new Billboard();
        forest.setMode(mode);
        forest.setNormal(UP);
        forest.setAxis(new Vector3d(0, 1, 0));
        for (int i = 0; i < 60; i++) {
            forest.addDrawable(square(1, i * 0x1F3D5B), new Vector3d(i % 8 - 4, i / 8 - 4, i * 0.1));
        }
        var mirrored = new MatrixTransform(
                new Matrix4d().translation(3, 0, 4).rotateZ(1).scale(-1, 0.5, 1), forest);
        try (var rig = Rig.showing(pipeline, unlit(forest, mirrored), new Vector3d(3, -20, 14), ORIGIN)) {
            Picture before = rig.frame();
            forest.setNormal(new Vector3d(1, 0, 1));
            assertTrue(rig.frame().differingFrom(before) > 500);
            assertTrue(rig.looking(new Vector3d(-20, 3, 9), ORIGIN, UP).frame().drawn() > 1000);
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
        }
    }

    @Test
    void aFewBillboardsLeaveTheRestBaked() {
        var tree = new Billboard();
        tree.addDrawable(Shapes.box(9), new Vector3d(0, 0, 9));
        try (var rig = Rig.showing(pipeline, new Group(tree, Scenes.field(20)), new Vector3d(60, -60, 90), ORIGIN)) {
            rig.frame();
            assertEquals(0, rig.viewer().getStatistics().getInstances());
            assertEquals(5, rig.viewer().getStatistics().getDrawCalls());
        }
    }

    @Test
    void sortedNeighboursOfOneStateShareACall() {
        var glass = new Group();
        for (int i = 0; i < 50; i++) {
            Geometry pane = square(4);
            pane.setColor(Scenes.color(i * 0x1F3D5B, 0.3));
            glass.addChild(at(i % 5 - 2, i % 7 - 3, i * 37 % 50 / 10.0, pane));
        }
        try (var rig = Rig.above(pipeline, Scenes.inBin(with(glass, new BlendFunc()), RenderBinDetails.TRANSPARENT))) {
            rig.frame();
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
        }
    }

    @Test
    void theFirstOfTwoCoincidentSurfacesWins() {
        Matrix4d pose = new Matrix4d().translation(0.3, 0.1, 3).rotateXYZ(0.4, 0.3, 0.2);
        Group root = unlit(new MatrixTransform(pose, square(3, RED)), Scenes.field(40));
        root.addChild(new MatrixTransform(pose, square(3, 0x123456)));
        root.addChild(new MatrixTransform(pose, with(square(3, 0x123456), new CullFace())));
        try (var rig = Rig.showing(pipeline, root, new Vector3d(3, -9, 14), ORIGIN)) {
            Picture picture = rig.frame();
            assertEquals(0, picture.count(0x123456));
            assertTrue(picture.count(RED) > 500);
        }
    }

    @Test
    void aSecondPassUnderEyePlanesMeetsTheDepthsOfTheFirst() {
        Geometry surface = square(4, RED);
        Group second = with(
                new Group(surface),
                new Depth(Comparison.EQUAL),
                new TexGen(TexGen.Mapping.EYE_LINEAR),
                Scenes.texture(1, 0));
        var pose = new MatrixTransform(new Matrix4d().translation(0.3, 0.1, 0.7).rotateXYZ(0.4, 0.3, 0.2), surface);
        try (var rig = Rig.showing(pipeline, unlit(pose), new Vector3d(3, -9, 14), ORIGIN)) {
            int covered = rig.frame().count(RED);
            pose.addChild(second);
            assertEquals(covered, rig.frame().count(0), 2);
        }
    }

    @Test
    void aTinyPartKeepsItsShapeBesideADistantOne() {
        Vector3dc far = new Vector3d(6_378_137, 0, 0);
        Group root = new Group(Shapes.box(1), at(far.x(), 0, 0, Shapes.box(0.1)));
        try (var rig = Rig.showing(pipeline, root, new Vector3d(0.2, -0.4, 0.3).add(far), far)) {
            assertTrue(rig.frame().drawn() > 3000);
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = ".*ADJACENCY|PATCHES")
    void everyPrimitiveModeDrawsAsOpenGlDrawsIt(PrimitiveMode mode) {
        float[] zigzag = {-4, -2, 0, -3, 2, 0, -1, -3, 0, 0, 3, 0, 2, -2, 0, 4, 2, 0};
        float[] hexagon = {-4, 0, 0, -2, -3, 0, 2, -3, 0, 4, 0, 0, 2, 3, 0, -2, 3, 0};
        float[] points = mode.name().endsWith("STRIP") ? zigzag : hexagon;
        var geometry = new Geometry(mode, new Vec3Array(points));
        var colors = new Vec4Array();
        IntStream.of(RED, GREEN, BLUE, WHITE, 0xFF00FF, 0xFFFF00).forEach(rgb -> colors.add(Scenes.color(rgb)));
        geometry.setColorArray(colors, Binding.PER_VERTEX);
        Node scene = with(unlit(at(0.01, 0.02, 0, geometry)), new ShadeModel(ShadeModel.Shading.FLAT));
        try (var rig = Rig.above(pipeline, scene)) {
            Picture ours = rig.frame();
            geometry.setPrimitiveSet(0, PrimitiveSet.drawElements(mode, 0, 1, 2, 3, 4, 5));
            rig.frame().assertMatches(ours, 0);
            geometry.setDrawCallback((drawable, info) -> drawImmediately(mode, points, colors));
            try (var immediate = Rig.above(scene)) {
                immediate.frame().assertMatches(ours, 0);
            }
            assertTrue(ours.drawn() >= 6);
        }
    }

    @Test
    void arraysThatFallShortAreRefusedByName() {
        Geometry broken = square(2);
        broken.setName("wing");
        broken.setNormalArray(new Vec3Array(0, 0, 1), Binding.PER_VERTEX);
        try (var rig = Rig.above(pipeline, broken)) {
            rig.each(viewer -> assertEquals(
                    "The normal array of Geometry 'wing' has 1 elements, but its primitives need 4",
                    assertThrows(IllegalStateException.class, viewer::frame).getMessage()));
            broken.getNormalArray().resize(4);
            assertTrue(rig.frame().drawn() > 0);
            broken.getVertexArray().resize(3);
            rig.each(viewer -> assertThrows(IllegalStateException.class, viewer::frame));
        }
    }

    private static void drawImmediately(PrimitiveMode mode, float[] points, Vec4Array colors) {
        GL11.glBegin(mode.glValue());
        for (int i = 0; i < colors.size(); i++) {
            GL11.glColor3f(colors.get(i, 0), colors.get(i, 1), colors.get(i, 2));
            GL11.glVertex2f(points[3 * i], points[3 * i + 1]);
        }
        GL11.glEnd();
    }

    @Test
    void aPlainSecondPassMeetsTheDepthsOfAFirstUnderEyePlanes() {
        Geometry surface = square(4, 0x123456);
        Group first = with(new Group(surface), new TexGen(TexGen.Mapping.EYE_LINEAR), Scenes.texture(1, WHITE));
        var pose = new MatrixTransform(new Matrix4d().translation(0.3, 0.1, 3).rotateXYZ(0.4, 0.3, 0.2), first);
        Group root = unlit(pose);
        try (var rig = Rig.showing(pipeline, root, new Vector3d(3, -9, 14), ORIGIN)) {
            int covered = rig.frame().count(0x123456);
            pose.addChild(with(new Group(surface), new Depth(Comparison.EQUAL), Scenes.texture(1, 0)));
            assertEquals(covered, rig.frame().count(0), 2);

            root.addChild(Scenes.field(40));
            assertEquals(covered, rig.frame().count(0), 2);
        }
    }

    @Test
    void manyTextureUnitsDrawBesideMovingNeighbours() {
        Geometry layered = square(2, 0x123456);
        layered.getOrCreateStateSet().setTextureAttributeAndModes(5, Scenes.texture(1, WHITE));
        Group field = Scenes.field(6);
        try (var rig = Rig.above(pipeline, unlit(at(0, 0, 3, layered)), field)) {
            for (int frame = 0; frame < 3; frame++) {
                rig.frame().assertColor(0x123456, 0, 0);
                for (Node box : field.getChildren()) {
                    var placement = (MatrixTransform) box;
                    placement.setMatrix(placement.getMatrix().rotateZ(0.1, new Matrix4d()));
                }
            }
        }
    }

    @Test
    void aFlattenedSurfaceKeepsItsFrontAsItTurns() {
        var turning = new MatrixTransform(new Matrix4d(), with(square(3, 0x123456), new CullFace()));
        Matrix4d flattening =
                new Matrix4d().translation(0, 0, 3).rotateXYZ(0.3, 0.2, 0).scale(1, 1, 0);
        Group root = unlit(new MatrixTransform(flattening, turning));
        try (var rig = Rig.showing(root, new Vector3d(1, -2, 20), ORIGIN)) {
            for (int frame = 0; frame < 16; frame++) {
                if (frame == 8) {
                    root.addChild(Scenes.field(8));
                }
                turning.setMatrix(new Matrix4d().rotationXYZ(0.2 + frame * 0.01, 0.3, 0.1));
                assertTrue(rig.frame().count(0x123456) > 1000);
            }
        }
    }

    @Test
    void glassWhosePartsRepeatTheirStateSharesACallUntilOneDiffers() {
        var glass = new Group();
        var blends = Stream.generate(BlendFunc::new).limit(50).toList();
        for (int i = 0; i < blends.size(); i++) {
            Geometry pane = with(
                    square(4),
                    new Material(Scenes.color(i * 0x1F3D5B, 0.3)),
                    blends.get(i),
                    new Depth(Comparison.LESS, 0, 1, false),
                    new CullFace());
            glass.addChild(at(i % 5 - 2, i % 7 - 3, i / 10.0, Scenes.inBin(pane, RenderBinDetails.TRANSPARENT)));
        }
        try (var rig = Rig.above(pipeline, glass)) {
            Picture before = rig.frame();
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
            blends.get(48).setDestination(BlendFunc.Factor.ONE);
            assertTrue(rig.frame().differingFrom(before) > 100);
            assertEquals(3, rig.viewer().getStatistics().getDrawCalls());
        }
    }

    @Test
    void movingAssembliesOfManyMaterialsShareTheirCalls() {
        var assembly = new Group();
        for (int i = 0; i < 40; i++) {
            assembly.addChild(at(i * 0.2, 0, 0, with(Shapes.box(0.15), new Material(Scenes.color(i * 0x1F3D5B)))));
        }
        var looks = assembly.findAll(Geometry.class);
        looks.forEach(
                part -> part.setStateSet(looks.get(looks.indexOf(part) % 4).getStateSet()));
        var fleet = IntStream.range(0, 20)
                .mapToObj(i -> at(-4, i * 0.4 - 4, 0, assembly))
                .toList();
        try (var rig = Rig.above(pipeline, fleet.toArray(Node[]::new))) {
            for (int frame = 0; frame < 3; frame++) {
                fleet.forEach(ship -> ship.setMatrix(ship.getMatrix().rotateX(0.1, new Matrix4d())));
                assertTrue(rig.frame().drawn() > 3000);
            }
            assertTrue(rig.viewer().getStatistics().getDrawCalls() < fleet.size() / 2);
        }
    }

    @Test
    void aWireframeIsBatchedWhileItHasOnlyTriangles() {
        Geometry tile = square(1);
        tile.setPrimitiveSet(0, PrimitiveSet.drawArrays(PrimitiveMode.TRIANGLE_FAN, 0, 4));
        Group floor = with(unlit(), new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE));
        IntStream.range(0, 36).forEach(i -> floor.addChild(at(i % 6 * 1.5 - 4.02, (i - i % 6) * 0.25 - 4.01, 0, tile)));
        try (var rig = Rig.above(pipeline, floor)) {
            int withDiagonals = rig.frame().drawn();
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
            tile.setPrimitiveSet(0, PrimitiveSet.drawArrays(PrimitiveMode.QUADS, 0, 4));
            assertTrue(rig.frame().drawn() < withDiagonals - 36 * 10);
        }
    }
}
