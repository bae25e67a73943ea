package dev.lucerna.cull;

import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.inBin;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.CullSettings;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.RenderBinDetails.SortMode;
import dev.lucerna.state.StateValue;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** OSG's rules for what is drawn and in which order. The eye is 10 units along -Y. */
class CullRulesTest {
    private final Geometry a = Shapes.box(1);
    private final Geometry b = Shapes.box(1);
    private final Geometry c = Shapes.box(1);
    private final Geometry d = Shapes.box(1);

    private static Camera camera(Node... nodes) {
        return Culled.camera(new Group(nodes), new Vector3d(0, -10, 0));
    }

    private static List<Drawable> drawn(Camera camera) {
        return Culled.by(new SceneCuller(), camera).drawables();
    }

    private static RenderBinDetails bin(int number) {
        return new RenderBinDetails(number, SortMode.BY_STATE);
    }

    @Test
    void leavesAreGroupedByStatePathInOrderOfFirstAppearance() {
        c.setStateSet(a.getOrCreateStateSet());
        assertEquals(List.of(a, c, b, d), drawn(camera(a, b, c, d)));
    }

    @Test
    void negativeBinsComeFirstAndBinZeroAfterTheOwnLeaves() {
        assertEquals(List.of(d, c, b, a), drawn(camera(inBin(a, bin(3)), inBin(b, bin(0)), c, inBin(d, bin(-1)))));
    }

    @Test
    void binsNestUnlessToldNotTo() {
        var loose = new RenderBinDetails(100, SortMode.BY_STATE, false, StateValue.ON);
        Group five = inBin(new Group(inBin(b, bin(100)), inBin(c, loose)), bin(5));
        assertEquals(List.of(b, a, c), drawn(camera(inBin(a, bin(10)), five)));
    }

    @Test
    void anOverridingBinHoldsAllButProtectedOnes() {
        Group top = new Group(
                a,
                inBin(b, bin(-1)),
                inBin(c, new RenderBinDetails(-1, SortMode.BY_STATE, true, StateValue.PROTECTED)));
        inBin(top, new RenderBinDetails(1, SortMode.BY_STATE, true, StateValue.OVERRIDE));
        assertEquals(List.of(c, a, b), drawn(camera(top)));
    }

    @Test
    void transparentLeavesSortByDepthNotByDistance() {
        Group glass = new Group(at(3, 0, 0, a), at(0, 0.2, 0, b), at(0, -2, 0, c));
        assertEquals(List.of(b, a, c), drawn(camera(inBin(glass, RenderBinDetails.TRANSPARENT))));
        assertEquals(List.of(c, a, b), drawn(camera(inBin(glass, new RenderBinDetails(1, SortMode.FRONT_TO_BACK)))));
    }

    @Test
    void aTraversalOrderBinIgnoresState() {
        c.setStateSet(a.getOrCreateStateSet());
        Group ordered = inBin(new Group(a, b, c), new RenderBinDetails(1, SortMode.TRAVERSAL_ORDER));
        assertEquals(List.of(a, b, c), drawn(camera(ordered)));
    }

    @Test
    void theSidesCullButNearAndFarDoNot() {
        Camera camera = camera(at(50, 0, 0, a), at(0, 5000, 0, b), c);
        assertEquals(List.of(b, c), drawn(camera));
        a.setCullingActive(false);
        assertEquals(List.of(a, b, c), drawn(camera));
        a.setCullingActive(true);
        camera.getOrCreateCullSettings().setViewFrustumCulling(false);
        assertEquals(List.of(a, b, c), drawn(camera));
    }

    @Test
    void theCullMaskChoosesNodes() {
        a.setNodeMask(0b01);
        b.setNodeMask(0b10);
        Camera camera = camera(a, b);
        var visitor = new SceneCuller();
        assertEquals(List.of(a, b), Culled.by(visitor, camera).drawables());
        camera.getOrCreateCullSettings().setCullMask(0b10);
        assertEquals(List.of(b), Culled.by(visitor, camera).drawables());
    }

