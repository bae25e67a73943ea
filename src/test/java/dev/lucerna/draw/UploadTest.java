package dev.lucerna.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Viewport;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateSet;
import dev.lucerna.testing.Dice;
import dev.lucerna.testing.Scenes;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts the numbers that go to a driver that only pretends. */
class UploadTest {
    private final FrameStamp stamp = new FrameStamp();
    private final Camera camera = new Camera();
    private SceneRenderer renderer;
    private boolean instancing;
    private long written;
    private int writes;

    private <T> T spy(Class<T> type) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.isDefault() && method.getReturnType() == boolean.class) {
                return InvocationHandler.invokeDefault(proxy, method, arguments);
            }
            if (type == Buffer.class && method.getName().equals("write")) {
                written += (int) arguments[arguments.length - 1];
                writes++;
            }
            return switch (method.getReturnType().getSimpleName()) {
                case "Buffer" -> spy(Buffer.class);
                case "Cutting" -> Cutting.NONE;
                case "boolean" -> instancing && method.getName().equals("canInstance");
                case "int" -> (Object) 0;
                case "long" -> (Object) 0L;
                default -> null;
            };
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private long writtenInAFrame() {
        written = 0;
        writes = 0;
        stamp.advance(0);
        renderer.draw(List.of(camera), stamp);
        return written;
    }

    /** Returns what the first frame writes. */
    private long show(Node scene) {
        instancing = true;
        renderer = new SceneRenderer(spy(Pipeline.class));
        camera.addChild(scene);
        camera.setViewport(new Viewport(0, 0, 100, 100));
        camera.getOrCreateCullSettings().setViewFrustumCulling(false);
        camera.getOrCreateCullSettings().setComputeNearFar(false);
        return writtenInAFrame();
    }

    private static Group crowdOf(int count, Supplier<Geometry> mesh) {
        var crowd = new Group();
        for (int i = 0; i < count; i++) {
            Geometry geometry = mesh.get();
            geometry.setColor(Scenes.color(Scenes.RED));
            crowd.addChild(Scenes.at(i, 0, 0, geometry));
        }
        return crowd;
    }

    @Test
    void copiesGoToAnotherArenaWhileTheFirstIsFull() {
        var arenas = new Arenas(spy(Pipeline.class));
        Arenas.Budget budget = arenas.new Budget(1024);
        long wide = arenas.widen(0);
        Arena.Block large = budget.take(wide, 5_000_000, 10_000_000);
        assertNotSame(large.arena(), budget.take(wide, 3, 3).arena());
        assertEquals(0, arenas.widen(0));
        budget.giveBack(large);
        assertSame(large.arena(), budget.take(arenas.widen(0), 3, 3).arena());
    }

    @Test
    void smallMeshesThatAreDrawnSinglyAndEditedUploadOnlyTheirEdits() {
        Group crowd = crowdOf(40, () -> Shapes.grid(1, 1, 10, 10));
        show(Scenes.with(crowd, Scenes.program("", "gl_NormalMatrix")));
        for (int frame = 0; frame < 4; frame++) {
            crowd.findAll(Geometry.class).forEach(mesh -> mesh.getVertexArray().set(0, 0, 0, 0));
            long numbers = writtenInAFrame();
            assertTrue(frame == 0 || numbers == 40 * 3, numbers + " numbers");
        }
    }

    @Test
    void largeMeshesThatAreDrawnSinglyShareTheirArrays() {
        Geometry model = Shapes.grid(1, 1, 100, 100);
        int count = model.getVertexArray().size();
        Group crowd = crowdOf(40, () -> new Geometry(PrimitiveMode.POINTS, model.getVertexArray()));
        assertEquals(3 * count, show(Scenes.with(crowd, Scenes.program("", "gl_NormalMatrix"))));
    }

    @ParameterizedTest
    @CsvSource({"100000, false", "100000, true", "3000, false", "3000, true"})
    void aColourUpdateUploadsOnlyItsRange(int vertices, boolean canInstance) {
        instancing = canInstance;
        renderer = new SceneRenderer(spy(Pipeline.class));
        var lines = new Geometry(PrimitiveMode.LINES, new Vec3Array(new float[3 * vertices]));
        var colors = new Vec4Array(new float[4 * vertices]);
        lines.setColorArray(colors, Binding.PER_VERTEX);
        camera.addChild(new Group(lines, Scenes.field(8)));
        camera.setViewport(new Viewport(0, 0, 100, 100));
        assertTrue(writtenInAFrame() >= 7 * vertices);
        // The first edit may take the geometry out of a batch.
        colors.set(0, 1, 1, 1, 1);
        writtenInAFrame();
        writtenInAFrame();
        assertEquals(0, writtenInAFrame());

        for (int first = 0; first < vertices; first += vertices / 4) {
            colors.fill(first, 50, Scenes.color(Scenes.RED));
            colors.set(first + 50, 1, 1, 1, 1);
            assertEquals(4 * 51, writtenInAFrame());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 700, 2000})
    void hidingAndShowingManyPartsInEachFrameSoonUploadsNothing(int edits) {
        Group crowd = crowdOf(2000, () -> Shapes.box(1));
        long whole = show(crowd);
        var dice = new Dice(edits);
        long later = 0;
        for (int frame = 0; frame < 300; frame++) {
            for (int i = 0; i < edits; i++) {
                crowd.getChild(dice.nextInt(2000)).setNodeMask(dice.nextInt(2));
            }
            later += writtenInAFrame();
        }
        assertTrue(later < 6 * whole, later + " numbers after " + whole);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 50})
    void aMeshThatIsNoLongerEditedSharesCallsAgain(int cells) {
        Group crowd = crowdOf(40, () -> Shapes.grid(1, 1, cells, cells));
        show(crowd);
        for (int frame = 0; frame < 4; frame++) {
            crowd.findAll(Geometry.class).forEach(mesh -> mesh.setColor(Scenes.color(Scenes.BLUE)));
            writtenInAFrame();
        }
        assertEquals(40, renderer.getStatistics().getDrawCalls());
        IntStream.range(0, 200).forEach(frame -> writtenInAFrame());
        assertEquals(1, renderer.getStatistics().getDrawCalls());
    }

    @Test
    void aWidelySharedMeshStaysOneCallWhileItIsEdited() {
        Geometry shared = Shapes.grid(1, 1, 50, 50);
        show(crowdOf(100, () -> shared));
        for (int frame = 0; frame < 4; frame++) {
            shared.getVertexArray().set(0, frame, 0, 0);
            writtenInAFrame();
            assertEquals(1, renderer.getStatistics().getDrawCalls());
        }
    }

    @Test
    void newColoursForManySmallMeshesGoInOneUpload() {
        Group crowd = crowdOf(100, () -> Shapes.box(1));
        show(crowd);
        for (int frame = 0; frame < 3; frame++) {
            crowd.findAll(Geometry.class).forEach(mesh -> mesh.setColor(Scenes.color(Scenes.BLUE)));
            assertTrue(writtenInAFrame() > 0);
        }
        assertEquals(1, writes);
    }

    @Test
    void aLongerTrailUploadsOnlyItsNewPoints() {
        var points = new Vec3Array(new float[3 * 5000]);
        var trail = new Geometry(PrimitiveMode.LINE_STRIP, points);
        show(trail);
        for (int frame = 0; frame < 3; frame++) {
            points.add(frame, 0, 0);
            trail.setPrimitiveSet(0, PrimitiveSet.drawArrays(PrimitiveMode.LINE_STRIP, 0, points.size()));
            writtenInAFrame();
        }
        assertEquals(3, written);
    }

    @Test
    void anAddedPrimitiveSetUploadsOnlyItsOwnIndices() {
        var strokes = new Geometry(PrimitiveMode.LINE_LOOP, new Vec3Array(new float[3 * 5000]));
        show(strokes);
        strokes.addPrimitiveSet(PrimitiveSet.drawArrays(PrimitiveMode.LINE_STRIP, 7, 11));
        assertEquals(20, writtenInAFrame());
        assertEquals(1, renderer.getStatistics().getDrawCalls());
    }

    @Test
    void instancesInViewAreNotUploadedAgainWhileOthersComeAndGo() {
        Geometry lasting = Shapes.box(1);
        Group scene = crowdOf(2000, () -> lasting);
        Scenes.inBin(scene, RenderBinDetails.TRANSPARENT);
        // In a single state they would be baked.
        var other = new StateSet();
        for (int i = 0; i < scene.getNumChildren(); i += 2) {
            scene.getChild(i).setStateSet(other);
        }
        var passing = new Group();
        scene.addChild(passing);
        Geometry model = Shapes.grid(1, 1, 200, 200);
        var gone = new ArrayList<Geometry>();
        show(scene);
        var amounts = new HashSet<Long>();
        for (int frame = 0; frame < 100; frame++) {
            passing.removeChildren(0, passing.getNumChildren());
            var mesh = new Geometry();
            mesh.setVertexArray(model.getVertexArray());
            mesh.setPrimitiveSets(model.getPrimitiveSets());
            gone.add(mesh);
            passing.addChild(mesh);
            amounts.add(writtenInAFrame());
        }
        assertEquals(1, amounts.size(), amounts + " numbers for " + gone.size() + " meshes");
    }

    @Test
    void largeMeshesThatAreEditedNowAndThenAreNotCopiedInBetween() {
        Group crowd = crowdOf(40, () -> Shapes.grid(1, 1, 70, 70));
        show(crowd);
        long later = 0;
        for (int frame = 0; frame < 200; frame++) {
            if (frame % 25 == 0) {
                crowd.findAll(Geometry.class)
                        .forEach(mesh -> mesh.getVertexArray().set(0, 0, 0, 1));
            }
            later += writtenInAFrame() * Math.min(frame, 1);
        }
        assertEquals(7 * 40 * 3, later);
    }

    @Test
    void whatIsAddedJustAfterARemovalIsBakedOnceItHasLasted() {
        Group scene = crowdOf(40, () -> Shapes.box(1));
        show(scene);
        scene.removeChildren(0, 40);
        writtenInAFrame();
        scene.addChild(Scenes.field(60));
        writtenInAFrame();
        assertEquals(3600, renderer.getStatistics().getInstances());
        IntStream.range(0, 40).forEach(frame -> writtenInAFrame());
        assertEquals(0, renderer.getStatistics().getInstances());
    }
}
