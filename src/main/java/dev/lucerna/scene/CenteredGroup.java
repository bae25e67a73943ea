package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import dev.lucerna.math.BoundingSphere;
import java.nio.file.Path;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A group that can be told where its content lies, so that this is known before the content has been loaded. */
public abstract class CenteredGroup extends Group {
    private final BoundingSphere given = new BoundingSphere();
    private CenterMode centerMode = CenterMode.USE_BOUNDING_SPHERE_CENTER;
    private @Nullable Path sourceFile;

    CenteredGroup() {}

    CenteredGroup(CenteredGroup original, Copier copier) {
        super(original, copier);
        given.set(original.given);
        centerMode = original.centerMode;
        sourceFile = original.sourceFile;
    }

    public final CenterMode getCenterMode() {
        return centerMode;
    }

    public final void setCenterMode(CenterMode mode) {
        centerMode = requireNonNull(mode, "mode");
        changed(Change.ROLE);
    }

    /** Returns a live view of the centre that the mode selects, in local space. */
    public final Vector3dc getCenter() {
        return centerMode == CenterMode.USE_BOUNDING_SPHERE_CENTER ? getBound().center() : given.center();
    }

    /** Sets the centre, and a mode that uses it if the present one does not. */
    public final void setCenter(Vector3dc center) {
        given.set(Require.finite(center, "centre", this), given.radius());
        setCenterMode(
                centerMode == CenterMode.USE_BOUNDING_SPHERE_CENTER ? CenterMode.USER_DEFINED_CENTER : centerMode);
    }

    /** Returns the given radius, which is negative if there is none. */
    public final double getRadius() {
        return given.radius();
    }

    public final void setRadius(double radius) {
        given.set(given.center(), Require.finite(radius, "radius", this));
        changed(Change.ROLE);
    }

    /** Returns the file that a paged node was read from, beside which its own files are sought; or null. */
    public final @Nullable Path getSourceFile() {
        return sourceFile;
    }

    public final void setSourceFile(@Nullable Path file) {
        sourceFile = file;
    }

    @Override
    protected void computeBound(BoundingSphere dest) {
        if (centerMode == CenterMode.USER_DEFINED_CENTER && given.isValid()) {
            dest.set(given);
            return;
        }
        super.computeBound(dest);
        if (centerMode == CenterMode.UNION_OF_BOUNDING_SPHERE_AND_USER_DEFINED) {
            dest.expandBy(given);
        }
    }
}
