package dev.lucerna.draw;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.light.DriverLights;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Viewpoint;
import dev.lucerna.state.Light;
import dev.lucerna.state.State;
import dev.lucerna.state.Texture2D;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * What the draw traversal needs from a driver. It owns its objects in one context, which must be current for every
 * call. Before each draw come the lens, the model-view matrix, the state and the mesh, in that order, and a
 * pipeline skips what is already in place. A draw that follows another with nothing set in between costs less.
 */
public interface Pipeline extends AutoCloseable {
    /** Returns whether it has {@link #drawInstances}. */
    boolean canInstance();

    /** Returns how a state's program draws instances, whose looks may differ or not, or null if it cannot. */
    @Nullable
    Adaptation adapt(State state, boolean looksDiffer);

    /** Returns whether it takes quads and polygons whole under a state that draws their edges or corners. */
    boolean outlinesPolygons(State state);

    /** Returns how it wants their indices. */
    Cutting cuttingOfOutlines();

    /** Returns whether drawables under a state look the same in one call as in a call each. */
    default boolean canShareCalls(State state) {
        return true;
    }

    /** Returns whether going from faces to lines, or to points if there are any, takes another program. */
    default boolean changesProgramWithPrimitives(State state, boolean points) {
        return false;
    }

    /** Returns its means of lighting pixels, or null if it lights only vertices. */
    default @Nullable PixelShading pixelShading() {
        return null;
    }

    Buffer createBuffer();

    /** Returns the layer with a texture's image, up to date, or null if that cannot be stacked. It needs instancing. */
    @Nullable
    Layer layerOf(Texture2D texture);

    /** Starts a frame on the framebuffer that is bound now. {@code view} is the top camera's. */
    void beginFrame(FrameStamp stamp, Matrix4dc view);

    /** Binds and clears what the stage draws on, and places its lights and clip planes. */
    void beginStage(RenderStage stage);

    /** Takes note of the stage's dynamic lights, for instances that bring indices into them. */
    void setDynamicLights(DriverLights lights);

    /** Puts an eye-space light in a number that the stage leaves free, or empties the number. It ignores modes. */
    void setLight(int number, @Nullable Light light);

    /** Sets the planes that a unit's eye-linear coordinates come from: the columns of a matrix, in eye space. */
    void setEyePlanes(int unit, Matrix4dc planes);

    /** Takes the projection and the viewport, which must not change before the stage ends. */
    void setLens(Viewpoint viewpoint);

    /** Sets the matrix to eye space. One that mirrors also swaps the sides of polygons, so outer faces stay outer. */
    void setModelView(Matrix4dc modelView);

    /** Swaps those sides once more, or ceases to. It comes before the state. */
    void setInsideOut(boolean value);

    default void setState(State state) {
        setState(state, null);
    }

    /** Does the same for instances that bring skins, with the stack that stands for the first texture, if any. */
    void setState(State state, Layer.@Nullable Stack stack);

    /** Comes after everything else that is set for the next draws, even if the mesh is the same as before. */
    void setMesh(Mesh mesh);

    void drawArrays(PrimitiveMode mode, int first, int count);

    void drawElements(PrimitiveMode mode, Ranges ranges);

    /** Draws instances by a range of commands. Several go to the driver through {@code stream}. */
    void drawInstances(PrimitiveMode mode, Commands commands, int from, int to, Buffer stream);

    /** Lets the driver start on what it has been given so far. */
    void flush();

    /** Applies what it has put off, and leaves no buffer bound, for code that calls the driver itself. */
    void handOver();

    /** Forgets what it believes the driver's state to be, after such code. */
    void forgetState();

    /** Finishes what the stage drew on, and binds the frame's framebuffer again. */
    void endStage(RenderStage stage);

    /** Comes once in a frame, after the stages of all its views. */
    void endFrame();

    /** Frees what was made for a node's own state set and, if it is a camera, for its attachments. */
    void release(Node node);

    /** Returns how many buffers, textures, programs and framebuffers it holds. */
    int objectCount();

    @Override
    void close();
}
