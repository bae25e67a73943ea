package dev.lucerna.draw;

import dev.lucerna.light.DriverLights;
import dev.lucerna.light.Lighting;
import dev.lucerna.light.ShadowPlan;
import org.jspecify.annotations.Nullable;

/** What a {@link Pipeline} that can work out light for each pixel has besides. */
public interface PixelShading {
    /**
     * Lights the rest of the current stage by pixel, with the lights given to {@link Pipeline#setDynamicLights}. None
     * of them is chosen yet, and all are shining.
     */
    void begin(Lighting.Assignment assignment, DriverLights lights);

    /** Where lights are assigned by number, takes for each number the driver's index of its light. */
    void setChosen(int[] indices);

    /** Under the other assignments, takes a bit for each of the driver's lights: whether it shines. */
    void setShining(int[] bits, int words);

    /** Makes room for the maps of a plan, which it follows until the next call. Null frees them. */
    void setShadows(@Nullable ShadowPlan plan);

    /** Makes the next stage draw only depths, into one map of that plan and through that map's matrix. */
    void drawNextStageInto(int map);
}
