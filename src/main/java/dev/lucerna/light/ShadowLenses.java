package dev.lucerna.light;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.cull.ShadowMap;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.Frustum;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Works out the matrices of the {@link ShadowMap}s with which one light covers what a camera sees. */
final class ShadowLenses {
    static final int MOST_FOR_A_LIGHT = 6;

    /** The texels at each edge of a map that only the filter reads. */
    private static final int BORDER = 5;

    private static final double WIDEST_SINGLE_CONE = 60;
    private static final double NARROWEST_CONE = 0.01;
    private static final double CASCADE_RATIO = 3;
    private static final double SIZES_PER_DOUBLING = 4;

    private final Matrix4d[] matrices =
            Stream.generate(Matrix4d::new).limit(MOST_FOR_A_LIGHT).toArray(Matrix4d[]::new);
    private final ViewVolume volume = new ViewVolume();
    private final Frustum sides = new Frustum();
    private final BoundingBox box = new BoundingBox();
    private final Matrix4d view = new Matrix4d();
    private final Matrix4d toLight = new Matrix4d();
    private final Vector3d forward = new Vector3d();
    private final Vector3d point = new Vector3d();
    private final Vector4d clip = new Vector4d();
    private int size;
    private int count;

    /** Takes the view that is to be covered, and returns false if there is nothing in it to shadow. */
    boolean lookAt(RenderStage stage, Shadows settings) {
        view.set(stage.view());
        size = settings.getMapSize();
        sides.clear().addSides(stage.projection());
        if (!volume.set(stage.projection())) {
            return false;
        }
        volume.far = Math.min(volume.far, settings.getDistance());
        sides.addPlane(0, 0, -1, -volume.near).addPlane(0, 0, 1, volume.far);
        return volume.near < volume.far;
    }

    /** Covers the view for a light in eye space, and returns how many maps that takes. */
    int cover(Vector4dc position, Vector3dc axis, double cutoff, double range) {
        count = 0;
        if (position.w() == 0) {
            aim(forward.set(position.x(), position.y(), position.z()).negate());
            addCascades();
            return count;
        }
        double x = position.x() / position.w();
        double y = position.y() / position.w();
        double z = position.z() / position.w();
        if (Double.isFinite(range) && sides.test(x, y, z, range, range, range) == Frustum.Containment.OUTSIDE) {
            return 0;
        }
        double reach = 0;
        for (int corner = 0; corner < ViewVolume.CORNERS; corner++) {
            reach = Math.max(
                    reach, volume.corner(corner, volume.near, volume.far, point).distance(x, y, z));
        }
        reach = Math.min(reach, range);
        if (cutoff <= WIDEST_SINGLE_CONE) {
            aim(forward.set(axis)).translate(-x, -y, -z);
            addPyramid(Math.tan(Math.toRadians(Math.max(cutoff, NARROWEST_CONE))), reach);
            return count;
        }
        for (int face = 0; face < MOST_FOR_A_LIGHT; face++) {
            aim(forward.set(0).setComponent(face / 2, face % 2 == 0 ? 1 : -1).mulDirection(view))
                    .translate(-x, -y, -z);
            addPyramid(1, reach);
        }
        return count;
    }

    Matrix4dc matrix(int map) {
        return matrices[map];
    }

    /** Turns the light's -Z along a direction. Its up stays put in the world, so that texels do not crawl. */
    private Matrix4d aim(Vector3d direction) {
        direction.normalize();
        if (Math.abs(point.set(0, 0, 1).mulDirection(view).normalize().dot(direction)) > 0.99) {
            point.set(0, 1, 0).mulDirection(view);
        }
        return toLight.setLookAlong(direction, point);
    }

    private void addPyramid(double tangent, double reach) {
        double scale = usedShare() / tangent / reach;
        Matrix4d matrix = matrices[count].scaling(scale, scale, -1 / reach);
        matrix.m23(-1 / reach).m33(0).determineProperties().mul(toLight);
        if (matrix.isFinite() && meetsView(matrix)) {
            count++;
        }
    }

    /** Returns false if all corners of the view lie beyond one side of a map. */
    private boolean meetsView(Matrix4dc matrix) {
        int beyond = 0b1111;
        for (int corner = 0; corner < ViewVolume.CORNERS; corner++) {
            matrix.transform(clip.set(volume.corner(corner, volume.near, volume.far, point), 1));
            beyond &= (clip.x < -clip.w ? 1 : 0)
                    | (clip.x > clip.w ? 2 : 0)
                    | (clip.y < -clip.w ? 4 : 0)
                    | (clip.y > clip.w ? 8 : 0);
        }
        return beyond == 0;
    }

    /** Cuts the view into stretches that grow with their depth, and gives each a map, the nearest first. */
    private void addCascades() {
        int stretches = 1;
        double end = volume.far;
        while (volume.perspective && stretches < MOST_FOR_A_LIGHT && end / CASCADE_RATIO > volume.near) {
            end /= CASCADE_RATIO;
            stretches++;
        }
        for (double start = volume.near; stretches > 0; stretches--, start = end, end *= CASCADE_RATIO) {
            addCascade(start, end);
        }
    }

    /**
     * Its size comes in steps and it moves by whole texels of the world, so that edges keep still as the view moves.
     */
    private void addCascade(double start, double end) {
        box.clear();
        for (int corner = 0; corner < ViewVolume.CORNERS; corner++) {
            box.expandBy(volume.corner(corner, start, end, point).mulPosition(toLight));
        }
        double width = Math.max(
                        box.max().x() - box.min().x(), box.max().y() - box.min().y())
                / usedShare();
        width = Math.pow(2, Math.ceil(SIZES_PER_DOUBLING * Math.log(width) / Math.log(2)) / SIZES_PER_DOUBLING);
        double texel = width / size;
        Vector3d origin = view.getTranslation(forward).mulPosition(toLight);
        box.center(point).sub(origin).div(texel).round().mul(texel).add(origin);
        double length = box.max().z() - box.min().z() + 2 * BORDER * texel;
        Matrix4d matrix = matrices[count]
                .scaling(2 / width, 2 / width, -1 / length)
                .translate(-point.x, -point.y, -point.z - length / 2)
                .mul(toLight);
        if (matrix.isFinite()) {
            count++;
        }
    }

    private double usedShare() {
        return 1 - 2.0 * BORDER / size;
    }
}
