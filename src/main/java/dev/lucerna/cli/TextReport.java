package dev.lucerna.cli;

import com.google.gson.JsonPrimitive;
import dev.lucerna.math.SphereView;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.joml.Vector3dc;

/** Describes a scene for people: the tree, then the counts and the bound. */
final class TextReport {
    private static final MathContext DIGITS = new MathContext(9);

    private final PrintWriter out;
    private final Set<Node> listed = new HashSet<>();

    TextReport(PrintWriter out) {
        this.out = out;
    }

    void print(Node root) {
        var census = new Census(root);
        printTree(root, 0);
        out.println();
        census.totals().forEach((name, count) -> printRow(name.replace('_', ' '), count));
        SphereView bound = root.getBound();
        Vector3dc center = bound.center();
        if (bound.isValid()) {
            printRow("bound center", plain(center.x()) + "," + plain(center.y()) + "," + plain(center.z()));
            printRow("bound radius", plain(bound.radius()));
        } else {
            printRow("bound", "empty");
        }
    }

    private void printTree(Node node, int depth) {
        boolean first = listed.add(node);
        out.println("  ".repeat(depth) + label(node) + (first ? "" : " (shared, see above)"));
        if (first && node instanceof Group group) {
            for (Node child : group.getChildren()) {
                printTree(child, depth + 1);
            }
        }
    }

    private void printRow(String name, Object value) {
        out.println(String.format(Locale.ROOT, "%-18s%s", name, value));
    }

    private static String label(Node node) {
        var label = new StringBuilder(node.getClass().getSimpleName());
        if (!node.getName().isEmpty()) {
            // Quoting keeps a line break or a terminal's escape code in a name from acting as one.
            label.append(' ').append(new JsonPrimitive(node.getName()));
        }
        if (node.getNodeMask() != ~0) {
            label.append(" mask 0x").append(Integer.toHexString(node.getNodeMask()));
        }
        if (node instanceof Geometry geometry) {
            label.append(": ").append(Census.verticesOf(geometry)).append(" vertices, ");
            label.append(Census.trianglesOf(geometry)).append(" triangles");
        }
        return label.toString();
    }

    private static String plain(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }
}