    @Test
    void smallFeaturesGoOnlyOnRequestAndOnlyAsNodes() {
        var dot = new Geometry(PrimitiveMode.POINTS, new Vec3Array(0, 0, 0));
        Camera camera = camera(new Geode(dot), dot, a);
        assertEquals(List.of(dot, dot, a), drawn(camera));
        camera.getOrCreateCullSettings().setSmallFeatureCulling(true);
        assertEquals(List.of(dot, a), drawn(camera));
    }

    @Test
    void pixelSizeIsALittleOverTheDiameter() {
        var sizes = new ArrayList<Double>();
        a.addCullCallback((node, visitor) -> sizes.add(visitor.getViewpoint().pixelSize(new Vector3d(), 1)));
        assertEquals(List.of(), drawn(camera(a)), "a callback that does not traverse hides its drawable");
        double focal = 200 / Math.tan(Math.toRadians(20));
        assertEquals(Math.sqrt(2 * (2 * focal * focal + 2 * 200 * 200)) / 10, sizes.get(0), 1e-9);
    }

    @Test
    void nearAndFarFitTheDrawnBoxes() {
        Camera camera = camera(a, at(0, 90, 0, b), at(900, 900, 0, c));
        drawn(camera);
        assertEquals(0.98 * 9.5, camera.getProjectionMatrix().perspectiveNear(), 1e-9);
        assertEquals(1.02 * 100.5, camera.getProjectionMatrix().perspectiveFar(), 1e-9);
    }

    @Test
    void nearKeepsItsRatioToFarWhenTheEyeIsInsideABox() {
        Camera camera = camera(Shapes.box(40));
        drawn(camera);
        assertEquals(0.0005 * 30, camera.getProjectionMatrix().perspectiveNear(), 1e-9);
        var settings = new CullSettings();
        settings.setNearFarRatio(0.01);
        camera.setCullSettings(settings);
        drawn(camera);
        assertEquals(0.01 * 30, camera.getProjectionMatrix().perspectiveNear(), 1e-9);
    }

    @Test
    void anOrthographicNearPlaneMayLieBehindTheEye() {
        Camera camera = camera(at(0, -10, 0, Shapes.box(10)));
        camera.setProjectionMatrixAsOrtho(-8, 8, -8, 8, 1, 2);
        drawn(camera);
        assertTrue(new Matrix4d().setOrtho(-8, 8, -8, 8, -6, 6).equals(camera.getProjectionMatrix(), 1e-12));
    }

    @Test
    void fixedNearAndFarStay() {
        Camera camera = camera(a);
        camera.getOrCreateCullSettings().setComputeNearFar(false);
        drawn(camera);
        assertEquals(1000, camera.getProjectionMatrix().perspectiveFar(), 1e-6);
    }

    @Test
    void infiniteAndEmptyBoundsLeaveNearAndFarFinite() {
        var endless = new BoundingSphere(new Vector3d(), Double.POSITIVE_INFINITY);
        var first = new Group();
        var second = new Group();
        first.setInitialBound(endless);
        second.setInitialBound(endless);
        Camera camera = camera(first, second, new Group(), a);
        assertEquals(List.of(a), drawn(camera));
        assertEquals(1.02 * 10.5, camera.getProjectionMatrix().perspectiveFar(), 1e-9);
    }

    @Test
    void anAbsoluteTransformIsInEyeSpaceAndNeverCulledWithItsParent() {
        MatrixTransform badge = at(0, 0, -3, a);
        badge.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        Culled culled = Culled.by(new SceneCuller(), camera(at(500, 0, 0, badge, b)));
        assertEquals(List.of(a), culled.drawables());
        assertEquals(badge.getMatrix(), culled.draws().get(0).modelView());
    }
}
