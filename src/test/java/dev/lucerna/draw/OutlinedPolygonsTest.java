package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Face;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.testing.Troupe;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Wireframes of quads and polygons are instances, with no diagonals. A rig compares them with single draws. */
@ParameterizedClass
@EnumSource
record OutlinedPolygonsTest(PipelineKind pipeline) {
    private static final PrimitiveSet QUAD = PrimitiveSet.drawArrays(PrimitiveMode.QUADS, 0, 4);

    @ParameterizedTest
    @EnumSource(names = {"QUADS", "QUAD_STRIP"})
    void theyShareACallAndKeepTheirFrontsInMirrors(PrimitiveMode mode) {
        PrimitiveSet set = mode == PrimitiveMode.QUADS ? QUAD : PrimitiveSet.drawElements(mode, 0, 1, 3, 2);
        Group troupe = outlined(Troupe.of(tile(set)));
        try (Rig rig = Rig.above(pipeline, troupe)) {
            int both = rig.frame().drawn();
            int callsForBoth = rig.viewer().getStatistics().getDrawCalls();
            with(troupe, new CullFace());
            int fronts = rig.frame().drawn();

            assertTrue(fronts > both / 4 && fronts < both * 3 / 4, fronts + " of " + both);
            Rig.assumeInstancing();
            assertEquals(1, callsForBoth);
            assertEquals(2 * Troupe.SIZE, rig.viewer().getStatistics().getTriangles());
        }
    }

    @Test
    void mirroredEdgesEndOnTheSamePixels() {
        try (Rig rig = Rig.above(pipeline, with(outlined(Troupe.of(tile(QUAD))), new LineWidth(2), new CullFace()))) {
            Picture instanced = rig.frame();
            rig.viewer().setRetained(false);

            instanced.assertSameAs(rig.frame());
        }
    }

    @Test
    void oneMeshMayBeFilledHereAndOutlinedThere() {
        Group troupe = Scenes.unlit(Troupe.of(tile(QUAD)));
        var mode = new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE);
        try (Rig rig = Rig.above(pipeline, Scenes.at(0.4, 0.4, 2, troupe), with(new Group(troupe), mode))) {
            int some = rig.frame().drawn();
            mode.setMode(Face.FRONT_AND_BACK, PolygonMode.Style.FILL);
            assertTrue(rig.frame().drawn() > some);
            with(troupe, new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE));
            assertTrue(rig.frame().drawn() < some);
        }
    }

    @Test
    void aMeshMayGetOtherFacesBesideItsQuads() {
        Geometry tile = tile(QUAD);
        try (Rig rig = Rig.above(pipeline, outlined(Troupe.of(tile)))) {
            int edges = rig.frame().drawn();
            tile.addPrimitiveSet(PrimitiveSet.drawArrays(PrimitiveMode.TRIANGLES, 0, 3));

            assertTrue(rig.frame().drawn() > edges + 100);
            Rig.assumeInstancing();
            assertEquals(2 * Troupe.SIZE, rig.viewer().getStatistics().getInstances());
        }
    }

    @Test
    void polygonsOfAnySizeKeepTheirEdgesAndFronts() {
        var corners = new Vec3Array();
        for (int i = 0; i < 7; i++) {
            corners.add(new Vector3d(0.5, 0, 0).rotateZ(0.9 * i));
        }
        var faces = new Geometry(PrimitiveMode.POLYGON, corners);
        faces.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.POLYGON, 0, 2));
        faces.addPrimitiveSet(PrimitiveSet.drawElements(PrimitiveMode.POLYGON, 6, 5, 3, 1));
        Group troupe = outlined(Troupe.of(faces));
        try (Rig rig = Rig.above(pipeline, troupe)) {
            int both = rig.frame().drawn();
            with(troupe, new CullFace());
            int fronts = rig.frame().drawn();

            assertTrue(fronts > both / 4 && fronts < both * 7 / 8, fronts + " of " + both);
            Rig.assumeInstancing();
            assertEquals(2 * Troupe.SIZE, rig.viewer().getStatistics().getInstances());
            assertEquals(7 * Troupe.SIZE, rig.viewer().getStatistics().getTriangles());
        }
    }

    @Test
    void polygonsStayApartThoughTheyRepeatCornersAndAreScatteredOverTheirArray() {
        var corners = new Vec3Array();
        for (int i = 0; i < 1000; i++) {
            corners.add(new Vector3d(0.5, 0, 0).rotateZ(i * Math.PI / 500));
        }
        var faces = new Geometry(PrimitiveMode.POLYGON, corners);
        var loops = new Geometry(PrimitiveMode.POLYGON, corners);
        int[][] rings = {{0, 100, 100, 200, 300, 400, 0}, {500, 600, 700, 800, 900}};
        faces.setPrimitiveSets(setsOf(PrimitiveMode.POLYGON, rings));
        loops.setPrimitiveSets(setsOf(PrimitiveMode.LINE_LOOP, rings));
        try (Rig expected = Rig.above(pipeline, Scenes.unlit(Troupe.of(loops)));
                Rig rig = Rig.above(pipeline, outlined(Troupe.of(faces)))) {
            rig.frame().assertMatches(expected.frame(), 0.002);
            Rig.assumeInstancing();
            assertEquals(1, rig.viewer().getStatistics().getDrawCalls());
        }
    }

    @Test
    void aDrawCallbackMayMakeAPolygonOfAQuadThatComesLater() {
        Geometry tile = tile(QUAD);
        Geometry editor = tile(QUAD);
        editor.setDrawCallback(
                (drawable, info) -> tile.setPrimitiveSet(0, PrimitiveSet.drawArrays(PrimitiveMode.POLYGON, 0, 4)));
        Group troupe = Troupe.of(tile);
        troupe.insertChild(0, editor);
        try (Rig rig = Rig.above(pipeline, outlined(troupe))) {
            rig.viewer().frame();
            Picture first = Picture.of(rig.viewer());

            first.assertMatches(rig.frame(), 0.002);
        }
    }

    private static List<PrimitiveSet> setsOf(PrimitiveMode mode, int[][] rings) {
        return Stream.of(rings)
                .map(ring -> PrimitiveSet.drawElements(mode, ring))
                .toList();
    }

    private static Geometry tile(PrimitiveSet set) {
        Geometry tile = Scenes.square(1, Scenes.GREEN);
        tile.setPrimitiveSets(List.of(set));
        return tile;
    }

    private static Group outlined(Group troupe) {
        return with(Scenes.unlit(troupe), new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE));
    }
}
