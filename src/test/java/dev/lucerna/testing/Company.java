package dev.lucerna.testing;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodeCallback;
import dev.lucerna.viewer.PipelineKind;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.params.provider.Arguments;

/**
 * Company for a scene that is too small to be recorded or batched. Its members are in view but have no area, so they
 * change how the scene is drawn and not the picture.
 */
public enum Company {
    NONE,
    /** The scene is baked with it, where it can be. */
    STILL,
    /** The scene is drawn as instances with it, where it can be. */
    MOVING;

    public static final String IN_BOTH_PIPELINES = "dev.lucerna.testing.Company#inBothPipelines";

    private static final int SIZE = 48;

    static Stream<Arguments> inBothPipelines() {
        return withEach(PipelineKind.values());
    }

    /** Returns every pair of a value and a company. */
    public static Stream<Arguments> withEach(Object[] values) {
        return Stream.of(values).flatMap(value -> Stream.of(values()).map(company -> Arguments.of(value, company)));
    }

    /** Returns a group of the nodes and this company, which stands at the origin. */
    public Group around(Node... nodes) {
        var group = new Group(nodes);
        var place = new Matrix4d();
        for (int i = 0; this != NONE && i < SIZE; i++) {
            MatrixTransform member =
                    Scenes.at(0, 0, 0, new Geometry(PrimitiveMode.TRIANGLES, new Vec3Array(0, 0, 0, 0, 0, 0, 1, 0, 0)));
            if (this == MOVING) {
                member.addUpdateCallback(NodeCallback.timed(seconds -> member.setMatrix(place)));
            }
            group.addChild(member);
        }
        return group;
    }

    /** As {@link Rig#above}, among this company. */
    public Rig above(PipelineKind pipeline, Node... nodes) {
        return settle(Rig.above(pipeline, around(nodes)));
    }

    /** Draws the frames that a renderer takes to learn that the members move. */
    public Rig settle(Rig rig) {
        for (int frame = 0; this == MOVING && frame < 2; frame++) {
            rig.viewer().frame(0);
        }
        return rig;
    }
}
