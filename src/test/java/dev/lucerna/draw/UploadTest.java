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
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts the numbers that go to a driver that only pretends. */
class UploadTest {
    private final FrameStamp stamp = new FrameStamp();
    private final Camera camera = new Camera();
    private SceneRenderer renderer;
    private boolean instancing;
    private long written;

    private <T> T spy(Class<T> type) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (type == Buffer.class && method.getName().equals("write")) {
                written += (int) arguments[arguments.length - 1];
            }
            return switch (method.getReturnType().getSimpleName()) {
                case "Buffer" -> spy(Buffer.class);
                case "boolean" -> instancing && method.getName().equals("canInstance");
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
        renderer.draw(List.of(camera), stamp);
        return written;
    }

    @ParameterizedTest
    @CsvSource({"100000, false", "100000, true", "3000, false", "3000, true"})
    void aColourUpdateUploadsOnlyItsRange(int vertices, boolean canInstance) {
        instancing = canInstance;
        renderer = new SceneRenderer(spy(Pipeline.class));
        var lines = new Geometry(PrimitiveMode.LINES, new Vec3Array(new float[3 * vertices]));
        var colors = new Vec4Array(new float[4 * vertices]);
        lines.setColorArray(colors, Binding.PER_VERTEX);
        camera.addChild(new Group(lines, Scenes.field(8)));
        camera.setViewport(new Viewport(0, 0, 100, 100));
        assertTrue(writtenInAFrame() >= 7 * vertices);
        // The first edit may take the geometry out of a batch.
        colors.set(0, 1, 1, 1, 1);
        writtenInAFrame();
        writtenInAFrame();
        assertEquals(0, writtenInAFrame());

        for (int first = 0; first < vertices; first += vertices / 4) {
            colors.fill(first, 50, Scenes.color(Scenes.RED));
            colors.set(first + 50, 1, 1, 1, 1);
            assertEquals(4 * 51, writtenInAFrame());
        }
    }
}
