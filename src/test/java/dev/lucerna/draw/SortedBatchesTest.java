package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.scene.FrameStatistics;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.RenderBinDetails.SortMode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Sorted parts are baked unless the order keeps changing their state. Each is blended over many others. */
@ParameterizedClass
@EnumSource
record SortedBatchesTest(PipelineKind pipeline) {
    @ParameterizedTest
    @EnumSource
    void thoseOfOneStateTakeOneCallInAnyOrder(SortMode order) {
        try (Rig rig = Rig.above(pipeline, sorted(order, panes(1, 600)))) {
            FrameStatistics statistics = settled(rig);

            assertEquals(0, statistics.getInstances());
            assertEquals(1, statistics.getDrawCalls());
        }
    }

    @Test
    void layersInTraversalOrderTakeACallEachThoughTheirStatesComeBack() {
        var shared = new StateSet();
        var layers = new Group();
        for (int layer = 0; layer < 5; layer++) {
            layers.addChild(panes(layer, 150));
            layers.getChild(layer).setStateSet(layer % 2 == 0 ? shared : null);
        }
        try (Rig rig = Rig.above(pipeline, sorted(SortMode.TRAVERSAL_ORDER, layers))) {
            FrameStatistics statistics = settled(rig);

            assertEquals(0, statistics.getInstances());
            assertTrue(statistics.getDrawCalls() <= 5, statistics::toString);
        }
    }

    @Test
    void theyKeepThatOrderAsSomeLeaveTheViewOrChangeState() {
        var dice = new Dice(2);
        Group panes = panes(2, 1500);
        var other = new StateSet();
        other.setAttribute(new BlendFunc(BlendFunc.Factor.SRC_ALPHA, BlendFunc.Factor.ONE));
        try (Rig rig = Rig.above(pipeline, sorted(SortMode.TRAVERSAL_ORDER, panes))) {
            for (int frame = 0; frame < 8; frame++) {
                rig.looking(new Vector3d(frame, 0, 20), new Vector3d(frame, 0, 0), new Vector3d(0, 1, 0));
                assertTrue(rig.frame().drawn() > 2000);
                panes.getChild(dice.nextInt(1500)).setNodeMask(0);
                for (int i = 0; i < frame * frame; i++) {
                    panes.getChild(dice.nextInt(1500)).setStateSet(other);
                }
            }
        }
    }

    @Test
    void layersThatDepthShufflesTogetherBecomeInstances() {
        Node layers = new Group(with(panes(3, 2100), new Material()), with(panes(4, 2100), new Material()));
        try (Rig rig = Rig.above(pipeline, sorted(SortMode.BACK_TO_FRONT, layers))) {
            FrameStatistics statistics = settled(rig);

            Rig.assumeInstancing();
            assertEquals(4200, statistics.getInstances());
        }
    }

    @Test
    void shuffledPartsKeepTheirLooksWhateverComesBetweenThoseOfAState() {
        var dice = new Dice(5);
        List<StateSet> looks = Stream.generate(() -> lookOf(dice)).limit(6).toList();
        looks.get(0).setAttribute(new BlendFunc(BlendFunc.Factor.SRC_ALPHA, BlendFunc.Factor.ONE));
        Group panes = panes(5, 3000);
        for (Geometry pane : panes.findAll(Geometry.class)) {
            pane.setStateSet(looks.get(dice.nextInt(100) == 0 ? 0 : 1 + dice.nextInt(5)));
            if (dice.nextInt(100) == 0) {
                pane.setPrimitiveSet(0, PrimitiveSet.drawArrays(PrimitiveMode.LINE_LOOP, 0, 4));
            }
        }
        Node scene = sorted(SortMode.BACK_TO_FRONT, panes);
        scene.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.ON);
        try (Rig rig = Rig.above(pipeline, scene)) {
            FrameStatistics statistics = settled(rig);

            Rig.assumeInstancing();
            assertEquals(3000, statistics.getInstances());
            assertTrue(statistics.getDrawCalls() < 300, statistics::toString);
        }
    }

    @Test
    void partsWithoutColoursJoinTheOthersUnlessTheirMaterialGivesThemOne() {
        var dice = new Dice(6);
        List<StateSet> looks = List.of(new StateSet(), new StateSet());
        looks.get(0).setAttribute(new Material());
        looks.get(1).setAttribute(new Material());
        Group panes = panes(6, 1000);
        for (Geometry pane : panes.findAll(Geometry.class)) {
            pane.setStateSet(looks.get(dice.nextInt(2)));
            if (dice.nextInt(4) == 0) {
                pane.setColorArray(null, Binding.OVERALL);
            }
        }
        try (Rig rig = Rig.above(pipeline, sorted(SortMode.BACK_TO_FRONT, panes))) {
            int calls = settled(rig).getDrawCalls();
            looks.get(1).setState(lookOf(dice).getState());

            assertTrue(settled(rig).getDrawCalls() > calls);
            Rig.assumeInstancing();
            assertTrue(calls <= 2, calls + " calls");
        }
    }

    private static StateSet lookOf(Dice dice) {
        var material = new Material();
        material.setDiffuse(Face.FRONT_AND_BACK, color(dice.nextInt(0x1000000), 0.5));
        var look = new StateSet();
        look.setAttribute(material);
        return look;
    }

    private static FrameStatistics settled(Rig rig) {
        rig.frame();
        assertTrue(rig.frame().drawn() > 5000);
        return rig.viewer().getStatistics();
    }

    private static Group panes(int seed, int count) {
        var dice = new Dice(seed);
        var panes = new Group();
        for (int i = 0; i < count; i++) {
            Geometry pane = Scenes.square(1);
            pane.setColor(color(dice.nextInt(), 0.6));
            Vector3d place =
                    dice.vector(72).round().add(0.2, 0.2, dice.nextDouble()).div(16);
            panes.addChild(at(place.x, place.y, place.z, pane));
        }
        return panes;
    }

    private static Node sorted(SortMode order, Node parts) {
        var unwritten = new Depth();
        unwritten.setWriteMask(false);
        return Scenes.inBin(with(Scenes.unlit(parts), new BlendFunc(), unwritten), new RenderBinDetails(1, order));
    }
}
