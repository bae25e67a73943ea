package dev.lucerna.io.osg;

import dev.lucerna.data.Binding;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.scene.AutoTransform;
import dev.lucerna.scene.Billboard;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Projection;
import dev.lucerna.scene.ReferenceFrame;
import dev.lucerna.scene.Sequence;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.shape.ShapeDrawable;
import dev.lucerna.state.Mode;
import dev.lucerna.state.State;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.util.Arrays;
import org.joml.Matrix4d;

/** Names the classes that Lucerna lacks, and the settings that OSG's files have no field for. */
final class Omissions {
    private Omissions() {}

    static void reportUnknown(String className, boolean childrenKept, Losses losses) {
        String fate = childrenKept ? "a plain group holds its children" : "it was left out";
        losses.report(Loss.Kind.CLASS, className, "this class is not supported; " + fate);
    }

    static void report(Object value, Losses losses) {
        if (!(value instanceof Node node)) {
            return;
        }
        if (node.getUpdateCallbacks().size() > 1 || node.getCullCallbacks().size() > 1) {
            report(losses, "osg::Node's further callbacks", "only one of each kind is stored", node);
        }
        if (node instanceof Drawable drawable && drawable.getDrawCallback() != null) {
            report(losses, "osg::Drawable.DrawCallback", "it is not stored", node);
        }
        if (node instanceof ShapeDrawable shape && shape.getBinding(VertexAttribute.COLOR) != Binding.OVERALL) {
            report(losses, "osg::ShapeDrawable's colours", "only one is stored", node);
        }
        if (node instanceof Billboard board && !board.getChildren().stream().allMatch(Drawable.class::isInstance)) {
            report(losses, "osg::Billboard.Drawables", "children that are not drawables are lost to OSG", node);
        }
        if (node instanceof LightSource source && source.getNumChildren() > 0 && !hasOnlyItsMode(source)) {
            report(losses, "osg::LightSource.StateSet", "reading replaces it with the light's mode", node);
        }
        if (node instanceof Sequence sequence && sequence.getValue() >= 0 && !isPlaying(sequence)) {
            report(losses, "osg::Sequence's value", "the child that a resting sequence shows is not stored", node);
        }
        if (node instanceof AutoTransform auto && hasOwnAxis(auto)) {
            report(losses, "osg::AutoTransform's axis and normal", "they are not stored", node);
        }
        if (node instanceof Camera camera) {
            report(camera, losses);
        }
    }

    private static void report(Camera camera, Losses losses) {
        if (camera.getCullSettings() != null) {
            report(losses, "osg::Camera's cull settings", "they are not stored", camera);
        }
        if (camera instanceof Projection && !onlyProjects(camera)) {
            report(losses, "osg::Projection's camera settings", "only the projection is stored", camera);
        }
        for (Camera.Buffer buffer : Camera.Buffer.values()) {
            if (camera.getAttachedImage(buffer) != null) {
                report(losses, "osg::Camera's attached images", "OSG cannot read them, so they are not stored", camera);
            }
        }
    }

    private static void report(Losses losses, String subject, String fate, Node first) {
        losses.report(Loss.Kind.VALUE, subject, fate + " (first in " + first + ")");
    }

    private static boolean onlyProjects(Camera camera) {
        return camera.getRenderOrder() == Camera.RenderOrder.NESTED_RENDER
                && camera.getReferenceFrame() == ReferenceFrame.RELATIVE
                && camera.getViewport() == null
                && camera.getViewMatrix().equals(new Matrix4d(), 0);
    }

    private static boolean isPlaying(Sequence sequence) {
        return sequence.getMode() == Sequence.Mode.START;
    }

    private static boolean hasOwnAxis(AutoTransform auto) {
        return auto.getAutoRotateMode() == AutoTransform.AutoRotateMode.ROTATE_TO_AXIS
                && !(auto.getAxis().equals(0, 0, 1) && auto.getNormal().equals(0, -1, 0));
    }

    private static boolean hasOnlyItsMode(LightSource source) {
        StateSet stateSet = source.getStateSet();
        if (stateSet == null || stateSet.getRenderBin() != null) {
            return false;
        }
        State state = stateSet.getState();
        Mode own = Mode.light(source.getLight().getLightNum());
        return Arrays.stream(Mode.values())
                        .allMatch(mode -> state.getMode(mode).equals(mode == own ? StateValue.ON : StateValue.INHERIT))
                && state.attributeTypes() == 0
                && state.textureUnitCount() == 0
                && state.getUniforms().isEmpty();
    }
}
