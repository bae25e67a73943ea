package dev.lucerna.draw;

import static dev.lucerna.testing.Scenes.BLUE;
import static dev.lucerna.testing.Scenes.GREEN;
import static dev.lucerna.testing.Scenes.RED;
import static dev.lucerna.testing.Scenes.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Copier;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.light.DriverLights;
import dev.lucerna.light.LightManager;
import dev.lucerna.light.LitNode;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Face;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.testing.Yard;
import dev.lucerna.viewer.PipelineKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Parts with state sets of their own are drawn together, and look as they do one by one. */
class OwnStatesTest {
    @ParameterizedTest
    @CsvSource({"FIXED, 1", "FIXED, 2", "FIXED, 6", "CORE, 3", "CORE, 4", "FIXED, 8", "CORE, 9"})
    void randomEditsLeaveThePicture(PipelineKind pipeline, long seed) {
        Yard yard = seed < 8 ? new Yard(seed, 500) : new Yard(seed, 500).watched(500);
        try (Rig rig = Rig.above(pipeline, yard.root())) {
            for (int frame = 0; frame < 90; frame++) {
                assertTrue(rig.frame().drawn() > 2000);
                if (frame % 2 == 1) {
                    yard.edit();
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"FIXED, 2, BACK_TO_FRONT", "FIXED, 6, TRAVERSAL_ORDER", "CORE, 4, BACK_TO_FRONT"})
    void soTheyDoInSortedBins(PipelineKind pipeline, long seed, RenderBinDetails.SortMode mode) {
        var yard = new Yard(seed, 500);
        try (Rig rig = Rig.above(pipeline, Scenes.inBin(yard.root(), new RenderBinDetails(1, mode)))) {
            for (int frame = 0; frame < 40; frame++) {
                assertTrue(rig.frame().drawn() > 2000);
                yard.edit();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void partsThatCeaseToBeSortedGoOnSharingCalls(PipelineKind pipeline) {
        Group parts = squares(i -> new Material(Scenes.color(RED, 1.0 / (1 + i))));
        try (Rig rig = Rig.above(pipeline, Scenes.inBin(parts, RenderBinDetails.TRANSPARENT))) {
            int calls = rig.callsOfACrowdedFrame();
            parts.getOrCreateStateSet().setRenderBin(null);

            for (int frame = 0; frame < 3; frame++) {
                assertEquals(calls, rig.callsOfACrowdedFrame());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWhollyClearPartInADepthSortedBinHidesNothingThatIsDrawnLater(PipelineKind pipeline) {
        Group parts = squares(i -> {
            var material = new Material(Scenes.color(RED, i % 2));
            material.setColorMode(Material.ColorMode.AMBIENT);
            return material;
        });
        Node floor = Scenes.inBin(
                Scenes.at(0, 0, -1, Scenes.square(20, BLUE)),
                new RenderBinDetails(11, RenderBinDetails.SortMode.BY_STATE));
        Node glass = Scenes.inBin(Scenes.with(parts, new BlendFunc()), RenderBinDetails.TRANSPARENT);
        try (Rig rig = Rig.above(pipeline, glass, Scenes.unlit(floor))) {
            rig.frame().assertColor(BLUE, 0.5, 0.5);
        }
    }

    @ParameterizedTest
    @EnumSource
    void meshesWithoutColoursTakeThoseOfTheirOwnMaterials(PipelineKind pipeline) {
        Group parts = squares(i -> new Material(new Vector4d(i / 63.0, 1 - i / 63.0, i % 2, 1)));
        try (Rig rig = Rig.above(pipeline, parts)) {
            for (Material.ColorMode mode : Material.ColorMode.values()) {
                for (Node part : parts.getChildren()) {
                    var material = (Material) part.getStateSet().getAttribute(StateAttribute.Type.MATERIAL);
                    material.setColorMode(mode);
                    material.setEmission(Face.FRONT_AND_BACK, new Vector4d(0, 0, 0.25, 1));
                }
                boolean diffuse = mode == Material.ColorMode.OFF || mode.name().endsWith("DIFFUSE");
                for (StateValue lit : List.of(StateValue.ON, StateValue.OFF)) {
                    parts.getOrCreateStateSet().setMode(Mode.LIGHTING, lit);
                    assertEquals(diffuse ? 1 : 64, calls(rig), mode.name());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"FIXED, false", "CORE, false", "CORE, true"})
    void materialsWithOneBackShareACall(PipelineKind pipeline, boolean perPixel) {
        Group parts = squares(i -> {
            var material = new Material(new Vector4d(i / 63.0, 1 - i / 63.0, 0, 1));
            if (i < 48) {
                material.setAmbient(Face.BACK, Scenes.color(WHITE));
                material.setDiffuse(Face.BACK, Scenes.color(i < 24 ? BLUE : WHITE));
            }
            return material;
        });
        for (int i = 0; i < parts.getNumChildren(); i += 2) {
            var part = (MatrixTransform) parts.getChild(i);
            part.setMatrix(new Matrix4d(part.getMatrix()).scale(1, -1, -1));
        }
        var model = new LightModel();
        model.setTwoSided(true);
        try (Rig rig = Rig.above(pipeline, Scenes.with(parts, model))) {
            rig.each(viewer -> viewer.getLighting().setPerPixel(perPixel));
            assertEquals(3, calls(rig));
        }
    }

    @Test
    void texturesOfOneImageShareACallWhileNothingTellsThemApart() {
        Texture2D original = Scenes.texture(2, RED, GREEN, BLUE, WHITE);
        List<Texture2D> textures =
                Stream.generate(() -> Copier.shallow().copy(original)).limit(64).toList();
        Group parts = Scenes.unlit(squares(textures::get));
        try (Rig rig = Rig.above(parts)) {
            assertEquals(1, calls(rig));
            textures.get(0).setMagFilter(Texture.Filter.LINEAR);
            assertEquals(2, calls(rig));
            textures.get(20).setImage(Scenes.image(1, RED));
            assertEquals(3, calls(rig));
            var painter = new Camera();
            painter.setRenderOrder(Camera.RenderOrder.PRE_RENDER);
            painter.setViewport(new Viewport(0, 0, 2, 2));
            painter.attach(Camera.Buffer.COLOR, textures.get(40));
            parts.insertChild(0, painter);
            assertEquals(4, calls(rig));
        }
    }

    @Test
    void partsThatAreNotMergedStillShareTheirCalls() {
        Group parts = Scenes.field(46);
        parts.getChildren().forEach(part -> Scenes.with(part, new Material()));
        for (int place = parts.getNumChildren(); place > 2000; place -= 20) {
            parts.insertChild(place, new LightSource());
        }
        try (Rig rig = Rig.showing(parts, new Vector3d(0, -1, 300), new Vector3d())) {
            assertEquals(3, calls(rig));
        }
    }

    @ParameterizedTest
    @EnumSource
    void outlinesPassTheFacesThatTheyTouchOnlyWhileThoseAreOffset(PipelineKind pipeline) {
        var offset = new PolygonOffset(1, 1);
        Group map = parcels(offset);
        try (Rig rig = Rig.above(pipeline, map)) {
            assertEquals(2, calls(rig));
            assertTrue(rig.frame().count(WHITE) > 2000);
            offset.setUnits(0);
            assertTrue(calls(rig) > 8);
        }
    }

    @Test
    void soTheyDoWhileTheyMoveUnlessTheyBecomeFaces() {
        Group map = parcels(new PolygonOffset(1, 1));
        try (Rig rig = Rig.above(map)) {
            for (int frame = 0; frame < 12; frame++) {
                for (Node parcel : map.getChildren()) {
                    var part = (MatrixTransform) parcel;
                    part.setMatrix(
                            new Matrix4d().scaling(0.99).mul(part.getMatrix()).normalize3x3());
                }
                rig.frame();
                Rig.assumeInstancing();
                assertEquals(2, rig.viewer().getStatistics().getDrawCalls());
            }
            var outline = (Geometry) ((Group) map.getChild(27)).getChild(1);
            outline.setVertexArray(Scenes.square(4).getVertexArray());
            outline.setPrimitiveSet(0, PrimitiveSet.drawArrays(PrimitiveMode.QUADS, 0, 4));
            assertTrue(rig.frame().count(RED) > 1500);
        }
    }

    @ParameterizedTest
    @EnumSource
    void linesKeepTheirOrderWhereverTheirPixelsMeet(PipelineKind pipeline) {
        var widest = new LineWidth(3);
        var map = new MatrixTransform();
        map.addChild(Scenes.roads(400, List.of(new LineWidth(1), new LineWidth(2), widest)));
        try (Rig rig = Rig.above(pipeline, map)) {
            assertTrue(calls(rig) < 100);
            widest.setWidth(60);
            assertTrue(rig.frame().drawn() > 10_000);
            widest.setWidth(3);
            calls(rig);
            for (double scale = 1; scale > 0.01; scale /= 4) {
                map.setMatrix(new Matrix4d().scaling(1, scale, 1));
                rig.frame();
                rig.frame();
            }
        }
    }

    @Test
    void anApplicationsLightManagerHearsOfThemInOsgsOrder() {
        var heard = new ArrayList<List<Drawable>>();
        try (Rig rig = Rig.above(new Yard(1, 300).root())) {
            rig.each(viewer -> {
                var drawables = new ArrayList<Drawable>();
                heard.add(drawables);
                viewer.getLighting().setManager(new LightManager() {
                    @Override
                    public void onNodePreRender(LitNode node, DriverLights driver) {
                        drawables.add(node.getDrawable());
                    }
                });
            });
            rig.frame();
        }
        assertTrue(heard.get(0).size() > 200);
        assertEquals(heard.get(1), heard.get(0));
    }

    private static Group squares(IntFunction<StateAttribute> attributes) {
        var parts = new Group();
        for (int i = 0; i < 64; i++) {
            int row = i / 8;
            parts.addChild(Scenes.with(Scenes.at(i % 8 - 3.5, row - 3.5, 0, Scenes.square(0.75)), attributes.apply(i)));
        }
        return parts;
    }

    /** Every frame must look right, but a merge that has been undone takes a few to come back. */
    private static int calls(Rig rig) {
        IntStream.range(0, 24).forEach(frame -> rig.frame());
        Rig.assumeInstancing();
        return rig.viewer().getStatistics().getDrawCalls();
    }

    private static Group parcels(PolygonOffset offset) {
        Group map = Scenes.with(Scenes.unlit(), offset);
        for (int i = 0; i < 64; i++) {
            int row = i / 8;
            Geometry parcel = Scenes.with(Scenes.square(1, i % 2 == 0 ? GREEN : BLUE), new Material());
            var outline = new Geometry(
                    PrimitiveMode.LINE_LOOP,
                    new Vec3Array(-0.5f, -0.5f, 0, 0.5f, -0.5f, 0, 0.5f, 0.5f, 0, -0.5f, 0.5f, 0));
            outline.setColor(Scenes.color(i % 3 == 0 ? RED : WHITE));
            map.addChild(Scenes.at(i % 8 - 3.51, row - 3.51, 0, parcel, Scenes.with(outline, new LineWidth(2))));
        }
        return map;
    }
}
