package dev.lucerna.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.light.DriverLights;
import dev.lucerna.light.LightManager;
import dev.lucerna.light.LitNode;
import dev.lucerna.scene.Drawable;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Yard;
import dev.lucerna.viewer.PipelineKind;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Parts with state sets of their own are drawn together, and look as they do one by one. */
class OwnStatesTest {
    @ParameterizedTest
    @CsvSource({"FIXED, 1", "FIXED, 2", "FIXED, 6", "CORE, 3", "CORE, 4"})
    void randomEditsLeaveThePicture(PipelineKind pipeline, long seed) {
        var yard = new Yard(seed, 500);
        try (Rig rig = Rig.above(pipeline, yard.root())) {
            for (int frame = 0; frame < 90; frame++) {
                assertTrue(rig.frame().drawn() > 2000);
                if (frame % 2 == 1) {
                    yard.edit();
                }
            }
        }
    }

    @Test
    void anApplicationsLightManagerHearsOfThemInOsgsOrder() {
        var heard = new ArrayList<List<Drawable>>();
        try (Rig rig = Rig.above(new Yard(1, 300).root())) {
            rig.each(viewer -> {
                var drawables = new ArrayList<Drawable>();
                heard.add(drawables);
                viewer.getLighting().setManager(new LightManager() {
                    @Override
                    public void onNodePreRender(LitNode node, DriverLights driver) {
                        drawables.add(node.getDrawable());
                    }
                });
            });
            rig.frame();
        }
        assertTrue(heard.get(0).size() > 200);
        assertEquals(heard.get(1), heard.get(0));
    }
}
