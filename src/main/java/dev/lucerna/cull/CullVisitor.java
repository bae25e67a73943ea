package dev.lucerna.cull;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Pool;
import dev.lucerna.internal.Prefetch;
import dev.lucerna.math.Frustum;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CenteredGroup;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.CullSettings;
import dev.lucerna.scene.CullStacks;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeVisitor;
import dev.lucerna.scene.PageListener;
import dev.lucerna.scene.Transform;
import dev.lucerna.scene.Viewpoint;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.Light;
import dev.lucerna.state.StateSet;
import dev.lucerna.text.Text;
import dev.lucerna.text.TextStates;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/**
 * Turns a camera's graph into {@link RenderStage}s. It traverses as OSG does, except that below any sizeable group it
 * keeps a recording and visits only the nodes that decide something in each frame.
 */
public final class CullVisitor extends NodeVisitor implements CullStacks {
    boolean retained = true;
    boolean shadowed;

    private final Recordings recordings;
    private final ChunkCuller culler = new ChunkCuller(this);
    private final Pool<Frustum> frustums = new Pool<>(Frustum::new, idle -> {});
    private final Pool<Space> spaces = new Pool<>(() -> new Space(frustums), idle -> {});
    private final Pool<Lens> lenses = new Pool<>(Lens::new, idle -> {});
    private final Pool<RenderStage> stages = new Pool<>(RenderStage::new, RenderStage::retire);
    private final GlobalState global;
    private final List<StatePath> outerStates = new ArrayList<>();
    private final List<Space> outerSpaces = new ArrayList<>();

    private final Guard guard = new Guard(culler);
    private final Prefetch prefetch = new Prefetch();
    private final Matrix4d world = new Matrix4d();
    private long stagesBegun;
    private long stagesAtLastFrame;

    /** Counts the nodes entered and the things pushed or popped. */
    long steps;

    private @Nullable Camera top;
    private @Nullable Node carrier;
    private @Nullable PageListener pages;

    /** Whether the traversal is below a node that is wholly in view. */
    boolean inView;

    /** Whether it is below a folded row, whose recording is about to take all this in. */
    private boolean unfolding;

    private RenderStage stage = new RenderStage();
    private Space space = new Space();
    private StatePath state;

    CullVisitor(Recordings recordings, GlobalState global) {
        super(TraversalMode.ACTIVE_CHILDREN);
        this.recordings = recordings;
        this.global = global;
        state = global.path;
    }

    /** Culls the children of a camera into a stage that draws on the target of {@code stageCamera}. */
    RenderStage cull(Camera camera, Camera stageCamera, CullSettings settings, @Nullable ShadowMap map) {
        Viewport viewport = camera.getViewport();
        if (viewport == null) {
            throw new IllegalStateException(camera + " has no viewport");
        }
        reset();
        top = camera;
        pages = map == null ? camera.getPageListener() : null;
        Lens lens = lenses.take();
        lens.projection.set(camera.getProjectionMatrix());
        lens.pixelRatio = camera.getPixelRatio();
        lens.begin(viewport, settings);
        if (map != null) {
            lens.lookThrough(map);
        }
        space = spaces.take().reset(lens);
        space.modelView.set(camera.getViewMatrix());
        state = global.path.through(camera.getStateSet());
        stage = stages.take();
        stage.begin(stagesBegun++, stageCamera, space, retained);
        global.placeLight(stage);
        enter(camera);
        try {
            traverseThrough(camera, lens);
        } finally {
            leave();
        }
        stage.finish();
        stage.passOnPlacements();
        return stage;
    }

    /** Ends a frame. If it had nothing to cull, the stages of earlier ones are let go. */
    void endFrame() {
        if (stagesBegun == stagesAtLastFrame) {
            reset();
        }
        stagesAtLastFrame = stagesBegun;
    }

    /** Resetting once is not enough, since pools keep what has just been in use. */
    void forgetStages() {
        reset();
        reset();
    }

    @Override
    public Viewpoint getViewpoint() {
        return space;
    }

    @Override
    public void pushStateSet(@Nullable StateSet stateSet) {
        steps++;
        outerStates.add(state);
        state = state.through(stateSet);
    }

