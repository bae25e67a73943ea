package dev.lucerna.testing;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.ProxyNode;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.Switch;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.ClipPlane;
import dev.lucerna.state.Light;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** A seeded graph of every kind of node, and seeded edits of it. No two surfaces in it coincide. */
public final class RandomGraph {
    private static final int MOST_PATHS = 6000;

    private final Dice random;
    private final RandomState state;
    private final Group root = new Group();

    /** A group takes only later ones as children, which rules out cycles. */
    private final List<Group> groups = new ArrayList<>(List.of(root));

    private final List<MatrixTransform> placements = new ArrayList<>();
    private final List<Geometry> geometries = new ArrayList<>();
    private final List<LOD> levels = new ArrayList<>();
    private final List<Billboard> billboards = new ArrayList<>();
    private final List<StateSet> stateSets = new ArrayList<>();

    private final List<Camera.RenderOrder> renderOrders;

    public RandomGraph(long seed, int leaves) {
        this(seed, leaves, List.of(Camera.RenderOrder.values()));
    }

    /** A graph whose cameras have only some render orders. */
    public RandomGraph(long seed, int leaves, List<Camera.RenderOrder> renderOrders) {
        this.renderOrders = renderOrders;
        random = new Dice(seed);
        state = new RandomState(random);
        for (int i = 0; i < 6; i++) {
            stateSets.add(new StateSet());
            state.edit(stateSets.get(i));
        }
        for (int i = 0; i < 12; i++) {
            addGroup();
        }
        for (int i = 0; i < leaves; i++) {
            attach(leaf(), random.nextBoolean() ? root : random.pick(groups));
        }
    }

    public Group root() {
        return root;
    }

    /** Returns a point to look from: sometimes far outside the graph, sometimes within it. */
    public Vector3d eye() {
        return random.vector(1).normalize(random.nextDouble(8, 70));
    }

    public void edit() {
        MatrixTransform placement = random.pick(placements);
        Group group = random.pick(groups);
        switch (random.nextInt(17)) {
            case 0, 1 -> placement.setMatrix(matrix());
            case 2 -> random.pick(groups.subList(1, groups.size())).getParents().forEach(this::move);
            case 3 -> attach(leaf(), group);
            case 4 -> addGroup();
            case 5 -> share(group);
            case 6 -> reparent(placement, group);
            case 7 -> removeSome(group);
            case 8 -> placement.setNodeMask(placement.getNodeMask() == 0 ? ~0 : 0);
            case 9 ->
                (random.nextBoolean() ? placement : group)
                        .setStateSet(random.nextBoolean() ? null : random.pick(stateSets));
            case 10 -> state.edit(random.pick(stateSets));
            case 11 -> reshape(random.pick(geometries));
            case 12 -> changeRole(group, placement);
            case 13 -> editLevels();
            case 14 -> placements.subList(0, placements.size() / 4).forEach(each -> each.setMatrix(matrix()));
            case 15 -> billboards.forEach(this::editBillboard);
            default -> IntStream.range(0, random.nextInt(8) == 0 ? 150 : 3).forEach(i -> attach(leaf(), group));
        }
    }

    private void move(Group group) {
        if (group instanceof MatrixTransform transform) {
            transform.setMatrix(matrix());
        }
    }

    private void addGroup() {
        Group group = switch (random.nextInt(13)) {
            case 0 -> new Switch();
            case 1 -> new Sequence();
            case 2 -> light();
            case 3 -> clip();
            case 4 -> new PositionAttitudeTransform();
            case 5 -> facing();
            case 6 -> camera();
            case 7 -> new ProxyNode();
            default -> new Group();
        };
        group.setStateSet(random.nextInt(3) == 0 ? random.pick(stateSets) : group.getStateSet());
        attach(group, random.pick(groups));
        groups.add(group);
    }

    private LightSource light() {
        var light = new Light(random.nextInt(3));
        light.setDiffuse(state.color());
        light.setPosition(new Vector4d(random.vector(9), random.nextInt(2)));
        var source = new LightSource(light);
        source.setStateSetModes(random.pick(stateSets), StateValue.ON);
        return source;
    }

    private AutoTransform facing() {
        var transform = new AutoTransform();
        transform.setAutoRotateMode(random.pick(List.of(AutoTransform.AutoRotateMode.values())));
        return transform;
    }

    private Camera camera() {
        var camera = new Camera();
        camera.setRenderOrder(random.pick(renderOrders));
        camera.setClearMask(Set.of(Camera.Buffer.DEPTH));
        return camera;
    }

    private ClipNode clip() {
        var node = new ClipNode();
        node.addClipPlane(new ClipPlane(0, new Vector4d(random.vector(1), 1)));
        return node;
    }

    private Node leaf() {
        Geometry geometry = geometries.isEmpty() || random.nextBoolean() ? geometry() : random.pick(geometries);
        Geode geode = random.nextInt(25) == 0 ? billboard() : new Geode();
        geode.addDrawable(geometry);
        geode.setStateSet(random.nextBoolean() ? random.pick(stateSets) : null);
        if (random.nextInt(12) > 0) {
            return geode;
        }
        var lod = new LOD();
        lod.addChild(geode, 0, 30);
        var placement = new MatrixTransform(matrix(), random.nextInt(4) == 0 ? leaf() : geometry());
        lod.addChild(placement, 30, 200);
        placements.add(placement);
        levels.add(lod);
        return lod;
    }

    private Billboard billboard() {
        billboards.add(new Billboard());
        editBillboard(billboards.get(billboards.size() - 1));
        return billboards.get(billboards.size() - 1);
    }

