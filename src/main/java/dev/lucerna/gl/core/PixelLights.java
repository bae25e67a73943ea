package dev.lucerna.gl.core;

import static org.lwjgl.opengl.GL21.glGetInteger;
import static org.lwjgl.opengl.GL33.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33.GL_R32I;

import dev.lucerna.cull.GlobalState;
import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.ShadowMap;
import dev.lucerna.draw.Pipeline;
import dev.lucerna.draw.PixelShading;
import dev.lucerna.gl.BufferTexture;
import dev.lucerna.gl.LightTable;
import dev.lucerna.gl.ReservedUnit;
import dev.lucerna.gl.ShaderKey;
import dev.lucerna.gl.ShaderKey.Option;
import dev.lucerna.gl.TextureBindings;
import dev.lucerna.light.DriverLights;
import dev.lucerna.light.LightClusters;
import dev.lucerna.light.Lighting;
import dev.lucerna.light.ShadowPlan;
import dev.lucerna.light.Shadows;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import dev.lucerna.state.UniformType;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Gives the shaders that light pixels their lists of lights and their shadow maps. */
final class PixelLights implements PixelShading {
    /** 16 MB of lists. */
    private static final int MOST_CLUSTER_WORDS = 1 << 22;

    private final TextureBindings units;
    private final LightTable table;
    private final BufferTexture clusterWords;
    private final BufferTexture shiningBits;
    private final ShadowTarget target;
    private final LightClusters clusters =
            new LightClusters(Math.min(MOST_CLUSTER_WORDS, glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE)));

    private final Constant lightCount;
    private final Constant chosenRows;
    private final Constant firstShiningWord;
    private final Constant clusterProjection;
    private final Constant slicing;
    private final Constant shadowMatrices;

    private @Nullable ShadowPlan plan;
    private int nextMap = -1;

    // What holds for the current stage.
    private final Matrix4d projection = new Matrix4d();
    private Lighting.@Nullable Assignment assignment;
    private @Nullable ShadowPlan shadows;
    private @Nullable ShadowMap drawnMap;
    private boolean anyLights;
    private boolean masked;

    PixelLights(Pipeline pipeline, Constants constants, TextureBindings units, LightTable table) {
        this.units = units;
        this.table = table;
        clusterWords = new BufferTexture(pipeline.createBuffer(), ReservedUnit.CLUSTERS, GL_R32I);
        shiningBits = new BufferTexture(pipeline.createBuffer(), ReservedUnit.SHINING, GL_R32I);
        target = new ShadowTarget(units);
        lightCount = constants.add("lightCount", UniformType.FLOAT, 1);
        chosenRows = constants.add("chosenRows", UniformType.FLOAT, Mode.LIGHTS);
        firstShiningWord = constants.add("firstShiningWord", UniformType.FLOAT, 1);
        clusterProjection = constants.add("clusterProjection", UniformType.FLOAT_MAT4, 1);
        slicing = constants.add("slicing", UniformType.FLOAT_VEC3, 1);
        shadowMatrices = constants.add("shadowMatrices", UniformType.FLOAT_MAT4, Shadows.MOST_MAPS);
    }

    @Override
    public void begin(Lighting.Assignment newAssignment, DriverLights lights) {
        assignment = newAssignment;
        anyLights = lights.size() > 0;
        if (!anyLights) {
            return;
        }
        table.setShadows(shadows);
        table.send(units);
        lightCount.set(0, newAssignment == Lighting.Assignment.NUMBERS ? 0 : lights.size());
        if (newAssignment == Lighting.Assignment.CLUSTERS) {
            clusters.build(lights, projection);
            clusterWords.buffer.allocate(clusters.length());
            clusterWords.buffer.write(0, clusters.words(), clusters.length());
            clusterWords.bind(units);
            clusterProjection.set(0, clusters.projection());
            slicing.set(
                    0,
                    clusters.slicing().x(),
                    clusters.slicing().y(),
                    clusters.slicing().z(),
                    0);
        }
    }

    @Override
    public void setChosen(int[] indices) {
        int count = 0;
        for (int index : indices) {
            if (index != DriverLights.NONE) {
                chosenRows.set(count++, index + 1);
            }
        }
        lightCount.set(0, count);
    }

    @Override
    public void setShining(int[] bits, int words) {
        long offset = shiningBits.buffer.append(bits, 0, words);
        shiningBits.bind(units);
        firstShiningWord.set(0, (double) offset);
        masked = true;
    }

    @Override
    public void setShadows(@Nullable ShadowPlan newPlan) {
        plan = newPlan;
        nextMap = -1;
        if (newPlan == null) {
            target.free();
        } else if (newPlan.size() > 0) {
            target.reserve(newPlan.mapSize(), newPlan.size());
            for (int map = 0; map < newPlan.size(); map++) {
                shadowMatrices.set(map, newPlan.get(map).matrix());
            }
        }
    }

    @Override
    public void drawNextStageInto(int map) {
        nextMap = map;
    }

    /** Starts a stage that is lit by vertex until {@link #begin} says otherwise. */
    void beginStage(RenderStage stage) {
        assignment = null;
        masked = false;
        projection.set(stage.projection());
        shadows = plan != null && plan.serves(stage) ? plan : null;
        if (plan != null && nextMap >= 0) {
            drawnMap = plan.get(nextMap);
            target.begin(nextMap);
        }
        nextMap = -1;
    }

    void endStage() {
        if (drawnMap != null) {
            target.end();
        }
        drawnMap = null;
    }

    /** Returns the shadow map that the current stage draws, or null if it draws a picture. */
    @Nullable
    ShadowMap drawnMap() {
        return drawnMap;
    }

    /** Returns how a numbered light finds its shadow maps. */
    int shadowCode(int number) {
        return shadows == null ? 0 : shadows.codeOf(number);
    }

    /** Adds what follows from a state to a key. */
    void describe(ShaderKey key, State state) {
        if (assignment != null && state.isOn(Mode.LIGHTING)) {
            key.set(Option.PER_PIXEL, true);
            key.set(Option.ASSIGNMENT, anyLights ? assignment.ordinal() + 1 : 0);
            key.set(Option.SHADOWS, shadows != null && GlobalState.receivesShadows(state));
        }
    }

    /** Adds what may change from one draw to the next. */
    void describeDraw(ShaderKey key) {
        key.set(Option.MASKED, masked && key.get(Option.PER_PIXEL) != 0);
    }

    void close() {
        clusterWords.close();
        shiningBits.close();
        target.free();
    }
}
