package dev.lucerna.examples;

import dev.lucerna.pick.Hit;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.Material;
import dev.lucerna.state.StateSet;
import dev.lucerna.text.Text;
import dev.lucerna.viewer.CameraManipulator;
import dev.lucerna.viewer.Event;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.MountedManipulator;
import dev.lucerna.viewer.NodeTrackerManipulator;
import dev.lucerna.viewer.OrbitManipulator;
import dev.lucerna.viewer.Region;
import dev.lucerna.viewer.View;
import dev.lucerna.viewer.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * A jointed arm whose poses arrive from another thread. A click highlights a link and follows it, and an inset shows
 * what the camera on the wrist sees.
 */
public final class RobotArm {
    /** What the mouse does. */
    public static final String KEYS = "Click a link to follow it, and anything else to stop.";

    private static final int LABELS = 1;
    private static final Vector3dc Y = new Vector3d(0, 1, 0);
    private static final Vector3dc Z = new Vector3d(0, 0, 1);

    private final Viewer viewer;
    private final List<Link> links = new ArrayList<>();
    private final StateSet plain = painted(0.9, 0.9, 0.85);
    private final StateSet highlighted = painted(1, 0.5, 0.1);

    /** A joint that turns about an axis, and the body that reaches along its Z to the next. */
    private record Link(PositionAttitudeTransform joint, Vector3dc axis, Node body, double length) {}

    /** Shows the arm in a viewer, posed as at a time in seconds. */
    public RobotArm(Viewer viewer, double time) {
        this.viewer = viewer;
        addLink("base", Z, 0.3, 0.11);
        addLink("upper arm", Y, 0.6, 0.07);
        addLink("forearm", Y, 0.5, 0.055);
        addLink("wrist", Y, 0.16, 0.04);
        setPose(poseAt(time));
        viewer.setSceneData(new Group(table(), links.get(0).joint()));
        viewer.setCameraManipulator(new OrbitManipulator());
        viewer.setHome(new LookAt(new Vector3d(1.6, -2.7, 1.5), new Vector3d(0.35, 0, 0.4), Z));
        viewer.on(Event.Clicked.class, click -> select(viewer.pick(click)));

        View inset = viewer.addView(new Region(0.02, 0.02, 0.3, 0.3));
        var lens = new LookAt(new Vector3d(0, 0, 0.21), new Vector3d(0, 0, 1), new Vector3d(-1, 0, 0));
        inset.setCameraManipulator(new MountedManipulator(links.get(3).joint(), lens));
        inset.setPerspective(70);
        inset.getCamera().setClearColor(new Vector4d(0, 0, 0, 1));
        inset.getCamera().getOrCreateCullSettings().setCullMask(~LABELS);
    }

    public static void main(String[] arguments) {
        try (var viewer = Viewer.window("Robot", 1024, 768)) {
            new RobotArm(viewer, 0).startController(0);
            viewer.run();
        }
    }

    /** Starts the thread that sends poses, from a time in seconds. Frames are then drawn only as poses arrive. */
    public void startController(double time) {
        viewer.setOnDemand(true);
        Ticker.start("controller", viewer, seconds -> {
            double[] angles = poseAt(time + seconds);
            viewer.post(() -> setPose(angles));
            return true;
        });
    }

    /** Returns the joints' angles in radians. The arm sweeps over the table with its wrist looking down. */
    private static double[] poseAt(double time) {
        double shoulder = 0.45 + 0.25 * Math.sin(0.9 * time);
        double elbow = 1.2 + 0.2 * Math.sin(0.7 * time);
        return new double[] {0.9 * Math.sin(0.4 * time), shoulder, elbow, 2.9 - shoulder - elbow};
    }

    private void setPose(double[] angles) {
        for (int i = 0; i < angles.length; i++) {
            Link link = links.get(i);
            link.joint().setAttitude(new Quaterniond().rotateAxis(angles[i], link.axis()));
        }
    }

    private void select(Optional<Hit> hit) {
        List<Node> path = hit.map(found -> found.path().nodes()).orElse(List.of());
        CameraManipulator manipulator = new OrbitManipulator();
        for (Link link : links) {
            boolean chosen = path.contains(link.body());
            link.body().setStateSet(chosen ? highlighted : plain);
            if (chosen) {
                manipulator = new NodeTrackerManipulator(link.body());
            }
        }
        viewer.setCameraManipulator(manipulator);
    }

    private void addLink(String name, Vector3dc axis, double length, double radius) {
        Node body = new Group(Shapes.sphere(1.3 * radius), at(0, 0, length / 2, Shapes.cylinder(radius, length)));
        body.setStateSet(plain);
        var label = new Text(name, new Vector3d(0, 0, length / 2));
        label.setOffset(24, 0);
        label.setOutline(0.1, new Vector4d(0, 0, 0, 1));
        label.setAlwaysOnTop(true);
        label.setNodeMask(LABELS);
        var joint = new PositionAttitudeTransform(body, label);
        if (!links.isEmpty()) {
            Link previous = links.get(links.size() - 1);
            joint.setPosition(new Vector3d(0, 0, previous.length()));
            previous.joint().addChild(joint);
        }
        links.add(new Link(joint, axis, body, length));
    }

    /** A table with an arc of blocks for the wrist to look at. */
    private static Node table() {
        var table = new Group(at(0.3, 0, -0.03, Shapes.box(1.8, 2, 0.06)));
        table.setStateSet(painted(0.55, 0.6, 0.65));
        for (int i = -4; i <= 4; i++) {
            Node block = at(0.9 * Math.cos(0.25 * i), 0.9 * Math.sin(0.25 * i), 0.05, Shapes.box(0.1));
            block.setStateSet(painted(0.5 + i / 8.0, 0.8 - Math.abs(i) / 6.0, 0.5 - i / 8.0));
            table.addChild(block);
        }
        return table;
    }

    private static Node at(double x, double y, double z, Node child) {
        return new MatrixTransform(new Matrix4d().translation(x, y, z), child);
    }

    private static StateSet painted(double red, double green, double blue) {
        var state = new StateSet();
        state.setAttribute(new Material(new Vector4d(red, green, blue, 1)));
        return state;
    }
}
