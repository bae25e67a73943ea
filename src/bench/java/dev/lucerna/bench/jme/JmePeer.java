package dev.lucerna.bench.jme;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.light.AmbientLight;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image.Format;
import com.jme3.util.BufferUtils;
import dev.lucerna.bench.peer.Figures;
import dev.lucerna.bench.peer.FrameTimer;
import dev.lucerna.bench.peer.Job;
import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.io.SceneFiles;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.scene.Group;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.joml.Vector3d;
import org.lwjgl.opengl.GL11;

/**
 * Runs a job with jMonkeyEngine. The setting is {@code plain}, {@code instanced} for an {@code InstancedNode}, or
 * {@code instanced+unculled} for one that does not test each instance against the view.
 */
public final class JmePeer extends SimpleApplication {
    private static final float FRAME_SECONDS = (float) (1 / Job.FRAMES_PER_SECOND);

    private final Job job;
    private final Group source;
    private final FrameBuffer target = new FrameBuffer(Job.WIDTH, Job.HEIGHT, 1);
    private final Vector3d eye = new Vector3d();

    private JmePeer(Job job, Group source) {
        super(new AppState[0]);
        this.job = job;
        this.source = source;
    }

    public static void main(String[] arguments) throws IOException {
        Logger.getLogger("").setLevel(Level.SEVERE);
        Job job = Job.parse(arguments);
        var settings = new AppSettings(true);
        settings.setResolution(Job.WIDTH, Job.HEIGHT);
        settings.setAudioRenderer(null);
        settings.setUseInput(false);
        settings.setGammaCorrection(false);
        var peer = new JmePeer(job, (Group) SceneFiles.read(job.file()).node());
        peer.setSettings(settings);
        peer.start(JmeContext.Type.OffscreenSurface);
    }

    /** Runs the whole job, on the engine's thread, so that its loop adds no swaps or pauses. */
    @Override
    public void simpleInitApp() {
        target.setDepthTarget(FrameBufferTarget.newTarget(Format.Depth24Stencil8));
        target.addColorTarget(FrameBufferTarget.newTarget(Format.RGBA8));
        viewPort.setOutputFrameBuffer(target);
        viewPort.setBackgroundColor(new ColorRGBA(0.2f, 0.2f, 0.4f, 1));
        guiViewPort.setEnabled(false);
        renderManager.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
        renderManager.setSinglePassLightBatchSize(2);
        cam.setFrustumPerspective((float) Job.FIELD_OF_VIEW, (float) Job.WIDTH / Job.HEIGHT, 1, 10_000);
        rootNode.addLight(new AmbientLight(new ColorRGBA(0.1f, 0.1f, 0.1f, 1)));
        rootNode.attachChild(scene());

        Figures figures = FrameTimer.time(job, frame -> {}, this::draw);
        savePicture();
        figures.print();
        stop();
    }

    private Node scene() {
        if (job.setting().contains("unculled")) {
            InstancedGeometry.setInstanceCullingFunction(null);
        }
        Node scene = job.setting().contains("instanced") ? new InstancedNode("scene") : new Node("scene");
        new Translator(assetManager, scene).addChildren(source, scene);
        source.removeChildren(0, source.getNumChildren());
        if (scene instanceof InstancedNode instanced) {
            instanced.instance();
        }
        return scene;
    }

    private void draw(int frame) {
        cam.setLocation(Translator.vector(job.orbit().eye(frame, eye)));
        cam.lookAt(Vector3f.ZERO, Vector3f.UNIT_Z);
        rootNode.updateLogicalState(frame == 0 ? 0 : FRAME_SECONDS);
        rootNode.updateGeometricState();
        renderManager.render(FRAME_SECONDS, true);
        renderer.postFrame();
        GL11.glFinish();
    }

    private void savePicture() {
        var layout = new ImageLayout(Job.WIDTH, Job.HEIGHT, PixelFormat.RGBA, DataType.UNSIGNED_BYTE, 4, 1);
        ByteBuffer pixels = BufferUtils.createByteBuffer(layout.totalBytes());
        renderer.readFrameBuffer(target, pixels);
        try (OutputStream out = Files.newOutputStream(job.picture())) {
            ImageFiles.writePng(new Image(layout, pixels), out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
