package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.data.Copier;
import dev.lucerna.data.Image;
import dev.lucerna.data.SceneObject;
import dev.lucerna.data.VertexArray;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.Texture2D;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CopyTest {
    /** Fields that tie a node to its graph or cache something, and so are not copied. */
    private static final Set<String> NOT_SETTINGS = Set.of(
            "levels",
            "paths",
            "boundValid",
            "revision",
            "cullable",
            "boxValid",
            "layoutRevision",
            "formRevision",
            "watched",
            "moveUnread",
            "measured",
            "writeReported");

    private static final class Wheel extends MatrixTransform {
        final int spokes;

        Wheel(int spokes) {
            this.spokes = spokes;
        }

        Wheel(Wheel original, Copier copier) {
            super(original, copier);
            spokes = original.spokes;
        }

        @Override
        protected Wheel duplicate(Copier copier) {
            return new Wheel(this, copier);
        }
    }

    static Stream<SceneObject> everyClass() {
        return Stream.of(
                new Node(),
                new Group(),
                new Geode(),
                new Geometry(),
                new ShapeDrawable(),
                new MatrixTransform(),
                new PositionAttitudeTransform(),
                new AutoTransform(),
                new Camera(),
                new LightSource(),
                new ClipNode(),
                new Switch(),
                new Sequence(),
                new LOD(),
                new PagedLOD(),
                new ProxyNode(),
                new Billboard(),
                new AnimationPathCallback());
    }

    /** By reflection, so that a field which is added later and forgotten fails here. */
    @ParameterizedTest
    @MethodSource("everyClass")
    void everyPlainSettingIsCopied(SceneObject original) throws IllegalAccessException {
        var settings = new ArrayList<Field>();
        for (Class<?> type = original.getClass(); type != Object.class; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                field.setAccessible(true);
                if (!Modifier.isStatic(field.getModifiers())
                        && !NOT_SETTINGS.contains(field.getName())
                        && alter(field, original)) {
                    settings.add(field);
                }
            }
        }
        SceneObject copy = Copier.shallow().copy(original);
        for (Field field : settings) {
            assertEquals(field.get(original), field.get(copy), field.toString());
        }
    }

    @Test
    void aShallowCopySharesItsParts() {
        var original = new Group(Shapes.box(1));
        StateSet state = original.getOrCreateStateSet();
        var parent = new Group(original);
        Group copy = Copier.shallow().copy(original);
        assertSame(state, copy.getStateSet());
        assertEquals(List.of(original, copy), original.getChild(0).getParents());
        assertEquals(List.of(parent), original.getParents());
        assertEquals(List.of(), copy.getParents());
    }

    @Test
    void aDeepCopyIsIndependentButKeepsItsInnerSharing() {
        Geometry mesh = Shapes.box(1);
        var original = new Group(new Geode(mesh), new Geode(mesh));
        double radius = original.getBound().radius();
        Group copy = Copier.deep().copy(original);
        List<Geometry> meshes = copy.findAll(Geometry.class);
        assertEquals(1, meshes.size());
        assertEquals(2, meshes.get(0).getParents().size());
        requireNonNull(meshes.get(0).getVertexArray()).set(0, 100, 0, 0);
        assertTrue(copy.getBound().radius() > 50);
        assertEquals(radius, original.getBound().radius());
    }

    @Test
    void theCopierChoosesWhatIsShared() {
        var texture = new Texture2D(new Image());
        Geometry mesh = Shapes.box(1);
        mesh.getOrCreateStateSet().setTextureAttribute(0, texture);
        var camera = new Camera();
        camera.attach(Camera.Buffer.COLOR, texture);
        camera.addChild(mesh);
        Camera copy = new Copier(part -> !(part instanceof VertexArray || part instanceof Image)).copy(camera);
        var copiedMesh = (Geometry) copy.getChild(0);
        Texture2D copiedTexture = requireNonNull(copy.getAttachedTexture(Camera.Buffer.COLOR));
        assertSame(mesh.getVertexArray(), copiedMesh.getVertexArray());
        assertNotSame(texture, copiedTexture);
        assertSame(texture.getImage(), copiedTexture.getImage());
        assertSame(copiedTexture, copiedMesh.getOrCreateStateSet().getTextureAttribute(0, StateAttribute.Type.TEXTURE));
    }

    @Test
    void valuesForEachChildAreCopiedAndIndependent() {
        var choice = new Switch();
        choice.addChild(new Node(), false);
        var lod = new PagedLOD();
        lod.addChild(choice, 1, 2);
        lod.setFileName(1, "fine.osgb");
        var billboard = new Billboard();
        billboard.addDrawable(new Geometry(), new Vector3d(3));
        PagedLOD copiedLod = Copier.deep().copy(lod);
        Billboard copiedBillboard = Copier.shallow().copy(billboard);
        choice.setAllChildrenOn();
        billboard.setPosition(0, new Vector3d(4));
        assertEquals(List.of(false), ((Switch) copiedLod.getChild(0)).getValueList());
        assertEquals(lod.getRangeList(), copiedLod.getRangeList());
        assertEquals("fine.osgb", copiedLod.getFileName(1));
        assertEquals(new Vector3d(3), copiedBillboard.getPosition(0));
    }

    @Test
    void copiesAnimateByThemselves() {
        var wheel = new Wheel(5);
        wheel.addUpdateCallback(new AnimationPathCallback(new Vector3d(), new Vector3d(0, 0, 1), 1));
        var sequence = new Sequence();
        sequence.addChild(new Node());
        sequence.setMode(Sequence.Mode.START);
        Group copy = Copier.deep().copy(new Group(wheel, sequence));
        var update = new UpdateVisitor();
        for (int time = 0; time < 2; time++) {
            update.getFrameStamp().advance(time);
            copy.accept(update);
        }
        var copiedWheel = (Wheel) copy.getChild(0);
        assertEquals(5, copiedWheel.spokes);
        assertEquals(Math.cos(1), copiedWheel.getMatrix().m00(), 1e-12);
        assertEquals(1, wheel.getMatrix().m00());
        assertEquals(0, ((Sequence) copy.getChild(1)).getValue());
        assertEquals(-1, sequence.getValue());
    }

    @Test
    void aSubclassThatDoesNotTakePartIsRefusedRatherThanSliced() {
        assertThrows(UnsupportedOperationException.class, () -> Copier.deep().copy(new Group(new Group() {})));
    }

    /** Gives a field a value other than its default, and returns false if it is not of a plain type. */
    private static boolean alter(Field field, Object owner) throws IllegalAccessException {
        Object value = field.get(owner);
        if (value instanceof Vector3d vector
                && !field.getName().equals("scratch")
                && field.getType() == Vector3d.class) {
            vector.set(1, 2, 3);
        } else if (value instanceof Quaterniond rotation) {
            rotation.set(1, 0, 0, 0);
        } else if (value instanceof Matrix4d matrix) {
            matrix.scaling(2);
        } else if (value instanceof Enum<?> constant) {
            Object[] constants = constant.getDeclaringClass().getEnumConstants();
            field.set(owner, constants[constants[0].equals(constant) ? 1 : 0]);
        } else if (value instanceof Boolean flag) {
            field.set(owner, !flag);
        } else if (value instanceof String) {
            field.set(owner, "other");
        } else if (value instanceof Number
                && !Set.of("count", "countToUpdate", "reasonsToUpdate", "attributeSlots")
                        .contains(field.getName())) {
            field.set(owner, 7);
        } else {
            return false;
        }
        return true;
    }
}
