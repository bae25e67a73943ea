package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Face;
import dev.lucerna.state.Light;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4dc;

/** What a cull came to, with chunks spelled out, so that two culls can be compared. */
record Culled(List<Draw> draws, List<Light> lights, Matrix4d projection) {
    record Draw(Drawable drawable, Matrix4d modelView, State state) {
        Material material() {
            return StateNeeds.material(state);
        }
    }

    static Camera camera(Node scene, Vector3dc eye) {
        var camera = new Camera();
        camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
        camera.setViewport(new Viewport(0, 0, 400, 400));
        camera.setProjectionMatrixAsPerspective(40, 1, 1, 1000);
        camera.setViewMatrixAsLookAt(eye, new Vector3d(), new Vector3d(0, 0, 1));
        camera.addChild(scene);
        return camera;
    }

    static Culled by(SceneCuller visitor, Camera camera) {
        return of(visitor.cull(camera), visitor);
    }

    static Culled of(RenderStage stage, SceneCuller visitor) {
        var draws = new ArrayList<Draw>();
        for (int i = 0; i < stage.leafCount(); i++) {
            RenderLeaf leaf = stage.leaf(i);
            Matrix4dc modelView = leaf.space().getModelViewMatrix();
            Chunk chunk = leaf.chunk();
            if (chunk == null) {
                draws.add(new Draw(leaf.drawable(), new Matrix4d(modelView), leaf.state()));
                continue;
            }
            for (int slot = leaf.from(); slot < leaf.to(); slot = leaf.next(slot + 1)) {
                State state = (leaf.isVaried() ? stage.part(leaf, slot) : leaf).state();
                draws.add(new Draw(chunk.geometry(slot), chunk.modelView(slot, leaf.space(), new Matrix4d()), state));
            }
        }
        List<Light> lights = IntStream.range(0, Mode.LIGHTS)
                .mapToObj(stage.lights()::get)
                .filter(light -> light != visitor.getGlobalState().getLight())
                .toList();
        return new Culled(draws, lights, new Matrix4d(stage.camera().getProjectionMatrix()));
    }

    List<Drawable> drawables() {
        return draws.stream().map(Draw::drawable).toList();
    }

    void assertEqualTo(Culled expected) {
        assertEquals(expected.draws.size(), draws.size(), "drawables");
        for (int i = 0; i < draws.size(); i++) {
            Draw wanted = expected.draws.get(i);
            assertSame(wanted.drawable, draws.get(i).drawable, "drawable " + i);
            assertTrue(wanted.modelView.equals(draws.get(i).modelView, 1e-9), "matrix " + i);
            assertEquals(wanted.state.enabledModes(), draws.get(i).state.enabledModes(), "modes " + i);
            // Each visitor has a default material of its own, the only one that takes both colours from vertices.
            assertEquals(describe(wanted.material()), describe(draws.get(i).material()), "material " + i);
        }
        assertEquals(expected.lights, lights);
        assertTrue(expected.projection.equals(projection, 1e-9), "near and far");
    }

    private static Vector4dc describe(Material material) {
        return material.getDiffuse(Face.FRONT);
    }
}