    @Override
    public void popStateSet() {
        steps++;
        state = outerStates.remove(outerStates.size() - 1);
    }

    @Override
    public void pushModelViewMatrix(Matrix4dc modelView) {
        inView = false;
        steps++;
        outerSpaces.add(space);
        space = spaces.take().reset(space.lens());
        space.modelView.set(modelView);
    }

    @Override
    public void popModelViewMatrix() {
        steps++;
        space = outerSpaces.remove(outerSpaces.size() - 1);
    }

    @Override
    public void apply(Node node) {
        if (!culls(node)) {
            traverseWithState(node);
        }
    }

    @Override
    public void apply(Drawable drawable) {
        if (drawable instanceof Text text) {
            pushStateSet(TextStates.beneath(text));
            traverseWithState(text);
            popStateSet();
        } else {
            traverseWithState(drawable);
        }
    }

    @Override
    public void apply(Transform transform) {
        ShadowMap map = space.lens().shadowMap;
        if (culls(transform) || (map != null && map.belongsTo(transform))) {
            return;
        }
        Space outer = space;
        Space inner = spaces.take().reset(outer.lens());
        transform.computeLocalToWorldMatrix(inner.modelView.set(outer.modelView), this);
        space = inner;
        if (map == null && transform instanceof DynamicLight light) {
            stage.lightList.add(light, state.zone, inner.modelView);
        }
        traverseWithState(transform);
        space = outer;
    }

    @Override
    public void apply(LightSource source) {
        Light light = source.getLight();
        stage.lights().place(light.getLightNum(), light, source.getReferenceFrame(), space.modelView);
        traverseWithState(source);
    }

    @Override
    public void apply(ClipNode node) {
        for (int i = 0; i < node.getClipPlanes().size(); i++) {
            ClipPlane plane = node.getClipPlanes().get(i);
            stage.clipPlanes().place(plane.getClipPlaneNum(), plane, node.getReferenceFrame(), space.modelView);
        }
        traverseWithState(node);
    }

    @Override
    public void apply(Camera camera) {
        if (space.lens().shadowMap != null) {
            return;
        }
        steps++;
        Space outerSpace = space;
        StatePath outerState = state;
        RenderStage outerStage = stage;
        int outerMask = getTraversalMask();
        inView = false;
        space = spaces.take().setNested(camera, outerSpace, lenses.take());
        state = state.through(shadowed ? GlobalState.UNSHADOWED : null).through(camera.getStateSet());
        if (camera.getRenderOrder() == Camera.RenderOrder.NESTED_RENDER) {
            traverseThrough(camera, space.lens());
        } else {
            state = state.insideStage();
            stage = stages.take();
            stage.begin(stagesBegun++, camera, space, retained);
            stage.nestIn(outerStage, outerSpace.modelView);
            traverseThrough(camera, space.lens());
            stage.finish();
        }
        setTraversalMask(outerMask);
        stage = outerStage;
        state = outerState;
        space = outerSpace;
    }

    @Override
    protected void descend(Node node) {
        if (node instanceof Drawable drawable) {
            if (!guard.take(drawable, this, space, stage)
                    && (space.lens().shadowMap == null || drawable instanceof Geometry)
                    && space.admit(drawable, inView)) {
                stage.add(state, space, drawable);
            }
        } else if (node instanceof Billboard billboard) {
            turnChildren(billboard);
        } else {
            if (node instanceof CenteredGroup centered) {
                // A given bound need not hold the children.
                inView &= centered.getRadius() < 0;
                if (pages != null) {
                    pages.visited(centered, space);
                }
            }
            node.traverse(this);
        }
    }

    @Override
    protected void visitChildren(Group group) {
        if (guard.take(group, this, space, stage)) {
            return;
        }
        // Recordings know one mask, so an override, which only a callback can have set, goes without.
        int mask = getTraversalMask();
        boolean wanted = retained
                && getNodeMaskOverride() == 0
                && !space.sortsByOrigin
                && !unfolding
                && (group == top || Recordings.isWorthRecording(group, mask));
        Recording recording = wanted ? recordings.find(group, state, mask, space) : null;
        if (recording == null) {
            super.visitChildren(group);
        } else {
            culler.cull(recording, space, stage);
        }
    }

