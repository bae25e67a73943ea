package dev.lucerna.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lucerna.data.Image;
import dev.lucerna.scene.DynamicLight;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Material;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.Texture2D;
import dev.lucerna.testing.Desktop;
import dev.lucerna.testing.Scenes;
import dev.lucerna.text.Text;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.MemoryUtil;

/** Looks for leaks. The runs are short unless {@code -Dlucerna.longRun=true} asks for their full length. */
class LongRunTest {
    private static final boolean FULL = Boolean.getBoolean("lucerna.longRun");
    private static final int FRAMES = FULL ? 100_000 : 500;
    private static final int VIEWERS = FULL ? 200 : 5;
    private static final long MEGABYTE = 1 << 20;

    /** What the process holds once the garbage is gone. Resident memory includes the driver's. */
    private record Usage(long heap, long direct, long resident, int threads, int files) {
        static Usage measure(Runnable releasingOrphans) throws IOException, JMException {
            // Each round frees one more link of the chain from a node to its texture, image and buffer.
            for (int round = 0; round < 4; round++) {
                System.gc();
                LockSupport.parkNanos(20_000_000);
                releasingOrphans.run();
            }
            System.gc();
            long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            long direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                    .mapToLong(BufferPoolMXBean::getMemoryUsed)
                    .sum();
            if (FULL) {
                // The C library keeps tens of megabytes that have been freed, until it is asked for them.
                var commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
                ManagementFactory.getPlatformMBeanServer().invoke(commands, "systemTrimNativeHeap", null, null);
            }
            long pages =
                    Long.parseLong(Files.readString(Path.of("/proc/self/statm")).split(" ")[1]);
            return new Usage(
                    heap,
                    direct,
                    pages * MemoryUtil.PAGE_SIZE,
                    ManagementFactory.getThreadMXBean().getThreadCount(),
                    Path.of("/proc/self/fd").toFile().list().length);
        }

        void assertNoMoreThan(Usage before) {
            String both = before + " became " + this;
            if (FULL) {
                System.out.println(both);
                // This needs settled compilers, and a heap of one size that has all been touched.
                assertTrue(resident < before.resident + 32 * MEGABYTE, both);
            }
            assertTrue(heap < before.heap + MEGABYTE, both);
            assertTrue(direct < before.direct + MEGABYTE / 16, both);
            assertTrue(threads <= before.threads && files <= before.files, both);
        }
    }

    /** A scene whose parts are replaced and edited all the time, while its size stays the same. */
    private static final class Churn {
        private static final int PARTS = 48;

        private final Random random = new Random(8);
        private final Geometry shared = Shapes.box(0.5);
        private final Group root = new Group();

        void step() {
            if (root.getNumChildren() == PARTS) {
                root.removeChildren(random.nextInt(PARTS), 1);
            }
            root.addChild(Scenes.at(random.nextInt(9) - 4, random.nextInt(9) - 4, 0, part()));
            var edited = (MatrixTransform) root.getChild(random.nextInt(root.getNumChildren()));
            edited.setMatrix(new Matrix4d(edited.getMatrix()).rotateZ(0.1));
            if (edited.getChild(0) instanceof Geometry geometry) {
                geometry.getVertexArray().set(0, random.nextDouble(), random.nextDouble(), 0);
            }
            StateSet state = edited.getChild(0).getStateSet();
            if (state != null
                    && state.getTextureAttribute(0, StateAttribute.Type.TEXTURE) instanceof Texture2D texture) {
                texture.setImage(image());
            }
        }

        private Node part() {
            return switch (random.nextInt(7)) {
                case 0 -> shared;
                case 1 -> Scenes.with(new Group(shared), new Material(Scenes.color(random.nextInt())));
                case 2 -> Scenes.with(Scenes.square(1), new Texture2D(image()));
                case 3 -> Shapes.grid(1, 1, 1 + random.nextInt(24), 16);
                case 4 -> new Text(Integer.toString(random.nextInt()));
                case 5 -> new DynamicLight();
                default -> Scenes.square(1, random.nextInt());
            };
        }

        private Image image() {
            return Scenes.image(32, random.ints(32 * 32).toArray());
        }
    }

    @ParameterizedTest
    @EnumSource(PipelineKind.class)
    @EnabledOnOs(OS.LINUX)
    void endlessEditingLeavesNothingBehind(PipelineKind pipeline) throws IOException, JMException {
        var churn = new Churn();
        try (Viewer viewer = Viewer.builder().size(16, 16).pipeline(pipeline).offscreen()) {
            viewer.setSceneData(churn.root);
            viewer.setHome(new LookAt(new Vector3d(0, -15, 15), new Vector3d(), new Vector3d(0, 0, 1)));
            Usage before = null;
            int objectsBefore = 0;
            for (int frame = 0; frame < FRAMES + FRAMES / 5; frame++) {
                if (frame == FRAMES / 5) {
                    before = emptied(churn, viewer);
                    objectsBefore = viewer.getStatistics().getGlObjects();
                }
                churn.step();
                viewer.frame();
            }
            emptied(churn, viewer).assertNoMoreThan(before);
            assertTrue(viewer.getStatistics().getGlObjects() <= objectsBefore);
            assertEquals(GL11.GL_NO_ERROR, GL11.glGetError());
        }
    }

    private static Usage emptied(Churn churn, Viewer viewer) throws IOException, JMException {
        churn.root.removeChildren(0, churn.root.getNumChildren());
        return Usage.measure(viewer::frame);
    }

    @ParameterizedTest
    @CsvSource({"FIXED, false", "CORE, false", "FIXED, true"})
    @EnabledOnOs(OS.LINUX)
    void viewersComeAndGoWithoutATrace(PipelineKind pipeline, boolean inWindows) throws IOException, JMException {
        if (inWindows) {
            Desktop.require();
        }
        var churn = new Churn();
        IntStream.range(0, Churn.PARTS).forEach(step -> churn.step());
        ViewerBuilder builder = Viewer.builder().size(320, 240).samples(4).pipeline(pipeline);
        IntBuffer pixels = IntBuffer.allocate(1280 * 960);
        Usage before = null;
        for (int count = 0; count < VIEWERS + VIEWERS / 5; count++) {
            if (count == VIEWERS / 5) {
                before = Usage.measure(() -> {});
            }
            try (Viewer viewer = inWindows ? builder.window("Long run") : builder.offscreen()) {
                viewer.setSceneData(churn.root);
                viewer.frame();
                viewer.readColor(pixels);
            }
        }
        Usage.measure(() -> {}).assertNoMoreThan(before);
        Reference.reachabilityFence(pixels);
        assertEquals(List.of(), churn.root.getParents());
    }
}
