package dev.lucerna.scene;

import org.joml.Matrix4dc;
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

    /** Returns OSG's measure of a local sphere's size on screen: a little over its diameter in pixels. */
    double pixelSize(Vector3dc center, double radius);
}
