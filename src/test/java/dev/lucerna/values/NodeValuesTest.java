package dev.lucerna.values;

import static dev.lucerna.values.Case.FLOAT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.math.BoundingSphere;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.CenterMode;
import dev.lucerna.scene.Eye;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LOD;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PagedLOD;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.UpdateVisitor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NodeValuesTest {
    /** OSG turns billboards by single-precision angles. */
    private static final double TURNED = 1e-4;

    static Stream<Case> billboards() {
        return cases("billboard");
    }

    static Stream<Case> autoTransforms() {
        return cases("auto_transform");
    }

    static Stream<Case> levels() {
        return cases("lod");
    }

    static Stream<Case> sequences() {
        return cases("sequence");
    }

    static Stream<Case> cases(String op) {
        return Case.load("nodes.jsonl").stream().filter(each -> each.op().equals(op));
    }

    @ParameterizedTest
    @MethodSource("billboards")
    void billboardsTurnAsInOsg(Case given) {
        var billboard = new Billboard();
        billboard.setMode(Billboard.Mode.valueOf(given.text("mode")));
        billboard.setAxis(given.vector("axis"));
        billboard.setNormal(given.vector("normal"));
        billboard.addDrawable(new Geometry(), given.vector("position"));
        Matrix4d modelView = given.matrix("model_view");
        Vector3dc eye = new Eye(modelView, 1, 1).getEyeLocal();
        given.get("expect").check(TURNED, billboard.computeMatrix(modelView, eye, 0));
    }

    @ParameterizedTest
    @MethodSource("autoTransforms")
    void autoTransformsTurnAndScaleAsInOsg(Case given) {
        var transform = new AutoTransform();
        transform.setAutoRotateMode(AutoTransform.AutoRotateMode.valueOf(given.text("mode")));
        transform.setAxis(given.vector("axis"));
        transform.setNormal(given.vector("normal"));
        transform.setPosition(given.vector("position"));
        transform.setPivotPoint(given.vector("pivot"));
        transform.setRotation(given.quaternion("rotation"));
        transform.setScale(given.vector("scale"));
        transform.setAutoScaleToScreen(given.flag("auto_scale"));
        if (given.has("minimum")) {
            transform.setMinimumScale(given.number("minimum"));
        }
        if (given.has("maximum")) {
            transform.setMaximumScale(given.number("maximum"));
        }
        if (given.has("width")) {
            transform.setAutoScaleTransitionWidthRatio(given.number("width"));
        }
        Matrix4d modelView = given.matrix("model_view");
        var eye = new Eye(modelView, given.number("pixels_per_unit"), 1);
        given.get("expect").check(FLOAT, transform.computeLocalToWorldMatrix(modelView, eye));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void levelsOfDetailChooseAsInOsg(Case given) {
        LOD lod = given.flag("paged") ? new PagedLOD() : new LOD();
        for (int i = 0; i < given.integer("children"); i++) {
            var child = new Node();
            child.setInitialBound(new BoundingSphere(new Vector3d(1, 2, 3), 2));
            lod.addChild(child);
        }
        List<Case> ranges = given.get("ranges").items();
        for (int i = 0; i < ranges.size(); i++) {
            lod.setRange(i, ranges.get(i).numbers()[0], ranges.get(i).numbers()[1]);
        }
        if (given.flag("pixel")) {
            lod.setRangeMode(LOD.RangeMode.PIXEL_SIZE_ON_SCREEN);
        }
        if (given.has("center")) {
            if (given.flag("union")) {
                lod.setCenterMode(CenterMode.UNION_OF_BOUNDING_SPHERE_AND_USER_DEFINED);
            }
            lod.setCenter(given.vector("center"));
            lod.setRadius(given.number("radius"));
        }
        var eye = new Eye(given.matrix("model_view"), given.number("pixels_per_unit"), given.number("lod_scale"));
        assertEquals(given.get("expect").get("shown").integers(), eye.childrenShownBy(lod));
        given.get("expect").get("bound").check(FLOAT, lod.getBound());
    }

    @ParameterizedTest
    @MethodSource("sequences")
    void sequencesStepAsInOsg(Case given) {
        var sequence = new Sequence();
        for (double seconds : given.get("times").numbers()) {
            sequence.addChild(new Node(), seconds);
        }
        sequence.setInterval(
                Sequence.LoopMode.valueOf(given.text("mode")), given.integer("begin"), given.integer("end"));
        sequence.setDuration(given.number("speed"), given.integer("repeats"));
        sequence.setSync(given.flag("sync"));
        sequence.setMode(given.flag("start") ? Sequence.Mode.START : Sequence.Mode.STOP);
        var root = new Group(sequence);
        var update = new UpdateVisitor();
        var shown = new ArrayList<Integer>();
        for (double time : given.get("at").numbers()) {
            update.getFrameStamp().advance(time);
            root.accept(update);
            shown.add(new Eye(new Matrix4d(), 1, 1)
                    .childrenShownBy(sequence).stream().findAny().orElse(-1));
        }
        assertEquals(given.get("expect").integers(), shown);
    }
}
