package dev.lucerna.io.osg;

import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Camera.Buffer;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Texture2D;
import java.io.IOException;
import java.util.List;
import org.joml.Vector4d;

/** Cameras in the graph, their viewports and their attachments. */
final class LegacyCameras {
    private LegacyCameras() {}

    static void cameraField(Camera camera, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "clearColor" -> camera.setClearColor(in.vector4());
            case "clearMask" -> CameraSchemas.setClearMask(camera, in.integer());
            case "ProjectionMatrix" -> camera.setProjectionMatrix(in.matrix());
            case "ViewMatrix" -> camera.setViewMatrix(in.matrix());
            case "transformOrder" ->
                camera.setTransformOrder(
                        in.text().startsWith("POST")
                                ? Camera.TransformOrder.POST_MULTIPLY
                                : Camera.TransformOrder.PRE_MULTIPLY);
            case "renderOrder" -> camera.setRenderOrder(in.choice(Camera.RenderOrder.class));
            case "renderTargetImplementation", "renderTargetFallback", "drawBuffer", "readBuffer" -> in.text();
            case "bufferComponent" -> readAttachment(camera, in);
            default -> LegacyTransforms.transformField(camera, field, in);
        }
    }

    static void projectionField(Camera projection, String field, LegacyBlock in) throws IOException {
        if (field.equals("Matrix")) {
            projection.setProjectionMatrix(in.matrix());
        } else {
            LegacyNodes.groupField(projection, field, in);
        }
    }

    static Viewport viewport(LegacyBlock block) throws IOException {
        Vector4d area = block.fill(new Vector4d(), (target, field, in) -> {
            int index = List.of("x", "y", "width", "height").indexOf(field);
            if (index < 0) {
                in.other(field);
            } else {
                target.setComponent(index, in.number());
            }
        });
        return new Viewport((int) area.x, (int) area.y, (int) area.z, (int) area.w);
    }

    private static void readAttachment(Camera camera, LegacyBlock outer) throws IOException {
        Buffer buffer = switch (outer.text()) {
            case "COLOR_BUFFER", "COLOR_BUFFER0" -> Buffer.COLOR;
            case "DEPTH_BUFFER", "PACKED_DEPTH_STENCIL_BUFFER" -> Buffer.DEPTH;
            case "STENCIL_BUFFER" -> Buffer.STENCIL;
            default -> null;
        };
        outer.tokens.expect("{");
        outer.part().fill(camera, (target, field, in) -> {
            switch (field) {
                case "internalFormat", "mipMapGeneration" -> in.text();
                case "level", "face" -> in.expectUsual(field, "0");
                default -> {
                    Object object = in.object(field);
                    if (object instanceof Texture2D texture && buffer != null) {
                        target.attach(buffer, texture);
                    } else {
                        in.misplaced(object);
                    }
                }
            }
        });
    }
}