    private void editBillboard(Billboard billboard) {
        int count = billboard.getNumChildren();
        Node child = count == 0 ? geometry() : billboard.getChild(random.nextInt(count));
        switch (random.nextInt(10)) {
            case 0 -> billboard.setMode(random.pick(List.of(Billboard.Mode.values())));
            case 1 -> billboard.setAxis(random.vector(1));
            case 2 -> billboard.setNormal(random.vector(1));
            case 3 -> billboard.setPosition(0, random.vector(5));
            case 4 -> billboard.removeChildren(0, Math.min(1, count));
            case 5 -> child.addCullCallback((node, visitor) -> visitor.traverse(node));
            case 6 -> billboard.insertChild(0, new MatrixTransform(matrix(), geometry()));
            default ->
                IntStream.range(0, 3).forEach(i -> billboard.addDrawable(random.pick(geometries), random.vector(5)));
        }
    }

    private void editLevels() {
        LOD lod = levels.isEmpty() ? new LOD() : random.pick(levels);
        switch (random.nextInt(5)) {
            case 0 -> lod.setRange(0, random.nextDouble(20), random.nextDouble(20, 60));
            case 1 -> lod.setCenter(random.vector(20));
            case 2 -> lod.removeChildren(0, Math.min(1, lod.getNumChildren()));
            case 3 -> lod.setRangeMode(random.pick(List.of(LOD.RangeMode.values())));
            default -> lod.addChild(new MatrixTransform(matrix(), geometry()), 20, 50);
        }
    }

    private Geometry geometry() {
        Geometry geometry = random.nextInt(12) == 0 ? Shapes.torus(0.6, 0.2) : Shapes.box(random.nextDouble(0.5, 1.5));
        if (random.nextInt(4) == 0) {
            var zigzag = new Vec3Array();
            IntStream.range(0, 4).forEach(i -> zigzag.add(random.vector(1)));
            geometry =
                    new Geometry(PrimitiveMode.values()[random.nextInt(PrimitiveMode.POLYGON.ordinal() + 1)], zigzag);
        }
        recolor(geometry);
        geometries.add(geometry);
        return geometry;
    }

    private void recolor(Geometry geometry) {
        var colors = new Vec4Array();
        IntStream.range(0, geometry.getVertexArray().size()).forEach(i -> colors.add(state.color()));
        geometry.setColorArray(random.nextInt(3) == 0 ? null : colors, random.pick(List.of(Binding.values())));
    }

    private void reshape(Geometry geometry) {
        Vec3Array vertices = geometry.getVertexArray();
        switch (random.nextInt(4)) {
            case 0 -> recolor(geometry);
            case 1 -> geometry.setPrimitiveSets(List.of(PrimitiveSet.drawArrays(PrimitiveMode.TRIANGLES, 1, 3)));
            case 2 -> Optional.ofNullable(geometry.getColorArray()).ifPresent(colors -> colors.set(0, state.color()));
            default -> vertices.set(random.nextInt(vertices.size()), random.vector(2));
        }
    }

    private void changeRole(Group group, MatrixTransform placement) {
        if (group instanceof Switch choice && choice.getNumChildren() > 0) {
            int index = random.nextInt(choice.getNumChildren());
            choice.setValue(index, !choice.getValue(index));
        } else if (group instanceof Sequence sequence && sequence.getNumChildren() > 0) {
            sequence.setValue(random.nextInt(sequence.getNumChildren()));
        } else if (!group.getCullCallbacks().isEmpty()) {
            group.removeCullCallback(group.getCullCallbacks().get(0));
        } else if (random.nextBoolean()) {
            group.addCullCallback((node, visitor) -> visitor.traverse(node));
        } else {
            placement.getChild(0).setCullingActive(!placement.getChild(0).isCullingActive());
        }
    }

    private void share(Group parent) {
        Group shared = random.pick(groups);
        if (groups.indexOf(shared) > groups.indexOf(parent)
                && paths(root) + parent.getParentalNodePaths().size() * paths(shared) < MOST_PATHS) {
            attach(shared, parent);
        }
    }

    private void reparent(MatrixTransform placement, Group parent) {
        if (!groups.contains(placement.getChild(0))) {
            placement.getParents().forEach(old -> old.removeChild(placement));
            parent.insertChild(random.nextInt(parent.getNumChildren() + 1), placement);
        }
    }

    private void removeSome(Group group) {
        int count = Math.min(group.getNumChildren() / 2, random.nextInt(8) == 0 ? 100 : 1);
        group.removeChildren(random.nextInt(group.getNumChildren() - count + 1), count);
    }

    private void attach(Node node, Group parent) {
        var placement = new MatrixTransform(matrix(), node);
        placements.add(placement);
        parent.insertChild(random.nextInt(parent.getNumChildren() + 1), placement);
    }

    private Matrix4d matrix() {
        Vector3d angles = random.vector(Math.PI);
        double mirror = random.nextInt(6) == 0 ? -1 : 1;
        var scale = new Vector3d(random.nextDouble(0.6, 1.3));
        if (random.nextInt(3) == 0) {
            scale.set(random.nextDouble(0.6, 1.3), scale.y, 1);
        }
        return new Matrix4d()
                .translation(random.vector(8))
                .rotateXYZ(angles.x, angles.y, angles.z)
                .scale(scale.mul(mirror, 1, 1));
    }

    private static int paths(Node node) {
        return node instanceof Group group
                ? group.getChildren().stream().mapToInt(RandomGraph::paths).sum()
                : 1;
    }
}
