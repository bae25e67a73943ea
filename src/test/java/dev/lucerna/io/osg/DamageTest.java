package dev.lucerna.io.osg;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    private static final byte[] EDGE_BYTES = {0, 1, 0x7F, -128, -1, '{', '}', '"', '-', '9', 'e', ' '};

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"osgt", "osgb", "osg"})
    void aFileCutShortNeverPassesAsAWholeOne(String format) throws IOException {
        var target = new FuzzTarget(format, folder);
        var random = new Random(1);
        for (byte[] whole : target.seeds()) {
            assertTrue(target.accepts(whole));
            // Only the last line end of a text file is not needed.
            int needed = format.equals("osgb") ? whole.length : whole.length - 1;
            for (int round = 1; round <= 40; round++) {
                int length = round <= 10 ? needed - round : random.nextInt(needed);
                assertFalse(target.accepts(Arrays.copyOf(whole, length)), length + " of " + whole.length);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"osgt", "osgb", "osg", "obj", "mtl", "stl", "ply", "image", "extras", "site", "glsl"})
    void changedBytesGiveAUsableSceneOrAMessage(String format) throws IOException {
        var target = new FuzzTarget(format, folder);
        var random = new Random(2);
        List<byte[]> seeds = target.seeds();
        var outcomes = new HashSet<Boolean>();
        for (int round = 0; round < 400; round++) {
            byte[] content = seeds.get(round % seeds.size()).clone();
            for (int change = random.nextInt(3); change >= 0; change--) {
                content[random.nextInt(content.length)] =
                        random.nextBoolean() ? (byte) random.nextInt() : EDGE_BYTES[random.nextInt(EDGE_BYTES.length)];
            }
            outcomes.add(target.accepts(content));
        }
        assertEquals(Set.of(true, false), outcomes);
    }
}
