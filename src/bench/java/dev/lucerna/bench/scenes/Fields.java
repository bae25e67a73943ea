package dev.lucerna.bench.scenes;

import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Sequence;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Face;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.TexMat;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Squares of small objects about the origin, 3 units apart, in blocks of a hundred. */
public final class Fields {
    private static final int BLOCK = 100;
    private static final int BLOCK_SIDE = 10;
    private static final double SPACING = 3;
    private static final int MATERIALS = 16;
    private static final int MESHES = 64;

    private final Parts parts = new Parts();
    private final Group root = parts.litRoot();
    private List<StateSet> looks = Parts.several(MATERIALS, () -> parts.look(1));
    private boolean flat;
    private boolean textured;
    private double movingShare;
    private double spacing = SPACING;

    private Fields() {}

    /** Placements of 64 meshes with 16 materials, under a transform for each block. */
    public static Group shared(int count, double movingShare) {
        var field = new Fields();
        field.movingShare = movingShare;
        return field.filled(count, field.stock());
    }

    /** The same placements, all children of the root. */
    public static Group flat(int count, double movingShare) {
        var field = new Fields();
        field.flat = true;
        field.movingShare = movingShare;
        return field.filled(count, field.stock());
    }

    /** A flat field with no lights of its own. */
    static Group unlit(int count) {
        Group root = flat(count, 0);
        root.findAll(LightSource.class).forEach(root::removeChild);
        root.getOrCreateStateSet().setMode(Mode.LIGHT1, StateValue.INHERIT);
        return root;
    }

    static Group distinct(int count) {
        var field = new Fields();
        return field.filled(count, field::part);
    }

    /** As in a real assembly, most meshes are small and a few are very large. */
    static Group assorted(int count) {
        var field = new Fields();
        return field.filled(count, () -> {
            int cells = (int) (2 / Math.sqrt(field.parts.between(1e-4, 1)));
            var geode = new Geode(Shapes.grid(1.5, 1.5, cells, cells));
            geode.setStateSet(field.parts.oneOf(field.looks));
            return geode;
        });
    }

    static Group textured(int count) {
        var field = new Fields();
        field.textured = true;
        field.looks = Parts.several(MESHES, field.parts::texturedLook);
        return field.filled(count, field::part);
    }

    static Group glass(int count) {
        var field = new Fields();
        field.looks = Parts.several(MATERIALS, () -> field.parts.look(0.6));
        return blended(field.filled(count, field.stock()));
    }

    /** Sorting leaves few neighbours with the same texture. */
    static Group panes(int count) {
        var field = new Fields();
        field.textured = true;
        field.looks = Parts.several(MATERIALS, field.parts::texturedLook);
        return blended(field.filled(count, field.stock()));
    }

    static Group painted(int count, double alpha) {
        var field = new Fields();
        List<Geometry> meshes = Parts.several(MESHES, () -> field.parts.box(false));
        return field.filled(count, () -> {
            var geode = new Geode(field.parts.oneOf(meshes));
            geode.setStateSet(field.parts.look(alpha));
            return geode;
        });
    }

    static Group ghosted(int count) {
        return blended(painted(count, 0.4));
    }

    /** As CAD programs draw parts: the faces are pushed back, so that the edges show. */
    static Group outlined(int count) {
        var field = new Fields();
        Group root = field.filled(count, () -> {
            Geometry faces = field.parts.box(false);
            faces.setStateSet(field.parts.look(1));
            return new Geode(faces, Parts.edgesOf(faces.getBoundingBox()));
        });
        root.getOrCreateStateSet().setAttributeAndModes(new PolygonOffset(1, 1));
        return root;
    }

    /** As many exporters write it: the textures are shared, but the state sets are not. */
    static Group papered(int count) {
        var field = new Fields();
        List<StateSet> looks = Parts.several(MATERIALS, field.parts::texturedLook);
        return field.filled(count, () -> {
            var geode = new Geode(field.parts.box(true));
            geode.getOrCreateStateSet().setState(field.parts.oneOf(looks).getState());
            return geode;
        });
    }

    /** As in a paged landscape, no two parts have the same image. */
    static Group mosaic(int count) {
        var field = new Fields();
        return field.filled(count, () -> {
            var geode = new Geode(field.parts.box(true));
            geode.setStateSet(field.parts.texturedLook());
            return geode;
        });
    }

    /** Each part shows a cell of one image. */
    static Group atlas(int count) {
        var field = new Fields();
        StateSet sheet = field.parts.texturedLook();
        return field.filled(count, () -> {
            var geode = new Geode(field.parts.box(true));
            geode.getOrCreateStateSet().setState(sheet.getState());
            var cell = new Matrix4d().translation(field.parts.vector(0, 0.5)).scale(0.5);
            geode.getOrCreateStateSet().setTextureAttribute(0, new TexMat(cell));
            return geode;
        });
    }

