package dev.lucerna.light;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.ShadowMap;
import dev.lucerna.internal.Internal;
import dev.lucerna.internal.RadixSort;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.state.Light;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * The shadow maps of one stage, and the lights that they belong to.
 */
@Internal
public final class ShadowPlan {
    /** The low bits of a light's code count its maps, and the rest name the first. */
    private static final int COUNT_BITS = 3;

    private final ShadowMap[] maps =
            Stream.generate(ShadowMap::new).limit(Shadows.MOST_MAPS).toArray(ShadowMap[]::new);
    private final int[] numberedCodes = new int[Mode.LIGHTS];
    private final List<PlacedLight> dynamicLights = new ArrayList<>();
    private final int[] dynamicCodes = new int[Shadows.MOST_MAPS];
    private final ShadowLenses lenses = new ShadowLenses();
    private final RadixSort order = new RadixSort();
    private final Vector4d position = new Vector4d();
    private final Vector3d axis = new Vector3d();
    private @Nullable RenderStage planned;
    private int mapSize;
    private int size;
    private boolean full;

    /** Plans for a stage that has been culled. {@code headlight} is a light that gets no maps. */
    public void make(RenderStage stage, Shadows settings, @Nullable Light headlight) {
        clear();
        planned = stage;
        mapSize = settings.getMapSize();
        long modes = modesOfLitLeaves(stage);
        if (modes == 0 || !lenses.lookAt(stage, settings)) {
            return;
        }
        for (int number = 0; number < Mode.LIGHTS; number++) {
            Light light = stage.lights().get(number);
            if (light != null
                    && light != headlight
                    && settings.isCasting(number)
                    && (modes & Mode.light(number).bit()) != 0) {
                stage.lights().modelView(number).transform(light.getPosition(), position);
                stage.lights().modelView(number).transformDirection(light.getDirection(), axis);
                numberedCodes[number] =
                        take(lenses.cover(position, axis, light.getSpotCutoff(), Double.POSITIVE_INFINITY), null);
            }
        }
        addNearestFirst(stage.dynamicLights());
    }

    /** Leaves no maps, and lets go of the graph. */
    public void clear() {
        while (size > 0) {
            maps[--size].clear();
        }
        Arrays.fill(numberedCodes, 0);
        dynamicLights.clear();
        planned = null;
        full = false;
    }

    /** Returns whether it has maps for a stage. */
    public boolean serves(RenderStage stage) {
        return size > 0 && stage == planned;
    }

    public int size() {
        return size;
    }

    public ShadowMap get(int index) {
        return maps[Objects.checkIndex(index, size)];
    }

    /** Returns the texels along each side of a map. */
    public int mapSize() {
        return mapSize;
    }

    /** Returns 8 times the index of a numbered light's first map plus the count of its maps, or 0 if it has none. */
    public int codeOf(int number) {
        return numberedCodes[number];
    }

    /** Returns the same for a dynamic light. */
    public int codeOf(PlacedLight light) {
        int index = dynamicLights.indexOf(light);
        return index < 0 ? 0 : dynamicCodes[index];
    }

    private void addNearestFirst(List<PlacedLight> lights) {
        order.clear();
        for (int i = 0; i < lights.size(); i++) {
            PlacedLight light = lights.get(i);
            order.add(
                    RadixSort.keyOf(
                            light.isDirectional()
                                    ? -1
                                    : (float) light.getEyePosition().length()),
                    i);
        }
        order.sort();
        for (int rank = 0; rank < lights.size() && !full; rank++) {
            PlacedLight placed = lights.get(order.value(rank));
            if (!placed.getNode().isCastingShadows()) {
                continue;
            }
            Light light = placed.getEyeLight();
            int count =
                    lenses.cover(light.getPosition(), light.getDirection(), light.getSpotCutoff(), placed.getRange());
            int code = take(count, placed.getNode());
            if (code != 0) {
                dynamicCodes[dynamicLights.size()] = code;
                dynamicLights.add(placed);
            }
        }
    }

    /** Keeps the maps that the lenses have just made if there is room for all, and returns their code. */
    private int take(int count, @Nullable DynamicLight lamp) {
        full |= size + count > maps.length;
        if (full || count == 0) {
            return 0;
        }
        for (int i = 0; i < count; i++) {
            maps[size++].set(lenses.matrix(i), mapSize, lamp);
        }
        return (size - count) << COUNT_BITS | count;
    }

    private static long modesOfLitLeaves(RenderStage stage) {
        long modes = 0;
        for (int i = 0; i < stage.leafCount(); i++) {
            State state = stage.leaf(i).state();
            modes |= state.isOn(Mode.LIGHTING) ? state.enabledModes() : 0;
        }
        return modes;
    }
}
