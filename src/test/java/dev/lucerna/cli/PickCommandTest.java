package dev.lucerna.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PickCommandTest {
    @TempDir
    Path folder;

    @Test
    void aGridCountsTheRaysThatHitAndAddsTheirLengths() throws IOException {
        // The rays cross the 3 x 4 door's plane at -3, -1, 1 and 3 on both axes.
        JsonObject figures = pick("--grid 4 --size 100x100 --fov 90 --eye 0,-4,0 --center 0,0,0");
        assertEquals(4, figures.get("hits").getAsInt());
        assertEquals(4 * Math.sqrt(18), figures.get("distance_sum").getAsDouble(), 1e-9);
        assertEquals(Set.of("hits", "distance_sum", "build_ms", "pick_ms"), figures.keySet());
    }

    @Test
    void aPixelListsEachPathUnderIt() throws IOException {
        JsonArray hits = pick("--at 4,3 --size 8x8 --fov 90 --eye 0,-4,0").getAsJsonArray("hits");
        assertEquals(2, hits.size());
        JsonObject hit = hits.get(0).getAsJsonObject();
        assertEquals(
                "[\"Group 'Tür'\",\"Geode 'leaf'\",\"Geometry\"]",
                hit.get("path").toString());
        assertEquals(0.5, hit.getAsJsonArray("point").get(2).getAsDouble(), 1e-9);
        assertEquals(0, pick("--at 0,0").getAsJsonArray("hits").size());
    }

    @Test
    void wrongCallsAreExplained() throws IOException {
        Path scene = Fixtures.pair(folder);
        Run.of("pick", scene).failed(2, "either --grid or --at");
        Run.of("pick", scene, "--grid", 0).failed(2, "--grid must be from 1");
        Run.of("pick", scene, "--at", "640,0").failed(2, "outside the picture");
        Run.of("pick", scene, "--at", "middle").failed(2, "such as 320,240");
        Run.of("pick", folder.resolve("gone.osgt"), "--grid", 2).failed(1, "gone.osgt");
    }

    private JsonObject pick(String options) throws IOException {
        var words = new ArrayList<Object>(List.of("pick", Fixtures.pair(folder)));
        words.addAll(List.of(options.split(" ")));
        return JsonParser.parseString(Run.of(words.toArray()).succeeded()).getAsJsonObject();
    }
}