    static Group wireframe(int count) {
        Group root = shared(count, 0);
        root.getOrCreateStateSet().setAttribute(new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE));
        return root;
    }

    static Group billboards(int count) {
        var field = new Fields();
        List<Geometry> meshes = Parts.several(MESHES, () -> field.parts.box(false));
        meshes.forEach(mesh -> mesh.setStateSet(field.parts.oneOf(field.looks)));
        return field.filled(count, () -> {
            var billboard = new Billboard();
            billboard.addDrawable(field.parts.oneOf(meshes), new Vector3d());
            return billboard;
        });
    }

    /** Each faces the screen, and keeps a size of a few pixels. */
    static Group markers(int count) {
        var field = new Fields();
        List<Geometry> icons = Parts.several(MESHES, () -> Shapes.box(field.parts.between(2, 4)));
        icons.forEach(icon -> icon.setStateSet(field.parts.oneOf(field.looks)));
        return field.filled(count, () -> {
            var marker = new AutoTransform();
            marker.setAutoRotateMode(AutoTransform.AutoRotateMode.ROTATE_TO_SCREEN);
            marker.setAutoScaleToScreen(true);
            marker.addChild(field.parts.oneOf(icons));
            return marker;
        });
    }

    /** Each placement has an LOD of its own, whose three levels change within the view from above. */
    static Group levels(int count, double movingShare) {
        var field = new Fields();
        field.movingShare = movingShare;
        Supplier<Node> stock = field.stock();
        return field.filled(count, () -> lod(stock.get(), stock.get(), stock.get()));
    }

    /** The same with several parts in a level, and spread three times as widely. */
    static Group machines(int count, double movingShare) {
        var field = new Fields();
        field.movingShare = movingShare;
        field.spacing = 3 * SPACING;
        Supplier<Node> stock = field.stock();
        return field.filled(count, () -> lod(field.assembly(14, stock), field.assembly(6, stock), stock.get()));
    }

    /** Placements of eight trees, whose crowns are textured and blended. From afar only the crown shows. */
    static Group forest(int count) {
        var field = new Fields();
        List<LOD> trees = Parts.several(8, () -> {
            Group crown = blended(new Geode(field.parts.box(true)));
            var foliage = new MatrixTransform(new Matrix4d().translation(0, 0, 1.5), crown);
            foliage.setStateSet(field.parts.texturedLook());
            return lod(new Group(field.part(), foliage), foliage, foliage);
        });
        return field.filled(count, () -> field.parts.oneOf(trees));
    }

    /** Each placement holds a mesh and five more placed ones. */
    static Group rigs(int count) {
        var field = new Fields();
        field.spacing = 2 * SPACING;
        Supplier<Node> stock = field.stock();
        Group root = field.filled(count, stock);
        Edit.placementsOf(root).forEach(placement -> placement.addChild(field.assembly(5, stock)));
        return root;
    }

    /** Each placement has a sequence of its own, whose three children show for about a second each. */
    static Group flipBooks(int count) {
        var field = new Fields();
        Supplier<Node> stock = field.stock();
        return field.filled(count, () -> {
            var book = new Sequence();
            for (int page = 0; page < 3; page++) {
                book.addChild(stock.get(), field.parts.between(0.3, 1.3));
            }
            book.setDuration(1, -1);
            book.setMode(Sequence.Mode.START);
            return book;
        });
    }

    /** A still field under one moving transform. The lights stay outside it. */
    static Group carried(int count) {
        var parts = new Parts();
        Group root = parts.litRoot();
        var carrier = new MatrixTransform();
        Group field = shared(count, 0);
        for (int i = root.getNumChildren(); i < field.getNumChildren(); i++) {
            carrier.addChild(field.getChild(i));
        }
        carrier.addUpdateCallback(parts.wander(new Vector3d(), 10, 0.1));
        root.addChild(carrier);
        return root;
    }

    private static Group blended(Group root) {
        root.getOrCreateStateSet().setAttributeAndModes(new BlendFunc());
        root.getOrCreateStateSet().setRenderBin(RenderBinDetails.TRANSPARENT);
        return root;
    }

    private static LOD lod(Node near, Node middle, Node far) {
        var lod = new LOD();
        lod.addChild(near, 0, 500);
        lod.addChild(middle, 500, 620);
        lod.addChild(far, 620, 10_000);
        return lod;
    }

    private Node assembly(int count, Supplier<Node> stock) {
        var assembly = new Group();
        for (int i = 0; i < count; i++) {
            assembly.addChild(new MatrixTransform(new Matrix4d().translation(parts.vector(-1, 1)), stock.get()));
        }
        return assembly;
    }

    private Node part() {
        var geode = new Geode(parts.box(textured));
        geode.setStateSet(parts.oneOf(looks));
        return geode;
    }

    private Supplier<Node> stock() {
        List<Node> stock = Parts.several(MESHES, this::part);
        return () -> parts.oneOf(stock);
    }

    private Group filled(int count, Supplier<Node> objects) {
        int blocksPerSide = (int) Math.ceil(Math.sqrt((double) count / BLOCK));
        for (int block = 0; block * BLOCK < count; block++) {
            int row = block / blocksPerSide;
            var corner = new Vector3d(block % blocksPerSide - blocksPerSide / 2.0, row - blocksPerSide / 2.0, 0)
                    .mul(BLOCK_SIDE * spacing);
            Group parent = root;
            if (!flat) {
                parent = new MatrixTransform(new Matrix4d().translation(corner));
                root.addChild(parent);
                corner.zero();
            }
            for (int i = 0; i < Math.min(BLOCK, count - block * BLOCK); i++) {
                int line = i / BLOCK_SIDE;
                var place = new Vector3d(i % BLOCK_SIDE, line, parts.between(0, 1));
                parent.addChild(placed(objects.get(), place.mul(spacing).add(corner)));
            }
        }
        return root;
    }

    private Node placed(Node object, Vector3dc place) {
        var placement = new MatrixTransform(new Matrix4d().translation(place).rotate(parts.rotation(Math.PI)), object);
        if (parts.between(0, 1) < movingShare) {
            placement.addUpdateCallback(parts.wander(place, 0.7, Math.PI));
        }
        return placement;
    }
}
