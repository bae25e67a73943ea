package dev.lucerna.cli;

import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Counts what a scene holds, whatever its masks and switches hide. The time does not grow with sharing. */
final class Census {
    private final Map<Node, Load> loads = new HashMap<>();
    private final Map<String, Integer> classes = new TreeMap<>();
    private final Set<VertexArray> positions = new HashSet<>();
    private final Load placed;
    private long drawables;
    private long vertices;
    private long triangles;

    /** What a subtree amounts to with a shared node counted once for each path. */
    record Load(long drawables, long triangles) {
        static final Load NONE = new Load(0, 0);

        Load plus(Load other) {
            return new Load(drawables + other.drawables, triangles + other.triangles);
        }
    }

    Census(Node root) {
        placed = count(root);
    }

    static long verticesOf(Geometry geometry) {
        Vec3Array array = geometry.getVertexArray();
        return array == null ? 0 : array.size();
    }

    static long trianglesOf(Geometry geometry) {
        return geometry.getPrimitiveSets().stream()
                .filter(set -> set.mode().corners() == 3)
                .mapToLong(PrimitiveSet::simpleCount)
                .sum();
    }

    /** Returns the totals by name, in the order they are best read in. */
    Map<String, Number> totals() {
        var totals = new LinkedHashMap<String, Number>();
        totals.put("nodes", loads.size());
        totals.put("drawables", drawables);
        totals.put("vertices", vertices);
        totals.put("triangles", triangles);
        totals.put("placed_drawables", placed.drawables());
        totals.put("placed_triangles", placed.triangles());
        return totals;
    }

    /** Returns how many nodes each class has, by the class's name. */
    Map<String, Integer> classes() {
        return classes;
    }

    private Load count(Node node) {
        Load known = loads.get(node);
        if (known != null) {
            return known;
        }
        classes.merge(node.getClass().getSimpleName(), 1, Integer::sum);
        Load load = node instanceof Drawable drawable ? countDrawable(drawable) : Load.NONE;
        if (node instanceof Group group) {
            for (Node child : group.getChildren()) {
                load = load.plus(count(child));
            }
        }
        loads.put(node, load);
        return load;
    }

    private Load countDrawable(Drawable drawable) {
        long own = 0;
        if (drawable instanceof Geometry geometry) {
            own = trianglesOf(geometry);
            Vec3Array array = geometry.getVertexArray();
            if (array != null && positions.add(array)) {
                vertices += array.size();
            }
        }
        drawables++;
        triangles += own;
        return new Load(1, own);
    }
}
