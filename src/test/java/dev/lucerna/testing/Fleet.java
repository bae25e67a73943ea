package dev.lucerna.testing;

import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.scene.Switch;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Face;
import dev.lucerna.state.Material;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Seeded vehicles of parts, levels, switches and billboards that keep moving, and seeded edits of them. */
public final class Fleet {
    /** How far from the origin they start. */
    public static final double REACH = 40;

    private final Dice dice;
    private final Group root = new Group();
    private final MatrixTransform convoy = new MatrixTransform();
    private final List<MatrixTransform> driven = new ArrayList<>();
    private final List<Node> visited = new ArrayList<>();
    private final List<Geometry> meshes;
    private final List<StateSet> looks;

    public Fleet(long seed, int count) {
        dice = new Dice(seed);
        meshes = Stream.generate(() -> Shapes.box(dice.nextDouble(0.8, 1.6)))
                .limit(count)
                .toList();
        looks = Stream.generate(this::look).limit(4).toList();
        looks.get(0).setRenderBin(RenderBinDetails.TRANSPARENT);
        root.addChild(convoy);
        Node shared = model(1);
        for (int i = 0; i < count; i++) {
            (i % 20 == 0 ? convoy : root).addChild(vehicle(i % 7 == 0 ? shared : model(dice.nextInt(4))));
        }
    }

    public Group root() {
        return root;
    }

    /** Returns the nodes whose cull callbacks have run since the last call. */
    public List<Node> takeVisited() {
        List<Node> taken = List.copyOf(visited);
        visited.clear();
        return taken;
    }

    /** Moves the vehicles that have no animation: most a little, and now and then one far or into a mirror. */
    public void drive() {
        for (MatrixTransform vehicle : driven) {
            var next = new Matrix4d(vehicle.getMatrix()).translate(0.2, 0, 0).rotateZ(0.03);
            vehicle.setMatrix(dice.nextInt(100) == 0 ? matrix(REACH) : next);
        }
    }

    public void edit() {
        MatrixTransform transform = dice.pick(root.findAll(MatrixTransform.class));
        LOD lod = dice.pick(root.findAll(LOD.class));
        Geometry mesh = dice.pick(meshes);
        switch (dice.nextInt(13)) {
            case 0 -> lod.setRange(0, 0, dice.nextDouble(100));
            case 1 -> lod.setCenter(dice.vector(20));
            case 2 -> transform.addChild(Scenes.at(0, 0, dice.nextDouble(3, 9), part()));
            case 3 -> transform.setMatrix(matrix(9));
            case 4 -> transform.setNodeMask(transform == convoy ? ~0 : ~transform.getNodeMask());
            case 5 -> transform.setStateSet(dice.pick(looks));
            case 6 -> mesh.getVertexArray().set(0, dice.vector(6));
            case 7 -> dice.pick(root.findAll(Billboard.class)).setPosition(0, dice.vector(8));
            case 8 -> root.removeChildren(dice.nextInt(1, root.getNumChildren()), 1);
            case 9 -> root.insertChild(dice.nextInt(1, root.getNumChildren()), vehicle(model(2)));
            case 10 -> convoy.setMatrix(matrix(5));
            case 11 -> watch(dice.pick(root.findAll(Group.class)));
            default -> root.findAll(Switch.class).forEach(lamp -> lamp.setSingleChildOn(dice.nextInt(2)));
        }
    }

    private Node vehicle(Node model) {
        var vehicle = new MatrixTransform(matrix(REACH), model);
        Group mover = vehicle;
        if (dice.nextBoolean()) {
            driven.add(vehicle);
        } else {
            mover = new PositionAttitudeTransform();
            mover.addChild(model);
            mover.addUpdateCallback(new AnimationPathCallback(dice.vector(4), dice.vector(1), 1));
            vehicle.setChild(0, mover);
        }
        if (dice.nextInt(4) == 0) {
            watch(mover);
        }
        return vehicle;
    }

    private void watch(Node watched) {
        boolean goesOn = dice.nextInt(9) > 0;
        watched.addCullCallback((node, visitor) -> {
            visited.add(node);
            if (goesOn) {
                visitor.traverse(node);
            }
        });
    }

    private Node model(int depth) {
        return switch (depth == 0 ? 0 : dice.nextInt(6)) {
            case 0 -> dice.nextBoolean() ? part() : new MatrixTransform(matrix(1), part());
            case 1, 2 -> levels(model(depth - 1), kit(depth));
            case 3 -> lamp(model(depth - 1), part());
            case 4 -> sign();
            default -> kit(depth);
        };
    }

    private Node kit(int depth) {
        var kit = new MatrixTransform(matrix(1));
        IntStream.range(0, dice.nextInt(1, 6)).forEach(i -> kit.addChild(model(depth - 1)));
        return kit;
    }

    private Node levels(Node near, Node far) {
        var lod = new LOD();
        double range = dice.nextDouble(30, 90);
        lod.addChild(near, 0, range);
        lod.addChild(far, range, 1e4);
        lod.setRangeMode(dice.nextInt(5) == 0 ? LOD.RangeMode.PIXEL_SIZE_ON_SCREEN : lod.getRangeMode());
        return lod;
    }

    private static Node lamp(Node on, Node off) {
        var lamp = new Switch();
        lamp.addChild(on, true);
        lamp.addChild(off, false);
        return lamp;
    }

    private Node sign() {
        var sign = new Billboard();
        sign.addDrawable(dice.pick(meshes), dice.vector(2));
        sign.setStateSet(dice.pick(looks));
        return sign;
    }

    private Node part() {
        var geode = new Geode(dice.pick(meshes));
        geode.setStateSet(dice.pick(looks));
        return geode;
    }

    private StateSet look() {
        var material = new Material();
        material.setDiffuse(Face.FRONT_AND_BACK, Scenes.color(dice.nextInt(Scenes.WHITE)));
        return Scenes.with(new Group(), material).getStateSet();
    }

    private Matrix4d matrix(double reach) {
        var scale = new Vector3d(dice.nextDouble(0.7, 1.3));
        scale.x *= dice.nextInt(5) == 0 ? -1 : 1;
        scale.y *= dice.nextInt(5) == 0 ? 1.3 : 1;
        return new Matrix4d()
                .translation(dice.vector(reach))
                .rotateXYZ(dice.vector(Math.PI))
                .scale(scale);
    }
}