    /**
     * Visits the nodes of live rows as if the traversal had come down to each. The words have a bit for each entry from
     * {@code first} on: whether to visit it, and whether it is known to be wholly in view.
     */
    void visitLive(Chunk chunk, int first, int visited, int whollyInView) {
        Space outerSpace = space;
        StatePath outerState = state;
        boolean outerInView = inView;
        Row parent = null;
        int entered = 0;
        prefetch.keep(chunk.entries.prefetchLive(first, visited));
        try {
            for (int rest = visited; rest != 0; rest &= rest - 1) {
                int entry = first + Integer.numberOfTrailingZeros(rest);
                Row row = chunk.entries.row(entry);
                if (row.parent != parent) {
                    parent = row.parent;
                    leave(entered);
                    entered = enterAncestors(row);
                    state = requireNonNull(parent).state;
                    space = parent.frame == null
                            ? outerSpace
                            : spaces.take().setInside(outerSpace, chunk.outerMatrix(entry, world));
                }
                if (chunk.entries.isTurned(entry)) {
                    chunk.modelView(chunk.entries.slots[entry], outerSpace, enterTurned(outerSpace));
                }
                if (row.guarded || row.isOnProbation()) {
                    guard.begin(chunk, entry, outerSpace, steps);
                }
                carrier = row.kind == RowKind.CARRIER ? row.node : null;
                inView = (whollyInView & Integer.lowestOneBit(rest)) != 0;
                unfolding = row.kind == RowKind.FOLDED;
                if (unfolding) {
                    row.recording.reconsider(row);
                }
                row.node.accept(this);
                guard.end();
                if (row.guarded && row.has(Agenda.MEASURE)) {
                    // A callback may have written to the mesh after its slot was taken.
                    chunk.outdateShape(entry);
                }
            }
        } finally {
            leave(entered);
        }
        inView = outerInView;
        unfolding = false;
        state = outerState;
        space = outerSpace;
    }

    /** Tells the pager of a node whose parent has a space, as if the traversal had come down to it. */
    void visitFiles(CenteredGroup node, Space around) {
        if (pages != null && !around.culls(node)) {
            pages.visited(node, around);
        }
    }

    private void leave(int levels) {
        for (int i = 0; i < levels; i++) {
            leave();
        }
    }

    private boolean culls(Node node) {
        // A carrier's chunks are tested instead of its bound, which each move would make us work out again.
        return (inView || node == carrier) ? space.isTooSmall(node) : space.culls(node);
    }

    private int enterAncestors(Row row) {
        Row parent = requireNonNull(row.parent);
        if (parent.parent == null) {
            return 0;
        }
        int entered = enterAncestors(parent);
        enter(parent.node);
        return entered + 1;
    }

    private void traverseWithState(Node node) {
        steps++;
        StatePath outer = state;
        StatePath inner = outer.into(node);
        if (inner == outer) {
            traverse(node, node.getCullCallbacks());
            return;
        }
        state = inner;
        traverse(node, node.getCullCallbacks());
        state = outer;
    }

    private void traverseThrough(Camera camera, Lens lens) {
        setTraversalMask(lens.settings.getCullMask());
        traverse(camera, camera.getCullCallbacks());
        lens.fitNearAndFar();
    }

    private void turnChildren(Billboard billboard) {
        Space outer = space;
        for (int i = 0; i < billboard.getNumChildren(); i++) {
            billboard.computeMatrix(enterTurned(outer).set(outer.modelView), outer.getEyeLocal(), i);
            billboard.getChild(i).accept(this);
        }
        space = outer;
    }

    /** Enters the space of a billboard's child, and returns its matrix to be set. */
    private Matrix4d enterTurned(Space outer) {
        space = spaces.take().reset(outer.lens());
        space.sortsByOrigin = true;
        return space.modelView;
    }

    /** Forgets the last frame, however it ended. */
    private void reset() {
        culler.reset();
        guard.clear();
        spaces.reset();
        frustums.reset();
        lenses.reset();
        stages.reset();
        outerStates.clear();
        outerSpaces.clear();
        top = null;
        pages = null;
        carrier = null;
        inView = false;
        unfolding = false;
    }
}
