package dev.lucerna.bench.peer;

import dev.lucerna.io.SceneFiles;
import dev.lucerna.light.Lighting;
import dev.lucerna.scene.Group;
import dev.lucerna.viewer.PipelineKind;
import dev.lucerna.viewer.Viewer;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Runs a job with Lucerna. The setting names the pipeline, and may add an assignment of lights: {@code core+all}. */
public final class LucernaPeer {
    /** The system property that, if true, has a large edit and its frame follow the job. */
    public static final String REGROUP_PROPERTY = "bench.regroup";

    private static final Vector3dc ORIGIN = new Vector3d();
    private static final Vector3dc UP = new Vector3d(0, 0, 1);

    private final Job job;
    private final Group scene;
    private final Viewer viewer;
    private final Vector3d eye = new Vector3d();
    private final Matrix4d view = new Matrix4d();

    private LucernaPeer(Job job, Group scene, Viewer viewer) {
        this.job = job;
        this.scene = scene;
        this.viewer = viewer;
    }

    public static void main(String[] arguments) throws IOException {
        Job job = Job.parse(arguments);
        long start = System.nanoTime();
        var scene = (Group) SceneFiles.read(job.file()).node();
        double loadMillis = FrameTimer.millisSince(start);
        List<String> setting = List.of(job.setting().toUpperCase(Locale.ROOT).split("\\+", -1));
        PipelineKind pipeline = PipelineKind.valueOf(setting.get(0));
        try (Viewer viewer =
                Viewer.builder().size(Job.WIDTH, Job.HEIGHT).pipeline(pipeline).offscreen()) {
            if (setting.size() > 1) {
                viewer.getLighting().setAssignment(Lighting.Assignment.valueOf(setting.get(1)));
            }
            Figures figures = new LucernaPeer(job, scene, viewer).measure();
            figures.loadMillis = loadMillis;
            figures.print();
        }
    }

    private Figures measure() throws IOException {
        double aspect = (double) Job.WIDTH / Job.HEIGHT;
        viewer.getCamera().setProjectionMatrixAsPerspective(Job.FIELD_OF_VIEW, aspect, 1, 10_000);
        Figures figures = FrameTimer.time(job, job.edit().bind(scene), this::draw);
        viewer.saveSnapshot(job.picture());
        if (Boolean.getBoolean(REGROUP_PROPERTY)) {
            regroupHalf();
            long start = System.nanoTime();
            draw(job.warmup() + job.frames());
            figures.afterEditMillis = FrameTimer.millisSince(start);
        }
        return figures;
    }

    private void draw(int frame) {
        if (frame == 0) {
            viewer.setSceneData(scene);
        }
        viewer.getCamera().setViewMatrix(view.setLookAt(job.orbit().eye(frame, eye), ORIGIN, UP));
        viewer.frame(frame / Job.FRAMES_PER_SECOND);
        viewer.finish();
    }

    private void regroupHalf() {
        int kept = scene.getNumChildren() / 2;
        var half = new Group();
        for (int i = kept; i < scene.getNumChildren(); i++) {
            half.addChild(scene.getChild(i));
        }
        scene.removeChildren(kept, half.getNumChildren());
        scene.addChild(half);
    }
}
