package dev.lucerna.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SpecialNodesTest {
    private final UpdateVisitor update = new UpdateVisitor();

    @Test
    void aSwitchKeepsEachValueWithItsChild() {
        var choice = new Switch();
        choice.addChild(Shapes.box(10), false);
        choice.addChild(Shapes.box(2));
        choice.insertChild(0, new Node());
        assertEquals(List.of(0, 2), shown(choice));
        assertEquals(Math.sqrt(3), choice.getBound().radius(), 1e-12);
        choice.removeChildren(0, 1);
        assertEquals(List.of(false, true), choice.getValueList());
        choice.setSingleChildOn(0);
        choice.addChild(new Node());
        assertEquals(List.of(0), shown(choice));
        choice.setChildValue(choice.getChild(2), true);
        assertEquals(List.of(0, 2), shown(choice));
    }

    @Test
    void aLevelOwnsTheStartOfItsRangeButNotTheEnd() {
        var lod = new LOD();
        lod.setCenter(new Vector3d());
        lod.setRange(0, 0, 10);
        lod.addChild(new Node());
        lod.addChild(new Node(), 10, 20);
        lod.addChild(new Node());
        assertEquals(List.of(0), Eye.atHeight(0).childrenShownBy(lod));
        assertEquals(List.of(1), Eye.atHeight(10).childrenShownBy(lod));
        assertEquals(List.of(), Eye.atHeight(20).childrenShownBy(lod));
    }

    @Test
    void aSequenceTellsObserversOnlyWhenItMovesOn() {
        Sequence sequence = started(Sequence.LoopMode.LOOP, -1);
        shownAt(sequence, 0);
        var changes = new ArrayList<Change>();
        new NodeObserver() {
            @Override
            protected void nodeChanged(Change change) {
                changes.add(change);
            }
        }.observe(sequence);
        assertEquals(List.of(0, 1, 1), shownAt(sequence, 1, 1.1, 1.2));
        assertEquals(List.of(Change.CHILDREN), changes);
    }

    @Test
    void aPausedSequenceGoesOnFromWhereItWas() {
        Sequence sequence = started(Sequence.LoopMode.LOOP, -1);
        shownAt(sequence, 0, 0.5);
        sequence.setMode(Sequence.Mode.PAUSE);
        assertEquals(List.of(0), shownAt(sequence, 10.5));
        sequence.setMode(Sequence.Mode.RESUME);
        assertEquals(List.of(0, 1, 1), shownAt(sequence, 10.9, 11.1, 11.2));
    }

    @Test
    void theLastFrameStaysForItsOwnTimeBeforeItIsCleared() {
        Sequence sequence = started(Sequence.LoopMode.LOOP, 1);
        sequence.setClearOnStop(true);
        sequence.setLastFrameTime(5);
        assertEquals(List.of(0, 1, 2, 2, -1), shownAt(sequence, 0, 1.5, 2.5, 6.9, 7.1));
        sequence.setMode(Sequence.Mode.START);
        assertEquals(List.of(0, 1), shownAt(sequence, 20, 21.5));
    }

    @ParameterizedTest
    @CsvSource({"LOOP, -1", "SWING, -1", "LOOP, 5", "SWING, 6", "SWING, 7"})
    void aSynchronisedSequenceJumpsToWhereSmallStepsLead(Sequence.LoopMode mode, int repeats) {
        Sequence stepping = started(mode, repeats);
        shownAt(stepping, 0);
        for (int i = 0; i < 80; i++) {
            double time = i / 2.0 + 0.25;
            List<Integer> expected = shownAt(stepping, time);
            Sequence jumping = started(mode, repeats);
            jumping.setSync(true);
            shownAt(jumping, 0);
            assertEquals(expected, shownAt(jumping, time), "at " + time);
        }
    }

    @Test
    void aRunningSequenceSurvivesLosingItsChildren() {
        Sequence sequence = started(Sequence.LoopMode.SWING, -1);
        shownAt(sequence, 0, 1.5, 2.5);
        sequence.removeChildren(1, 2);
        assertEquals(List.of(0, 0), shownAt(sequence, 3.5, 4.5));
        sequence.removeChildren(0, 1);
        assertEquals(List.of(-1), shownAt(sequence, 5.5));
    }

    @ParameterizedTest
    @EnumSource(Billboard.Mode.class)
    void aBillboardStaysFiniteWithTheEyeOnItOrOnItsAxis(Billboard.Mode mode) {
        var billboard = new Billboard();
        billboard.setMode(mode);
        billboard.addDrawable(new Geometry());
        for (Vector3d eye : List.of(new Vector3d(), new Vector3d(0, 0, 5), new Vector3d(0, 5, 0))) {
            assertEquals(1, billboard.computeMatrix(new Matrix4d(), eye, 0).determinant(), 1e-12);
        }
    }

    @Test
    void aClipBoxKeepsItsInsideAndSwitchesItsPlanesOn() {
        var clip = new ClipNode();
        clip.createClipBox(new BoundingBox(new Vector3d(1, 2, 3), new Vector3d(2, 4, 6)));
        var centre = new Vector4d(1.5, 3, 4.5, 1);
        assertEquals(
                List.of(0.5, 0.5, 1.0, 1.0, 1.5, 1.5),
                clip.getClipPlanes().stream()
                        .map(plane -> plane.getClipPlane().dot(centre))
                        .toList());
        clip.removeClipPlane(clip.getClipPlanes().get(0));
        assertEquals(StateValue.INHERIT, clip.getOrCreateStateSet().getMode(Mode.CLIP_PLANE0));
        assertEquals(StateValue.ON, clip.getOrCreateStateSet().getMode(Mode.CLIP_PLANE5));
    }

    private static Sequence started(Sequence.LoopMode mode, int repeats) {
        var sequence = new Sequence();
        for (int i = 0; i < 3; i++) {
            sequence.addChild(new Node());
        }
        sequence.setInterval(mode, 0, -1);
        sequence.setDuration(1, repeats);
        sequence.setMode(Sequence.Mode.START);
        return sequence;
    }

    private List<Integer> shownAt(Sequence sequence, double... times) {
        var indices = new ArrayList<Integer>();
        for (double time : times) {
            update.getFrameStamp().advance(time);
            sequence.accept(update);
            indices.add(shown(sequence).stream().findAny().orElse(-1));
        }
        return indices;
    }

    private static List<Integer> shown(Group group) {
        return Eye.atHeight(1).childrenShownBy(group);
    }

    @Test
    void anAutoTransformsLimitsHoldForAGivenScaleToo() {
        var marker = new AutoTransform();
        marker.setScale(new Vector3d(1, 3, 5));
        marker.setMinimumScale(2);
        marker.setMaximumScale(4);
        assertEquals(
                new Vector3d(2, 3, 4),
                marker.computeLocalToWorldMatrix(new Matrix4d(), null).getScale(new Vector3d()));
    }
}
