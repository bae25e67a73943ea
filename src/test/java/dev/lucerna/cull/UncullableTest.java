package dev.lucerna.cull;

import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.ClipNode;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.NodeObserver;
import dev.lucerna.testing.Picture;
import dev.lucerna.testing.Rig;
import dev.lucerna.testing.Scenes;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UncullableTest {
    static Stream<Group> holders() {
        return Stream.of(new ClipNode(), new LightSource(), new Camera());
    }

    @ParameterizedTest
    @MethodSource("holders")
    void aMoveBelowANodeThatIsAlwaysVisitedMeasuresNoBound(Group holder) {
        Group field = Scenes.field(8);
        holder.addChild(field);
        try (var rig = Rig.above(holder)) {
            Picture before = rig.frame();
            ((MatrixTransform) field.getChild(27)).setMatrix(new Matrix4d());

            rig.viewer().frame();

            assertFalse(NodeObserver.isBoundSettled(field));
            assertFalse(Picture.of(rig.viewer()).isSameAs(before));
        }
    }
}
