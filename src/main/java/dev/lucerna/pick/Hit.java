package dev.lucerna.pick;

import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Node;
import dev.lucerna.scene.NodePath;
import dev.lucerna.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * A point on one primitive, as it was when it was picked. Below an absolute camera, "world" is that camera's own.
 *
 * @param path from the top of the scene down to the drawable
 * @param distance along the ray, in world units. In an orthographic view it is negative behind the eye
 * @param pixelOffset how many pixels a line or point is from the pointer; 0 for other hits
 * @param point in world space
 * @param normal the unit normal of the face's front, in world space. For a line or point it faces the ray
 * @param localPoint in the space of the geometry's vertices. A text's goes from (0, 0) to (1, 1) across its rectangle
 * @param localNormal the unit normal in that space, or zero for a line or point
 * @param primitiveIndex counted through all of the geometry's primitive sets. A quad counts once
 * @param vertexIndices the one, two or three vertices around the point
 * @param weights each of those vertices' share in the point
 * @param texCoord the coordinates of texture unit 0 at the point, or null if the geometry has none
 */
public record Hit(
        NodePath path,
        double distance,
        double pixelOffset,
        Vector3dc point,
        Vector3dc normal,
        Vector3dc localPoint,
        Vector3dc localNormal,
        int primitiveIndex,
        List<Integer> vertexIndices,
        Vector3dc weights,
        @Nullable Vector2dc texCoord) {
    static final Comparator<Hit> NEAREST_FIRST =
            (one, other) -> compare(one.distance, one.pixelOffset, other.distance, other.pixelOffset);

    static final Comparator<Hit> TOPMOST_FIRST = Comparator.<Hit, Boolean>comparing(
                    hit -> !(hit.drawable() instanceof Text text && text.isAlwaysOnTop()))
            .thenComparing(NEAREST_FIRST);

    /** Returns the geometry or text that was hit. */
    public Drawable drawable() {
        return (Drawable) path.last();
    }

    /** Returns the lowest node on the path that has a given type. */
    public <T extends Node> Optional<T> lowest(Class<T> type) {
        return path.nodes().stream().filter(type::isInstance).map(type::cast).reduce((upper, lower) -> lower);
    }

    /** Returns the value at this point of an array with an element for each vertex. Missing components are 0. */
    public Vector4d interpolate(VertexArray values) {
        return interpolate(values, vertexIndices, weights);
    }

    static Vector4d interpolate(VertexArray values, List<Integer> vertexIndices, Vector3dc weights) {
        var result = new Vector4d(0, 0, 0, 0);
        for (int component = 0; component < values.components(); component++) {
            double sum = 0;
            for (int corner = 0; corner < vertexIndices.size(); corner++) {
                sum += weights.get(corner) * values.get(vertexIndices.get(corner), component);
            }
            result.setComponent(component, sum);
        }
        return result;
    }

    /**
     * Orders by distance, but of lines whose distances differ only by rounding, the closest to the pointer is first.
     */
    static int compare(double distance, double pixels, double otherDistance, double otherPixels) {
        boolean level = (float) distance == (float) otherDistance;
        return level && pixels != otherPixels
                ? Double.compare(pixels, otherPixels)
                : Double.compare(distance, otherDistance);
    }
}
