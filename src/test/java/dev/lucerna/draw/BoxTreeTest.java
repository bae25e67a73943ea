package dev.lucerna.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.Frustum;
import dev.lucerna.testing.Dice;
import java.util.BitSet;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoxTreeTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 8, 9, 100, 256})
    void itFindsWhatTestingEachBoxWould(int count) {
        var dice = new Dice(count);
        var tree = new BoxTree(count);
        for (int round = 0; round < 200; round++) {
            var view = new Frustum();
            for (int plane = 0; plane < 4; plane++) {
                Vector3d normal = dice.vector(1);
                view.addPlane(normal.x, normal.y, normal.z, dice.nextDouble(5));
            }
            tree.clear();
            var outside = new BitSet();
            var place = new Vector3d();
            for (int i = 0, measured = dice.nextInt(count + 1); i < measured; i++) {
                BoundingBox box =
                        boxBetween(place.add(dice.vector(2)), dice.vector(1).add(place));
                tree.set(i, box);
                outside.set(i, view.test(box) == Frustum.Containment.OUTSIDE);
            }
            for (int from = 0; from <= count; from++) {
                int next = outside.nextSetBit(from);
                assertEquals(next < 0 ? count : next, tree.nextOutside(from, view));
                assertEquals(outside.nextClearBit(from), tree.nextInside(from, view));
            }
        }
    }

    @Test
    void aBoxThatIsNotFiniteHidesNothing() {
        var tree = new BoxTree(2);
        var view = new Frustum().addPlane(1, 0, 0, -5);
        tree.set(0, boxBetween(new Vector3d(), new Vector3d(1)));
        tree.set(1, boxBetween(new Vector3d(), new Vector3d(Double.POSITIVE_INFINITY)));
        assertEquals(0, tree.nextOutside(0, view));
        assertEquals(1, tree.nextInside(0, view));
    }

    private static BoundingBox boxBetween(Vector3d corner, Vector3d opposite) {
        var box = new BoundingBox();
        box.expandBy(corner.x, corner.y, corner.z);
        box.expandBy(opposite.x, opposite.y, opposite.z);
        return box;
    }
}
