package dev.lucerna.values;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lucerna.light.DriverLights;
import dev.lucerna.light.LightManager;
import dev.lucerna.light.Lighting;
import dev.lucerna.light.LitNode;
import dev.lucerna.light.NearestLightManager;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightingMode;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PlacedLight;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL11;

/** Dynamic lights against Irrlicht's, as the fixed pipeline gives them to OpenGL under the identity view. */
class IrrlichtLightsTest {
    private static final List<String> TYPES = List.of("Point", "Spot", "Directional");

    private final Viewer viewer = Viewer.offscreen(16, 16);
    private final Lighting lighting = viewer.getLighting();
    private final Group root = new Group();

    /** Irrlicht has no light of the viewer's and no ambient light, and has a local viewer. */
    @BeforeEach
    void beLikeIrrlicht() {
        var model = new LightModel();
        model.setAmbientIntensity(new Vector4d(0));
        model.setLocalViewer(true);
        root.getOrCreateStateSet().setAttribute(model);
        root.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.ON);
        viewer.setLightingMode(LightingMode.NO_LIGHT);
        viewer.setSceneData(root);
        viewer.getCamera().setViewMatrix(new Matrix4d());
        lighting.setManager(new NearestLightManager());
    }

    @AfterEach
    void close() {
        viewer.close();
    }

    @Test
    void defaults() throws IOException {
        try (var facts = new IrrlichtFacts("defaults")) {
            var node = new DynamicLight();
            root.addChild(node);
            viewer.frame();
            Light light = node.getLight();
            for (String kind : List.of("slight.", "node.")) {
                assertEquals(type(facts.text(kind + "type")), node.getType());
                facts.check(kind + "ambient", light.getAmbient());
                facts.check(kind + "diffuse", light.getDiffuse());
                facts.check(kind + "specular", light.getSpecular());
                facts.check(kind + "radius", node.getRadius());
                // OpenGL has no inner cone.
                facts.check(kind + "outer_inner_falloff", light.getSpotCutoff(), 0, light.getSpotExponent());
                facts.check(kind + "position", lighting.getSceneLights().get(0).getPosition());
                facts.check(kind + "direction", lighting.getSceneLights().get(0).getDirection());
                assertEquals(facts.text(kind + "cast_shadows"), String.valueOf(node.isCastingShadows()));
            }
            facts.check("slight.attenuation", attenuation(new Light()));
            facts.check("node.attenuation", attenuation(light));
            facts.check(
                    "node_coloured(1 0.5 0).specular",
                    new DynamicLight(DynamicLight.Type.POINT, new Vector4d(1, 0.5, 0, 1), 1)
                            .getLight()
                            .getSpecular());
            facts.check("driver.max_lights", lighting.getDriverLights().capacity());
            facts.check("scene.ambient", whileDrawing(() -> global(GL11.GL_LIGHT_MODEL_AMBIENT, 4)));
        }
    }

    @Test
    void radius() throws IOException {
        try (var facts = new IrrlichtFacts("radius")) {
            var node = new DynamicLight();
            root.addChild(node);
            for (int radius : new int[] {1, 50, 800, 0}) {
                setAttenuation123(node.getLight());
                node.setRadius(radius);
                double[] terms = attenuation(node.getLight());
                // Drivers make NaNs of an infinite term, so we give them a float that is nearly so.
                terms[1] = terms[1] > 1e37 ? Double.POSITIVE_INFINITY : terms[1];
                facts.check("setRadius(" + radius + ")", terms);
            }
            setAttenuation123(node.getLight());
            viewer.frame();
            facts.check(
                    "write_Radius_field_then_frame",
                    attenuation(lighting.getDriverLights().get(0).getEyeLight()));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void recalculation(boolean viewMoved) throws IOException {
        if (viewMoved) {
            viewer.getCamera().setViewMatrix(new Matrix4d().rotationXYZ(1, 2, 3).translate(4, 5, 6));
        }
        var parent = new PositionAttitudeTransform();
        parent.setPosition(new Vector3d(10, 20, 30));
        parent.setAttitude(IrrlichtFacts.rotation(30, 45, 60));
        DynamicLight node = add(0, 0);
        root.removeChild(node);
        root.addChild(parent);
        parent.addChild(node);
        node.setPosition(new Vector3d(1, 2, 3));
        node.setAttitude(IrrlichtFacts.rotation(10, 20, 0));
        Light own = node.getLight();
        own.setPosition(new Vector4d(7, 8, 9, 1));
        own.setDirection(new Vector3d(7, 8, 9));
        try (var facts = new IrrlichtFacts("recalc")) {
            for (String scale : List.of("parent_scale(1 1 1).", "parent_scale(2 3 4).")) {
                parent.setScale(scale.contains("2") ? new Vector3d(2, 3, 4) : new Vector3d(1));
                facts.check(
                        scale + "parent_matrix",
                        parent.computeLocalToWorldMatrix(new Matrix4d(), null).get(new double[16]));
                for (String type : TYPES) {
                    node.setType(type(type));
                    viewer.frame();
                    PlacedLight placed = lighting.getSceneLights().get(0);
                    // What a type has no use for is left as it was.
                    facts.check(
                            scale + type + ".position",
                            placed.isDirectional()
                                    ? new Vector4d(own.getPosition()).xyz(new Vector3d())
                                    : placed.getPosition());
                    facts.check(
                            scale + type + ".direction",
                            type.equals("Point") ? own.getDirection() : placed.getDirection());
                }
            }
        }
    }

    @Test
    void twelveLights() throws IOException {
        try (var facts = new IrrlichtFacts("twelve_lights")) {
            var lights = new ArrayList<DynamicLight>();
            for (double z : facts.numbers("z")) {
                lights.add(add(lights.size(), z));
            }
            checkLists(facts, "no_manager");
            lights.get(6).setRadius(101);
            checkLists(facts, "light6_radius_101");
            lights.get(6).setRadius(100);
            lights.get(5).setType(DynamicLight.Type.DIRECTIONAL);
            checkLists(facts, "light5_directional");
            lights.get(5).setType(DynamicLight.Type.POINT);
            lights.get(5).setVisible(false);
            checkLists(facts, "light5_hidden");
            lights.get(5).setVisible(true);

            lighting.setManager(new LightManager() {});
            checkLists(facts, "idle_manager");
            assertEquals(facts.text("idle_manager.hide2.slots"), slotsAfter(driver -> driver.turnOff(2)));
            assertEquals(facts.text("idle_manager.show2.slots"), slotsAfter(driver -> {
                driver.turnOff(2);
                driver.turnOn(2);
            }));
        }
    }

    @Test
    void unlikeIrrlichtsOurTiesKeepTheirOrder() throws IOException {
        try (var facts = new IrrlichtFacts("tied_lights")) {
            IntStream.range(0, 12).forEach(id -> add(id, 10));
            assertEquals("1 2 3 4 5 6 7 8", facts.text("tied.slots"));
            assertEquals("0 1 2 3 4 5 6 7", slots());
            facts.check("tied.driver_lights", lighting.getDriverLights().size());
        }
    }

    @Test
    void sortKey() throws IOException {
        try (var facts = new IrrlichtFacts("sort_key")) {
            add(0, 1).setRadius(1);
            DynamicLight wide = add(1, 4.84);
            wide.setRadius(2);
            checkLists(facts, "z(4.84)");
            wide.setPosition(new Vector3d(0, 0, 4.85));
            checkLists(facts, "z(4.85)");
        }
    }

    @Test
    void callbacksAreIrrlichtsAndTheOneThatItLacks() throws IOException {
        // The order of the solids is no promise in Irrlicht. Ours is that of the graph.
        for (String name : List.of("glass", "solid_b", "solid_a")) {
            Geometry cube = Shapes.box(2);
            cube.setName(name);
            root.addChild(Scenes.at(
                    0, 0, -40, name.equals("glass") ? Scenes.inBin(cube, RenderBinDetails.TRANSPARENT) : cube));
        }
        add(0, 90);
        add(1, 10);
        viewer.frame();
        var log = new CallLog();
        lighting.setManager(log);
        viewer.frame();
        try (var facts = new IrrlichtFacts("callbacks")) {
            var expected =
                    new ArrayList<>(facts.keys().stream().map(facts::text).toList());
            expected.add(expected.size() - 1, "OnRenderPassPostRender TRANSPARENT_EFFECT");
            assertEquals(expected, log.calls);
        }
    }

    @Test
    void whatOpenGlIsGiven() throws IOException, ReflectiveOperationException {
        var node = new DynamicLight(DynamicLight.Type.POINT, new Vector4d(1, 0.5, 0.25, 1), 50);
        node.setPosition(new Vector3d(1, 2, 3));
        node.setAttitude(IrrlichtFacts.rotation(30, 45, 0));
        node.getLight().setAmbient(new Vector4d(0.125, 0.25, 0.375, 1));
        node.getLight().setSpecular(new Vector4d(0.5, 0.75, 1, 1));
        node.getLight().setSpotCutoff(35);
        node.getLight().setSpotExponent(7);
        root.addChild(node);
        try (var facts = new IrrlichtFacts("gl")) {
            for (String key : facts.keys()) {
                int dot = key.indexOf('.');
                int parameter = GL11.class.getField(key.substring(dot + 1)).getInt(null);
                int count = facts.numbers(key).length;
                node.setType(dot < 0 ? node.getType() : type(key.substring(0, dot)));
                facts.check(key, whileDrawing(() -> dot < 0 ? global(parameter, count) : ofLight(0, parameter, count)));
            }
        }
    }

    /** A light carries its id in its red, so that it can be told inside OpenGL. */
    private DynamicLight add(int id, double z) {
        var light = new DynamicLight(DynamicLight.Type.POINT, new Vector4d(id, 0, 0, 1), 100);
        light.setName(String.valueOf(id));
        light.setPosition(new Vector3d(0, 0, z));
        root.addChild(light);
        return light;
    }

    private void checkLists(IrrlichtFacts facts, String key) {
        assertEquals(facts.text(key + ".slots"), slots(), key);
        facts.check(key + ".driver_lights", lighting.getDriverLights().size());
    }

    private String slotsAfter(Consumer<DriverLights> switching) {
        lighting.setManager(new LightManager() {
            @Override
            public void onNodePreRender(LitNode node, DriverLights driver) {
                switching.accept(driver);
            }
        });
        return slots();
    }

    private String slots() {
        return whileDrawing(() -> IntStream.range(0, Mode.LIGHTS)
                .mapToObj(number -> GL11.glIsEnabled(GL11.GL_LIGHT0 + number)
                        ? String.valueOf((int) ofLight(number, GL11.GL_DIFFUSE, 1)[0])
                        : "-")
                .collect(Collectors.joining(" ")));
    }

    /** Makes a frame, and asks OpenGL a question as it draws. */
    private <T> T whileDrawing(Supplier<T> question) {
        var answers = new ArrayList<T>();
        Geometry probe = Scenes.square(1);
        probe.setDrawCallback((drawable, info) -> answers.add(question.get()));
        Node placed = Scenes.at(0, 0, -10, probe);
        root.addChild(placed);
        viewer.frame();
        root.removeChild(placed);
        return answers.get(0);
    }

    private static double[] ofLight(int number, int parameter, int count) {
        var values = new float[4];
        GL11.glGetLightfv(GL11.GL_LIGHT0 + number, parameter, values);
        return IntStream.range(0, count).mapToDouble(i -> values[i]).toArray();
    }

    private static double[] global(int parameter, int count) {
        var values = new double[4];
        GL11.glGetDoublev(parameter, values);
        return Arrays.copyOf(values, count);
    }

    private static DynamicLight.Type type(String name) {
        return DynamicLight.Type.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private static double[] attenuation(Light light) {
        return new double[] {
            light.getConstantAttenuation(), light.getLinearAttenuation(), light.getQuadraticAttenuation()
        };
    }

    private static void setAttenuation123(Light light) {
        light.setConstantAttenuation(1);
        light.setLinearAttenuation(2);
        light.setQuadraticAttenuation(3);
    }
}
