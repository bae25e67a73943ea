package dev.lucerna.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Viewport;
import dev.lucerna.testing.Scenes;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.Test;

/** Counts the numbers that go to a driver that only pretends. */
class UploadTest {
    private final SceneRenderer renderer = new SceneRenderer(spy(Pipeline.class));
    private final FrameStamp stamp = new FrameStamp();
    private final Camera camera = new Camera();
    private long written;

    private <T> T spy(Class<T> type) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (type == Buffer.class && method.getName().equals("write")) {
                written += (int) arguments[2];
            }
            return switch (method.getReturnType().getSimpleName()) {
                case "Buffer" -> spy(Buffer.class);
                case "boolean" -> false;
                case "int" -> (Object) 0;
                case "long" -> (Object) 0L;
                default -> null;
            };
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private long writtenInAFrame() {
        written = 0;
        stamp.advance(0);
        renderer.render(camera, stamp);
        return written;
    }

    @Test
    void aColourUpdateUploadsOnlyItsRange() {
        int vertices = 100_000;
        var lines = new Geometry(PrimitiveMode.LINES, new Vec3Array(new float[3 * vertices]));
        var colors = new Vec4Array(new float[4 * vertices]);
        lines.setColorArray(colors, Binding.PER_VERTEX);
        camera.addChild(new Group(lines, Scenes.field(8)));
        camera.setViewport(new Viewport(0, 0, 100, 100));
        assertTrue(writtenInAFrame() >= 7 * vertices);
        writtenInAFrame();
        assertEquals(0, writtenInAFrame());

        for (int first = 0; first < 90_000; first += 30_000) {
            colors.fill(first, 50, Scenes.color(Scenes.RED));
            colors.set(first + 50, 1, 1, 1, 1);
            assertEquals(4 * 51, writtenInAFrame());
        }
    }
}
