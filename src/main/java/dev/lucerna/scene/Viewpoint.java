package dev.lucerna.scene;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How the node being visited is seen. It is valid only during that visit, and its answers are reused objects. */
public interface Viewpoint {
    /** Returns the matrix from the space that the visited node stands in to the eye's. */
    Matrix4dc getModelViewMatrix();

    Matrix4dc getProjectionMatrix();

    Viewport getViewport();

    /** Returns the eye's position in the space that the visited node stands in. */
    Vector3dc getEyeLocal();

    /** Returns the factor by which levels of detail treat distances as longer. */
    double getLodScale();

    /** Returns the {@link Camera#getPixelRatio pixel ratio} of the surface that is drawn on. */
    default double getPixelRatio() {
        return 1;
    }

    /** Returns OSG's measure of a local sphere's size on screen: a little over its diameter in pixels. */
    default double pixelSize(Vector3dc center, double radius) {
        Matrix4dc m = getModelViewMatrix();
        Matrix4dc p = getProjectionMatrix();
        double width = getViewport().width();
        double height = getViewport().height();
        double across = squaredGradient(m, p.m00(), 0, p.m20() + p.m23()) * (width * width);
        double up = squaredGradient(m, 0, p.m11(), p.m21() + p.m23()) * (height * height);
        double z = center.x() * m.m02() + center.y() * m.m12() + center.z() * m.m22() + m.m32();
        return Math.abs(radius * Math.sqrt((across + up) / 2) / (p.m33() * m.m33() + p.m23() * z));
    }

    /** Returns the squared length, over local space, of the gradient of an eye-space linear function. */
    private static double squaredGradient(Matrix4dc m, double x, double y, double z) {
        return Vector3d.lengthSquared(
                m.m00() * x + m.m01() * y + m.m02() * z,
                m.m10() * x + m.m11() * y + m.m12() * z,
                m.m20() * x + m.m21() * y + m.m22() * z);
    }
}
