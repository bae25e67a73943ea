package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.SphereView;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Drawables that turn to face the eye, each about its own position. By default they turn about +Z and their front is
 * -Y. The bound holds them however they turn.
 */
public class Billboard extends Geode {
    private static final Vector3dc ORIGIN = new Vector3d();

    private final ChildValues<Vector3dc> positions = new ChildValues<>();
    private final Vector3d axis = new Vector3d(Facing.Z);
    private final Vector3d normal = new Vector3d(Facing.FRONT);
    private final Vector3d scratch = new Vector3d();
    private Mode mode = Mode.AXIAL_ROT;

    /** How the drawables may turn. */
    public enum Mode {
        /** Freely, staying upright on the screen. */
        POINT_ROT_EYE,

        /** Freely, whichever way the eye rolls. */
        POINT_ROT_WORLD,

        /** About the axis only. */
        AXIAL_ROT
    }

    public Billboard() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected Billboard(Billboard original, Copier copier) {
        super(original, copier);
        axis.set(original.axis);
        normal.set(original.normal);
        mode = original.mode;
        for (int i = 0; i < original.positions.size(); i++) {
            setPosition(i, original.getPosition(i));
        }
    }

    @Override
    protected Billboard duplicate(Copier copier) {
        return new Billboard(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    public final void addDrawable(Drawable drawable, Vector3dc position) {
        Require.finite(position, "position", this);
        addChild(drawable);
        setPosition(getNumChildren() - 1, position);
    }

    public final Vector3dc getPosition(int index) {
        return positions.get(index);
    }

    /** Sets where the origin of a drawable stands. It may be one that is yet to be added. */
    public final void setPosition(int index, Vector3dc position) {
        Require.finite(position, "position", this);
        if (index < positions.size() && positions.get(index) != ORIGIN) {
            ((Vector3d) positions.get(index)).set(position);
        } else {
            positions.set(index, new Vector3d(position), ORIGIN);
        }
        changed(Change.BOUND);
    }

    public final Mode getMode() {
        return mode;
    }

    public final void setMode(Mode value) {
        mode = requireNonNull(value, "mode");
        changed(Change.BOUND);
    }

    public final Vector3dc getAxis() {
        return axis;
    }

    /** Sets the direction to turn about. It is normalised. */
    public final void setAxis(Vector3dc value) {
        Facing.setDirection(value, "axis", this, axis);
        changed(Change.BOUND);
    }

    public final Vector3dc getNormal() {
        return normal;
    }

    /** Sets the direction in the drawables' space that is turned towards the eye. It is normalised. */
    public final void setNormal(Vector3dc value) {
        Facing.setDirection(value, "normal", this, normal);
        changed(Change.BOUND);
    }

    /**
     * Turns this node's model-view matrix into that of one child, and returns it.
     *
     * @param eyeLocal the eye's position in this node's space
     */
    public Matrix4d computeMatrix(Matrix4d modelView, Vector3dc eyeLocal, int childIndex) {
        return Facing.scratch().set(axis, normal).turn(modelView, mode, getPosition(childIndex), eyeLocal);
    }

    @Override
    protected void childInserted(int index) {
        positions.childInserted(index, getNumChildren(), ORIGIN);
    }

    @Override
    protected void childrenRemoved(int first, int number) {
        positions.childrenRemoved(first, number);
    }

    /** Centres the sphere on the mean of the unturned drawables. */
    @Override
    protected void computeBound(BoundingSphere dest) {
        int counted = 0;
        scratch.zero();
        for (int i = 0; i < getNumChildren(); i++) {
            SphereView bound = getChild(i).getBound();
            if (bound.isValid()) {
                scratch.add(bound.center()).add(getPosition(i));
                counted++;
            }
        }
        if (counted == 0) {
            return;
        }
        dest.set(scratch.div(counted), 0);
        for (int i = 0; i < getNumChildren(); i++) {
            dest.set(dest.center(), Math.max(dest.radius(), reach(i, dest.center())));
        }
    }

    /** Returns how far from {@code center} a child can get by turning. */
    private double reach(int index, Vector3dc center) {
        Node child = getChild(index);
        if (!child.getBound().isValid() || child.getBound().radius() == Double.POSITIVE_INFINITY) {
            return child.getBound().radius();
        }
        BoundingBox box = SCRATCH_BOX.get().clear();
        addToBox(child, box);
        // Turning keeps what lies along the axis, and at worst lines up what lies across it. Free turns have no axis.
        Vector3dc kept = mode == Mode.AXIAL_ROT ? axis : ORIGIN;
        double offsetAlong = getPosition(index).sub(center, scratch).dot(kept);
        double offsetAcross = scratch.fma(-offsetAlong, kept).length();
        double farthestSquared = 0;
        for (int corner = 0; corner < 8; corner++) {
            double cornerAlong = box.corner(corner, scratch).dot(kept);
            double across = offsetAcross + scratch.fma(-cornerAlong, kept).length();
            double along = offsetAlong + cornerAlong;
            farthestSquared = Math.max(farthestSquared, along * along + across * across);
        }
        return Math.sqrt(farthestSquared);
    }
}
