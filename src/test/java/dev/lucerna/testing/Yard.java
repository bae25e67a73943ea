package dev.lucerna.testing;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.with;

import dev.lucerna.scene.CullStacks;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Texture2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * A seeded heap of squares that mostly have state sets of their own, many of which overlap in one plane. Its edits
 * are those that make such sets alike or unlike, shared or private.
 */
public final class Yard {
    private static final List<Integer> COLORS = List.of(RED, GREEN, BLUE, WHITE);

    private final List<Texture2D> textures = Scenes.unlikeTextures(0xFFFFFF, 0x8080FF, 0xFF8080);
    private final Dice dice;
    private final Group parts = new Group();
    private final Group root = new Group(parts);
    private final List<StateSet> sets = new ArrayList<>();
    private final Deque<Runnable> undoings = new ArrayDeque<>();
    private final int textureCount;
    private final boolean ownMaterials;

    public Yard(long seed, int count) {
        dice = new Dice(seed);
        textureCount = seed % 3 == 0 ? 1 : textures.size();
        ownMaterials = seed % 2 == 0;
        for (int i = 0; i < count; i++) {
            parts.addChild(part());
        }
    }

    public Group root() {
        return root;
    }

    /** Gives most parts a cull callback. One in some number does more than decide whether to go on. */
    public Yard watched(int partsPerMeddler) {
        for (Node part : parts.getChildren()) {
            if (dice.nextInt(partsPerMeddler) == 0) {
                part.addCullCallback(meddler());
            } else if (dice.nextInt(10) == 0) {
                part.addCullCallback((node, visitor) -> {});
            } else if (dice.nextInt(10) > 0) {
                part.addCullCallback((node, visitor) -> visitor.traverse(node));
            }
        }
        return this;
    }

    /** Takes back the edits that would keep all parts apart for good, and makes another. */
    public void edit() {
        while (!undoings.isEmpty()) {
            undoings.pop().run();
        }
        StateSet set = dice.pick(sets);
        var part = (MatrixTransform) dice.pick(parts.getChildren());
        switch (dice.nextInt(15)) {
            case 0 -> part.setMatrix(place());
            case 1 -> parts.insertChild(dice.nextInt(parts.getNumChildren()), part());
            case 2 -> parts.removeChild(part);
            case 3 -> set.setTextureAttributeAndModes(0, dice.pick(textures));
            case 4 -> set.setAttribute(material());
            case 5 -> editAttribute(set);
            case 6 -> set.setRenderBin(dice.pick(List.of(RenderBinDetails.OPAQUE, RenderBinDetails.TRANSPARENT)));
            case 7 -> part.setStateSet(set);
            case 8 -> addForNow(at(0.5, 0.25, 0, parts));
            case 9 -> addForNow(visited(set));
            case 10 -> switchForNow(dice.pick(List.of(Mode.DEPTH_TEST, Mode.LIGHTING)));
            case 11 -> addForNow(editing(set));
            case 12 -> with(parts, twoSided(dice.nextBoolean()));
            case 13 -> parts.insertChild(dice.nextInt(parts.getNumChildren()), at(0, 0, 0, visited(set)));
            default -> part.setNodeMask(~part.getNodeMask());
        }
    }

    private MatrixTransform part() {
        var part = new MatrixTransform(place(), square());
        int kind = dice.nextInt(120);
        if (kind < 6) {
            return part;
        }
        if (kind == 6 && !sets.isEmpty()) {
            part.setStateSet(dice.pick(sets));
            return part;
        }
        with(part, textures.get(dice.nextInt(textureCount)), new Depth());
        if (ownMaterials) {
            with(part, material());
        }
        if (kind < 10) {
            Scenes.inBin(with(part, new BlendFunc()), RenderBinDetails.TRANSPARENT);
        } else if (kind < 20) {
            part.addChild(at(0.125, 0.125, 0, square()));
        }
        sets.add(part.getStateSet());
        return part;
    }

    /** Corners stay a little off the grid of a {@link Rig}'s pixels, and depths on one of their own. */
    private Matrix4d place() {
        Vector3d steps = dice.vector(88).round();
        var place = new Matrix4d().translation((steps.x + 0.2) / 16, (steps.y + 0.2) / 16, dice.nextInt(3));
        return dice.nextInt(8) == 0 ? place.scale(1, -1, -1) : place;
    }

    private Geometry square() {
        return dice.nextInt(8) == 0 ? Scenes.square(0.25) : Scenes.square(0.25, dice.pick(COLORS));
    }

    private Material material() {
        var material = new Material(color(dice.pick(COLORS)));
        if (dice.nextInt(8) == 0) {
            material.setDiffuse(Face.BACK, color(dice.pick(COLORS)));
        }
        return material;
    }

    private void editAttribute(StateSet set) {
        if (dice.nextBoolean() && set.getAttribute(StateAttribute.Type.MATERIAL) instanceof Material material) {
            material.setDiffuse(Face.FRONT_AND_BACK, color(dice.pick(COLORS)));
            material.setColorMode(dice.pick(List.of(Material.ColorMode.OFF, Material.ColorMode.DIFFUSE)));
        } else if (set.getAttribute(StateAttribute.Type.DEPTH) instanceof Depth depth) {
            depth.setFunction(Comparison.ALWAYS);
        }
    }

    /** Returns a part that is met afresh in each frame, and has the state path of another. */
    private Node visited(StateSet set) {
        var part = new MatrixTransform(place(), square(), square());
        part.setStateSet(set);
        var holder = new Group(part, new Group());
        holder.addCullCallback((node, visitor) -> visitor.traverse(node));
        holder.setStateSet(parts.getStateSet());
        return holder;
    }

    private NodeCallback meddler() {
        Node extra = dice.nextBoolean()
                ? visited(dice.pick(sets))
                : new Yard(dice.nextInt(99), 60).watched(Integer.MAX_VALUE).root();
        StateSet pushed = dice.pick(sets);
        return dice.pick(List.<NodeCallback>of(
                (node, visitor) -> {
                    visitor.traverse(node);
                    visitor.traverse(node);
                },
                (node, visitor) -> {
                    ((CullStacks) visitor).pushStateSet(pushed);
                    visitor.traverse(node);
                    ((CullStacks) visitor).popStateSet();
                },
                (node, visitor) -> {
                    visitor.traverse(node);
                    ((CullStacks) visitor)
                            .pushModelViewMatrix(visitor.getViewpoint().getModelViewMatrix());
                    extra.accept(visitor);
                    ((CullStacks) visitor).popModelViewMatrix();
                }));
    }

    private Node editing(StateSet set) {
        Texture2D texture = dice.pick(textures);
        var editor = new Group(square(), square());
        editor.addCullCallback((node, visitor) -> set.setTextureAttributeAndModes(0, texture));
        return editor;
    }

    private void addForNow(Node node) {
        root.insertChild(dice.nextInt(2), node);
        undoings.push(() -> root.removeChild(node));
    }

    private void switchForNow(Mode mode) {
        root.getOrCreateStateSet().setMode(mode, StateValue.OVERRIDE);
        undoings.push(() -> root.getOrCreateStateSet().setMode(mode, StateValue.INHERIT));
    }

    private static LightModel twoSided(boolean on) {
        var model = new LightModel();
        model.setTwoSided(on);
        return model;
    }
}
