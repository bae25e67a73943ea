package dev.lucerna.light;

import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightingMode;
import dev.lucerna.scene.Node;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateValue;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import dev.lucerna.viewer.PipelineKind;
import org.joml.Vector3dc;

/** Each way in which a viewer can light a scene. */
enum Way {
    FIXED,
    CORE,
    PER_PIXEL,
    ALL,
    CLUSTERS,
    SHADOWS;

    /** Looks down as {@link Rig#above} does, with no light but that of the nodes: not even an ambient one. */
    Rig above(Node... nodes) {
        return prepare(Rig.above(pipeline(), inTheDark(nodes)));
    }

    /** Does the same in perspective. */
    Rig from(Vector3dc eye, Vector3dc center, Node... nodes) {
        return prepare(Rig.showing(pipeline(), inTheDark(nodes), eye, center));
    }

    private PipelineKind pipeline() {
        return this == FIXED ? PipelineKind.FIXED : PipelineKind.CORE;
    }

    private Rig prepare(Rig rig) {
        rig.each(viewer -> {
            viewer.setLightingMode(LightingMode.NO_LIGHT);
            Lighting lighting = viewer.getLighting();
            lighting.setPerPixel(this == PER_PIXEL);
            lighting.setAssignment(
                    this == ALL
                            ? Lighting.Assignment.ALL
                            : this == CLUSTERS ? Lighting.Assignment.CLUSTERS : Lighting.Assignment.NUMBERS);
            lighting.getShadows().setEnabled(this == SHADOWS);
            lighting.getShadows().setMapSize(128);
        });
        return rig;
    }

    private static Group inTheDark(Node... nodes) {
        var model = new LightModel();
        model.setAmbientIntensity(Scenes.color(0));
        Group root = Scenes.with(new Group(nodes), model, new Material(Scenes.color(Scenes.WHITE)));
        root.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.ON);
        root.getOrCreateStateSet().setMode(Mode.LIGHT1, StateValue.ON);
        return root;
    }
}
