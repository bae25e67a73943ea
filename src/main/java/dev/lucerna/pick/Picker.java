package dev.lucerna.pick;

import static java.util.Objects.requireNonNull;

import dev.lucerna.internal.Require;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.Viewport;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the geometry along a ray, under the pointer or inside a rectangle.
 *
 * <pre>{@code
 * Picker.through(viewer.getCamera()).nearestAt(click.x(), click.y()).ifPresent(hit -> select(hit.path()));
 * }</pre>
 *
 * <p>Positions in the picture are normalised, as those of events are: x and y go from -1 at the left and bottom of the
 * camera's viewport to 1 at its right and top. Both sides of a face are hit, and hits come nearest first.
 *
 * <p>A picker is cheap to make and needs no closing: the hierarchies that make it fast are built when first needed,
 * stay with the nodes, and follow edits. Use it on the thread that owns the graph.
 */
public final class Picker {
    /** How many pixels from the pointer a line or point may be, unless {@link #setTolerance} says otherwise. */
    public static final double DEFAULT_TOLERANCE = 4;

    private final Node root;
    private final @Nullable Camera camera;
    private final PickVisitor visitor = new PickVisitor();
    private double tolerance = DEFAULT_TOLERANCE;

    private Picker(Node root, @Nullable Camera camera) {
        this.root = requireNonNull(root, "root");
        this.camera = camera;
    }

    /**
     * Returns a picker for rays alone. With no eye, it takes the finest levels of detail and turns billboards to the
     * ray.
     */
    public static Picker of(Node scene) {
        return new Picker(scene, null);
    }

    /** Returns a picker of a camera's children, as that camera shows them at the time of each pick. */
    public static Picker through(Camera camera) {
        return new Picker(camera, camera);
    }

    public int getMask() {
        return visitor.getTraversalMask();
    }

    /** Sets the bits of which a node's mask needs one to be picked. A camera's cull mask applies too. */
    public Picker setMask(int mask) {
        visitor.setTraversalMask(mask);
        return this;
    }

    public double getTolerance() {
        return tolerance;
    }

    /** Sets how far from the pointer lines and points are hit, in pixels times the pixel ratio. With 0, none are. */
    public Picker setTolerance(double pixels) {
        tolerance = Require.notNegative(pixels, "tolerance", "a picker");
        return this;
    }

    /** Builds the hierarchies now instead of in the first picks, such as on the thread that loaded the scene. */
    public Picker prepare() {
        for (Node node : root.findAll(Node.class)) {
            if (node instanceof Geometry geometry) {
                MeshIndex.of(geometry);
            } else if (node instanceof Group group && ChildIndex.isWorthwhile(group)) {
                ChildIndex.of(group);
            }
        }
        return this;
    }

    /** Returns every face that a ray meets. One through a shared edge may meet the faces on both sides. */
    public List<Hit> pick(Ray ray) {
        return Collections.unmodifiableList(cast(ray, Wanted.ALL).hits);
    }

    /** Returns the first face that a ray meets, which is faster than finding all. */
    public Optional<Hit> nearest(Ray ray) {
        return first(cast(ray, Wanted.NEAREST).hits);
    }

    /**
     * Returns how far the first face along a ray is, or infinity if there is none. It is all that a range sensor needs.
     */
    public double distance(Ray ray) {
        return cast(ray, Wanted.DISTANCE).nearestDistance;
    }

    /** Returns the faces under a point of the picture, and the lines and points within the tolerance of it. */
    public List<Hit> pickAt(double x, double y) {
        return searchPoint(x, y, Wanted.ALL);
    }

    /** Returns the first of {@link #pickAt}. */
    public Optional<Hit> nearestAt(double x, double y) {
        return first(searchPoint(x, y, Wanted.NEAREST_OF_EACH));
    }

    /** Picks at the centre of a pixel, counted from the top left of the camera's viewport as in a snapshot. */
    public List<Hit> pickPixel(int column, int row) {
        Viewport viewport = viewport();
        return pickAt(
                (2.0 * column + 1) / Math.max(viewport.width(), 1) - 1,
                1 - (2.0 * row + 1) / Math.max(viewport.height(), 1));
    }

    /** Returns one hit for each occurrence of a geometry that reaches into the rectangle between two corners. */
    public List<Hit> select(double x1, double y1, double x2, double y2) {
        return search(x1, y1, x2, y2, (lens, area) -> Probe.ofRectangle(lens, area, Wanted.NEAREST_OF_EACH));
    }

    /** Returns one hit for each triangle, line and point that reaches into the rectangle between two corners. */
    public List<Hit> selectPrimitives(double x1, double y1, double x2, double y2) {
        return search(x1, y1, x2, y2, (lens, area) -> Probe.ofRectangle(lens, area, Wanted.ALL));
    }

    private Probe cast(Ray ray, Wanted wanted) {
        Lens lens = camera == null ? null : Lens.of(camera);
        var probe = new Probe(ray, lens, wanted);
        if (camera == null) {
            visitor.search(probe, root);
        } else if (lens != null) {
            visitor.search(probe, Stage.top(camera, lens));
        }
        return probe;
    }

    private List<Hit> searchPoint(double x, double y, Wanted wanted) {
        return search(x, y, x, y, (lens, point) -> Probe.ofPointer(lens, point, tolerance, wanted));
    }

    private List<Hit> search(double x1, double y1, double x2, double y2, BiFunction<Lens, Area, Probe> probes) {
        Require.finite(x1 + y1 + x2 + y2, "position", "a pick");
        var area = Area.between(viewport(), x1, y1, x2, y2);
        Lens lens = Lens.of(requireNonNull(camera));
        return lens == null ? List.of() : new StageSearch(visitor, area, probes).search(Stage.top(camera, lens));
    }

    private Viewport viewport() {
        if (camera == null) {
            throw new IllegalStateException("Picking in the picture needs a camera: use Picker.through(camera)");
        }
        Viewport viewport = camera.getViewport();
        if (viewport == null) {
            throw new IllegalStateException(camera + " has no viewport");
        }
        return viewport;
    }

    private static Optional<Hit> first(List<Hit> hits) {
        return hits.isEmpty() ? Optional.empty() : Optional.of(hits.get(0));
    }
}
