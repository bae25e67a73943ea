package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.scene.Viewpoint;
import dev.lucerna.state.State;
import dev.lucerna.text.GlyphQuads;
import dev.lucerna.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Gathers neighbouring texts into one call, if they have the same projection and their states draw text alike. */
final class TextDrawer implements Gatherer {
    private static final Matrix4dc EYE_SPACE = new Matrix4d();
    private static final int[] CORNERS_OF_QUAD = {0, 1, 2, 0, 2, 3};

    private final Pipeline pipeline;
    private final FrameCounts statistics;
    private final Ranges range = new Ranges();

    /** For each state that texts have, the one that they are drawn with. */
    private final Map<State, State> textured = new WeakHashMap<>();

    /** Made for the first text, so that scenes without any pay nothing. */
    private @Nullable Storage storage;

    private State state = State.EMPTY;
    private @Nullable Viewpoint lens;

    private record Storage(GlyphQuads quads, Buffer vertices, Buffer indices, Mesh mesh) {}

    TextDrawer(Pipeline pipeline, FrameCounts statistics) {
        this.pipeline = pipeline;
        this.statistics = statistics;
    }

    void beginFrame() {
        state = State.EMPTY;
        lens = null;
        if (storage != null) {
            storage.quads.beginFrame();
        }
    }

    void add(Text text, Viewpoint viewpoint, State textState) {
        if (storage == null) {
            storage = createStorage();
        }
        State wanted = textured.get(textState);
        if (wanted == null) {
            wanted = storage.quads.textured(textState);
            textured.put(textState, wanted);
        }
        if (lens == null
                || viewpoint.getProjectionMatrix() != lens.getProjectionMatrix()
                || !wanted.equalsApartFromLook(state)) {
            flush();
            state = wanted;
            lens = viewpoint;
        }
        storage.quads.add(text, viewpoint);
    }

    @Override
    public void flush() {
        if (storage == null || storage.quads.count() == 0) {
            return;
        }
        GlyphQuads quads = storage.quads;
        int numbers = quads.count() * 4 * GlyphQuads.STRIDE;
        storage.vertices.allocate(numbers);
        storage.vertices.write(0, quads.vertices(), 0, numbers);
        if (quads.updateTexture()) {
            // A pipeline otherwise looks for new texels only once in a stage.
            pipeline.forgetState();
        }
        pipeline.setLens(requireNonNull(lens));
        pipeline.setModelView(EYE_SPACE);
        pipeline.setState(state);
        pipeline.setMesh(storage.mesh);
        range.clear();
        range.add(0, quads.count() * CORNERS_OF_QUAD.length);
        pipeline.drawElements(PrimitiveMode.TRIANGLES, range);
        statistics.drawCalls++;
        statistics.triangles += 2L * quads.count();
        quads.clear();
    }

    void close() {
        if (storage != null) {
            storage.vertices.close();
            storage.indices.close();
            storage = null;
        }
        textured.clear();
    }

    private Storage createStorage() {
        Buffer vertices = pipeline.createBuffer();
        Buffer indices = pipeline.createBuffer();
        var numbers = new int[GlyphQuads.MOST_QUADS * CORNERS_OF_QUAD.length];
        Arrays.setAll(numbers, i -> i / CORNERS_OF_QUAD.length * 4 + CORNERS_OF_QUAD[i % CORNERS_OF_QUAD.length]);
        indices.allocate(numbers.length);
        indices.write(0, numbers, numbers.length);
        List<Mesh.Source> sources = List.of(
                new Mesh.Source(VertexAttribute.POSITION, vertices, 3, GlyphQuads.STRIDE, 0),
                new Mesh.Source(VertexAttribute.texCoord(0), vertices, 2, GlyphQuads.STRIDE, 3),
                new Mesh.Source(VertexAttribute.COLOR, vertices, 4, GlyphQuads.STRIDE, 5));
        return new Storage(
                new GlyphQuads(this::flush),
                vertices,
                indices,
                new Mesh(sources, List.of(), indices, Mesh.Instancing.NONE));
    }
}
