package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.square;
import static dev.lucerna.testing.Scenes.unlit;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.TexGen;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import org.joml.Matrix4d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL11;

/** Eye-linear planes stand in the space of the first of a run of drawables, however those are drawn. */
@ParameterizedClass
@EnumSource
record EyePlanesTest(PipelineKind pipeline) {
    private static final int SIDE = 10;
    private static final int PIXELS_PER_TILE = Rig.SIZE / SIDE * Rig.SIZE / SIDE;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRunSharesThePlanesOfItsFirstDrawableAndOneCall(boolean moving) {
        Group tiles = striped(tiles(), generator());
        try (var rig = Rig.above(pipeline, unlit(tiles))) {
            for (int frame = 0; frame < 4; frame++) {
                for (int i = 0; moving && i < tiles.getNumChildren(); i++) {
                    var tile = (MatrixTransform) tiles.getChild(i);
                    tile.setMatrix(new Matrix4d(tile.getMatrix()).translate(0, 0, 0.1));
                }
                assertRedOnTheLeft(rig.frame());
                assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
            }
            tiles.getChild(0).setNodeMask(0);
            assertEquals(3 * SIDE * PIXELS_PER_TILE, rig.frame().count(RED));
            assertEquals(RED, rig.frame().at(-1.5, 0.5));
        }
    }

    @Test
    void aRunThatIsInterruptedBeginsAgain() {
        TexGen shared = generator();
        Group first = striped(tiles(), shared);
        Group later = striped(at(5, 0, 1, tiles()), shared);
        try (var rig = Rig.above(pipeline, unlit(first, at(0, 0, -1, square(1)), later))) {
            Picture picture = rig.frame();
            assertEquals(6 * SIDE * PIXELS_PER_TILE, picture.count(RED));
            assertEquals(RED, picture.at(0.5, 0.5));
        }
    }

    @Test
    void partsWithStateSetsOfTheirOwnKeepTheirTurn() {
        Group tiles = tiles();
        for (int i = 0; i < tiles.getNumChildren(); i++) {
            var tile = (MatrixTransform) tiles.getChild(i);
            tile.setMatrix(new Matrix4d(tile.getMatrix()).scale(0.5));
            tile.getOrCreateStateSet();
            if (i % 2 == 1) {
                with(tile, new CullFace());
            }
        }
        ((MatrixTransform) tiles.getChild(0)).setMatrix(new Matrix4d().translation(-50, 0, 0));
        try (var rig = Rig.above(pipeline, unlit(striped(tiles, generator())))) {
            for (int frame = 0; frame < 3; frame++) {
                assertEquals(RED, rig.frame().at(-3.5, 4.5));
            }
        }
    }

    @Test
    void theyOutlastADrawCallbackThatSetsOthers() {
        assumeTrue(pipeline == PipelineKind.FIXED, "only that has OpenGL's own planes");
        Group tiles = striped(tiles(), generator());
        Geometry meddler = tiles.getChild(SIDE / 2).findAll(Geometry.class).get(0);
        meddler.setDrawCallback((drawable, info) -> {
            drawable.drawImplementation(info);
            GL11.glTexGenfv(GL11.GL_S, GL11.GL_EYE_PLANE, new float[4]);
        });
        try (var rig = Rig.above(pipeline, unlit(tiles))) {
            assertRedOnTheLeft(rig.frame());
        }
    }

    private static void assertRedOnTheLeft(Picture picture) {
        for (int column = 0; column < SIDE; column++) {
            assertEquals(column < 3 ? RED : GREEN, picture.at(column - 4.5, 0.5), "column " + column);
        }
    }

    /** Squares that fill the picture, from the left of each row to its right. */
    private static Group tiles() {
        var tiles = new Group();
        for (int i = 0; i < SIDE * SIDE; i++) {
            tiles.addChild(at(i % SIDE - 4.5, i / SIDE - 4.5, 0, square(1, Scenes.WHITE)));
        }
        return tiles;
    }

    /** With {@link #striped}, it paints red from x = -0.5 to 2.5, and green for nine units on either side. */
    private static TexGen generator() {
        var generator = new TexGen(TexGen.Mapping.EYE_LINEAR);
        generator.setPlane(TexGen.Coord.S, new Vector4d(1, 0, 0, 0.5).div(12));
        return generator;
    }

    private static <T extends Node> T striped(T node, TexGen generator) {
        return with(node, Scenes.texture(4, RED, GREEN, GREEN, GREEN), generator);
    }
}
