package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Still parts that keep changing between faces, lines and points are baked, and all keep their order. */
@ParameterizedClass
@EnumSource
record MixedPrimitivesTest(PipelineKind pipeline) {
    private static final int SIDE = 36;
    private static final int COUNT = SIDE * SIDE;
    private static final List<Integer> COLORS = List.of(RED, GREEN, BLUE);
    private static final PrimitiveSet FILL = PrimitiveSet.drawArrays(PrimitiveMode.TRIANGLE_FAN, 0, 4);
    private static final PrimitiveSet BORDER = PrimitiveSet.drawArrays(PrimitiveMode.LINE_LOOP, 0, 4);

    @Test
    void parcelsCoverTheBordersOfThoseBeforeThem() {
        try (Rig rig = Rig.above(pipeline, map(i -> new Geode(parcel(0.5, i, FILL), parcel(0.5, i + 1, BORDER))))) {
            assertBaked(rig, 2 * COUNT);
        }
    }

    @Test
    void aMeshMayHaveBothAndChangeThem() {
        Geometry shared = parcel(0.5, 0, FILL, BORDER);
        try (Rig rig = Rig.above(pipeline, map(i -> i % 2 == 0 ? shared : parcel(0.5, i, FILL, BORDER)))) {
            assertBaked(rig, 2 * COUNT);
            assertEquals(2 * COUNT, rig.viewer().getStatistics().getTriangles());

            shared.setPrimitiveSets(List.of(BORDER, PrimitiveSet.drawArrays(PrimitiveMode.TRIANGLES, 0, 3), BORDER));
            rig.frame();
            assertEquals(3 * COUNT / 2, rig.viewer().getStatistics().getTriangles());
        }
    }

    @Test
    void eachKindKeepsItsOwnSizeAndStyle() {
        var dots = PrimitiveSet.drawArrays(PrimitiveMode.POINTS, 0, 4);
        var wires = new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE);
        for (StateAttribute attribute : List.of(new Point(5), new LineWidth(3), wires)) {
            Group map = map(i -> parcel(0.125, i, FILL));
            for (int i = 0; i < COUNT; i += 40) {
                ((Group) map.getChild(i)).addChild(parcel(1, i + 1, BORDER, FILL, dots, BORDER, dots, FILL));
            }
            try (Rig rig = Rig.above(pipeline, with(map, attribute))) {
                assertTrue(rig.frame().drawn() > 5000);
                assertEquals(0, rig.viewer().getStatistics().getInstances());
            }
        }
    }

    @Test
    void soItDoesAmongInstances() {
        var point = new Point(40);
        point.setDistanceAttenuation(new Vector3d(0, 0, 1));
        List<PrimitiveSet> sets =
                List.of(FILL, BORDER, BORDER, PrimitiveSet.drawArrays(PrimitiveMode.POINTS, 0, 1), FILL);
        Group map = map(i -> with(parcel(0.5, i, sets.get(i % sets.size())), new Material()));
        try (Rig rig = Rig.above(pipeline, with(map, point))) {
            assertTrue(rig.frame().drawn() > 5000);
            Rig.assumeInstancing();
            assertEquals(COUNT, rig.viewer().getStatistics().getInstances());
            assertEquals(
                    2 * (2 * (COUNT / sets.size()) + 1),
                    rig.viewer().getStatistics().getTriangles());
        }
    }

    @Test
    void whereWideLinesTakeAnotherProgramThoseThatLieApartAreRegrouped() {
        try (Rig rig = Rig.above(
                pipeline,
                with(
                        map(i -> i % 2 + i / SIDE % 2 > 0 ? new Group() : parcel(0.125, i, FILL, BORDER)),
                        new LineWidth(2)))) {
            for (int frame = 0; frame < 3; frame++) {
                rig.frame();
            }
            Rig.assumeInstancing();
            int calls = rig.viewer().getStatistics().getDrawCalls();
            assertEquals(pipeline == PipelineKind.CORE, calls < COUNT / 4, calls + " calls");
        }
    }

    @Test
    void theOnlyBatchLastsToTheEndOfTheFrameInWhichItGivesWay() {
        Group map = with(map(i -> parcel(0.5, i, FILL, BORDER)), new LineWidth(2));
        map.removeChildren(200, COUNT - 200);
        var other = new StateSet();
        map.getChildren().subList(100, 200).forEach(part -> part.setStateSet(other));
        try (Rig rig = Rig.above(pipeline, map)) {
            assertTrue(rig.frame().drawn() > 2000);
        }
    }

    private static void assertBaked(Rig rig, int calls) {
        rig.frame();
        assertTrue(rig.frame().drawn() > 10_000);
        assertEquals(0, rig.viewer().getStatistics().getInstances());
        assertEquals(calls, rig.viewer().getStatistics().getDrawCalls());
    }

    private static Geometry parcel(double side, int number, PrimitiveSet... sets) {
        Geometry parcel = Scenes.square(side);
        parcel.setColor(color(COLORS.get(number % COLORS.size())));
        parcel.setPrimitiveSets(List.of(sets));
        return parcel;
    }

    /** Lays parts out a quarter apart and a little off the grid of pixels. Whatever is drawn last shows. */
    private static Group map(IntFunction<Node> parts) {
        Group map = Scenes.unlit();
        for (int i = 0; i < COUNT; i++) {
            int row = i / SIDE;
            map.addChild(Scenes.at(i % SIDE / 4.0 - 4.49, row / 4.0 - 4.49, 0, parts.apply(i)));
        }
        var depth = new Depth();
        depth.setWriteMask(false);
        return with(map, depth);
    }
}
