package dev.lucerna.viewer;

import static java.util.Objects.requireNonNull;

import dev.lucerna.math.BoundingSphere;
import dev.lucerna.pick.Hit;
import dev.lucerna.pick.Picker;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodePath;
import dev.lucerna.scene.ReferenceFrame;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * One look at a scene: a camera, what moves it, and the handlers of its input. A {@link Viewer} is its own first view,
 * and {@link Viewer#addView} gives it more. A view belongs to its viewer's thread.
 */
public sealed class View permits Viewer {
    /** The vertical field of view that a view starts with, in degrees. */
    public static final double DEFAULT_FIELD_OF_VIEW = 30;

    final Handlers handlers = new Handlers();
    final Inbox inbox;

    private final Camera camera = new Camera();
    private final Optics optics = new Optics(camera);
    private CameraManipulator manipulator = new TrackballManipulator();
    private Region region = Region.WHOLE;
    private int pictureWidth;
    private int pictureHeight;
    private @Nullable Node scene;
    private @Nullable LookAt home;

    /** The view that {@link #home} last gave. While the camera has it, nobody has chosen another. */
    private final Matrix4d homeView = new Matrix4d();

    private boolean sceneIsNew;

    View(Inbox inbox) {
        this.inbox = inbox;
        camera.setReferenceFrame(ReferenceFrame.ABSOLUTE);
    }

    public final @Nullable Node getSceneData() {
        return scene;
    }

    /** Shows a scene, or none. The camera goes home to frame it, unless it has been moved since it was last there. */
    public final void setSceneData(@Nullable Node root) {
        if (root != null) {
            root.requireEditable();
            camera.insertChild(0, root);
        }
        if (scene != null) {
            camera.removeChild(scene);
        }
        scene = root;
        sceneIsNew = true;
        homeUnlessMoved();
        inbox.requestFrame();
    }

    /** Returns the camera. A change of size sets its viewport, and widens or narrows its projection to suit. */
    public final Camera getCamera() {
        return camera;
    }

    public final Region getRegion() {
        return region;
    }

    /** Sets the part of the picture that this view fills. What no view covers is black. */
    public final void setRegion(Region value) {
        region = requireNonNull(value, "value");
        layOut(pictureWidth, pictureHeight);
    }

    /** Returns where the camera is now. The centre is the manipulator's point of interest. */
    public final LookAt getLookAt() {
        Matrix4d toWorld = camera.getViewMatrix().invert(new Matrix4d());
        double pivot = manipulator.getDistance();
        return new LookAt(
                toWorld.transformPosition(new Vector3d(0, 0, optics.apparentDistance(pivot) - pivot)),
                toWorld.transformPosition(new Vector3d(0, 0, -pivot)),
                toWorld.transformDirection(new Vector3d(0, 1, 0)));
    }

    /** Moves the camera, and gives the manipulator its point of interest. */
    public final void setLookAt(LookAt view) {
        view.applyTo(camera);
        optics.focus(view.distance());
        manipulator.reset(view);
        inbox.requestFrame();
    }

    /** Returns the home view: the one that was set, or else the one that frames the scene as it is now. */
    public final LookAt getHome() {
        return home != null
                ? home
                : LookAt.framing(scene == null ? new BoundingSphere() : scene.getBound(), optics.forFraming());
    }

    /** Sets the home view, or null to frame the scene, and goes there. */
    public final void setHome(@Nullable LookAt view) {
        home = view;
        home();
    }

    /** Puts the camera at the home view. */
    public final void home() {
        optics.unzoom();
        setLookAt(getHome());
        homeView.set(camera.getViewMatrix());
    }

    /** Fills the view with a node of the scene, seen from the present direction. */
    public final void fit(Node node) {
        fit(NodePath.firstTo(node));
    }

    /** Fills the view with the occurrence of a node that a path leads to. */
    public final void fit(NodePath path) {
        LookAt now = getLookAt();
        fit(path, now.center().sub(now.eye(), new Vector3d()), now.up());
    }

    /** Fills the view with a node, looking along a direction in world space, as for a top or side view. */
    public final void fit(Node node, Vector3dc direction, Vector3dc up) {
        fit(NodePath.firstTo(node), direction, up);
    }

    /** Sets a perspective with a vertical field of view in degrees. */
    public final void setPerspective(double degrees) {
        LookAt now = getLookAt();
        boolean wasOrthographic = optics.isOrthographic();
        optics.setPerspective(degrees);
        if (wasOrthographic) {
            setLookAt(now);
        }
        inbox.requestFrame();
    }

    /**
     * Changes to a parallel projection, in which the point of interest keeps its size. From then on a {@link LookAt}'s
     * distance sets the zoom, just as it would in the perspective.
     */
    public final void setOrthographic() {
        optics.setOrthographic(manipulator.getDistance());
        inbox.requestFrame();
    }

    public final boolean isOrthographic() {
        return optics.isOrthographic();
    }

    public final CameraManipulator getCameraManipulator() {
        return manipulator;
    }

    /** Replaces the trackball. The new manipulator takes the camera over where it is. */
    public final void setCameraManipulator(CameraManipulator value) {
        LookAt now = getLookAt();
        boolean atHome = isAtHome();
        manipulator = requireNonNull(value, "value");
        setLookAt(now);
        if (atHome) {
            homeView.set(camera.getViewMatrix());
        }
    }

    /** Returns the nearest hit under the pointer. A {@link Picker} of the camera finds more, and has settings. */
    public final Optional<Hit> pick(Event.Pointer pointer) {
        return Picker.through(camera).nearestAt(pointer.x(), pointer.y());
    }

    /** Adds a handler, which sees events after those added earlier and before the manipulator. */
    public final void addEventHandler(EventHandler handler) {
        handlers.add(Event.class, handler);
    }

    public final void removeEventHandler(EventHandler handler) {
        handlers.remove(handler);
    }

    /** Passes each event of a type to {@code action}, and then on to others. Returns the handler, for removing it. */
    public final <E extends Event> EventHandler on(Class<E> type, Consumer<? super E> action) {
        EventHandler handler = event -> {
            action.accept(type.cast(event));
            return false;
        };
        return handlers.add(type, handler);
    }

    /** Runs {@code action} whenever a key is pressed, in place of what the viewer would do. Returns the handler. */
    public final EventHandler onKey(Key key, Runnable action) {
        return onKey(key, "", action);
    }

    /** Does the same, and describes the key on the help screen. */
    public final EventHandler onKey(Key key, String description, Runnable action) {
        return handlers.add(key, description, action);
    }

    final void layOut(int width, int height) {
        pictureWidth = width;
        pictureHeight = height;
        optics.reshape(region.in(width, height));
        inbox.requestFrame();
    }

    /** Offers an event to the manipulator, and returns whether it was used. */
    final boolean steer(Event event) {
        double scale = optics.scale();
        boolean used = manipulator.handle(event, camera);
        optics.zoomedFrom(scale);
        return used;
    }

    /** Frames a new scene again, since it may have been filled, or the lens changed, after it was set. */
    final void settle() {
        if (sceneIsNew) {
            sceneIsNew = false;
            homeUnlessMoved();
        }
    }

    /** Lets go of the scene, which would otherwise keep the camera as a parent until that is collected. */
    final void detach() {
        camera.removeChildren(0, camera.getNumChildren());
        scene = null;
    }

    private void fit(NodePath path, Vector3dc direction, Vector3dc up) {
        BoundingSphere bound = path.computeWorldBound(new BoundingSphere(), new Matrix4d());
        setLookAt(LookAt.framing(bound, optics.forFraming(), direction, up));
        optics.fit(bound);
    }

    private boolean isAtHome() {
        return homeView.equals(camera.getViewMatrix(), 0);
    }

    private void homeUnlessMoved() {
        if (isAtHome()) {
            home();
        }
    }
}
