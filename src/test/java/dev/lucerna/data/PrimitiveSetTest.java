package dev.lucerna.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PrimitiveSetTest {
    @ParameterizedTest
    @CsvSource({
        "POINTS,2,0 1",
        "LINES,5,01 23",
        "LINE_STRIP,3,01 12",
        "LINE_LOOP,3,01 12 20",
        "TRIANGLES,7,012 345",
        "TRIANGLE_STRIP,5,012 213 234",
        "TRIANGLE_FAN,5,012 023 034",
        "POLYGON,5,120 230 340",
        "QUADS,7,013 123",
        "QUAD_STRIP,7,203 013 425 235",
        "LINES_ADJACENCY,8,12 56",
        "LINE_STRIP_ADJACENCY,5,12 23",
        "TRIANGLES_ADJACENCY,6,024",
        "TRIANGLE_STRIP_ADJACENCY,8,024 426",
        "PATCHES,3,''"
    })
    void eachModeComesDownToOpenGlsPrimitives(PrimitiveMode mode, int count, String expected) {
        PrimitiveSet set = PrimitiveSet.drawArrays(mode, 0, count);
        var corners = new StringBuilder();
        for (int primitive = 0; primitive < set.simpleCount(); primitive++) {
            for (int corner = 0; corner < mode.corners(); corner++) {
                corners.append(set.simpleIndex(primitive, corner));
            }
            corners.append(' ');
        }
        assertEquals(expected, corners.toString().strip());
    }

    @ParameterizedTest
    @EnumSource(PrimitiveMode.class)
    void indicesOnlyRenameTheVerticesAtAnyCount(PrimitiveMode mode) {
        var random = new Random(mode.glValue());
        for (int count = 0; count < 20; count++) {
            int[] indices = random.ints(count, 0, 1000).toArray();
            PrimitiveSet plain = PrimitiveSet.drawArrays(mode, 5, count);
            PrimitiveSet indexed = PrimitiveSet.drawElements(mode, count, position -> indices[position]);
            assertEquals(Arrays.stream(indices).max().orElse(-1) + 1, indexed.verticesNeeded());
            for (int primitive = 0; primitive < plain.simpleCount(); primitive++) {
                for (int corner = 0; corner < mode.corners(); corner++) {
                    assertEquals(
                            indices[plain.simpleIndex(primitive, corner) - 5], indexed.simpleIndex(primitive, corner));
                }
            }
        }
    }

    @Test
    void indicesAreCopiedAndChecked() {
        int[] indices = {4, 5};
        PrimitiveSet set = PrimitiveSet.drawElements(PrimitiveMode.LINES, indices);
        indices[0] = -1;
        assertEquals(4, set.index(0));
        assertThrows(IllegalArgumentException.class, () -> PrimitiveSet.drawElements(PrimitiveMode.LINES, indices));
        assertThrows(
                IllegalArgumentException.class,
                () -> PrimitiveSet.drawArrays(PrimitiveMode.LINES, Integer.MAX_VALUE, 2));
    }
}
