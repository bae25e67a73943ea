package dev.lucerna.cli;

import com.google.gson.stream.JsonWriter;
import dev.lucerna.math.SphereView;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3dc;

/** Describes a scene for programs, as one line of JSON. */
final class JsonReport {
    private final PrintWriter out;
    private final JsonWriter json;
    private final Map<Node, Integer> ids = new HashMap<>();

    JsonReport(PrintWriter out) {
        this.out = out;
        json = new JsonWriter(out);
    }

    void print(Node root) throws IOException {
        var census = new Census(root);
        json.beginObject();
        writeCounts(census.totals());
        json.name("classes").beginObject();
        writeCounts(census.classes());
        json.endObject().name("bound");
        writeBound(root.getBound());
        json.name("tree");
        writeTree(root);
        json.endObject();
        out.println();
    }

    private void writeCounts(Map<String, ? extends Number> counts) throws IOException {
        for (var count : counts.entrySet()) {
            json.name(count.getKey()).value(count.getValue());
        }
    }

    private void writeBound(SphereView bound) throws IOException {
        Vector3dc center = bound.center();
        if (!bound.isValid() || !Double.isFinite(bound.radius()) || !center.isFinite()) {
            json.nullValue();
            return;
        }
        json.beginObject();
        json.name("center")
                .beginArray()
                .value(center.x())
                .value(center.y())
                .value(center.z())
                .endArray();
        json.name("radius").value(bound.radius());
        json.endObject();
    }

    private void writeTree(Node node) throws IOException {
        json.beginObject();
        Integer earlier = ids.putIfAbsent(node, ids.size());
        if (earlier == null) {
            writeFields(node);
        } else {
            json.name("ref").value(earlier);
        }
        json.endObject();
    }

    private void writeFields(Node node) throws IOException {
        json.name("id").value(ids.get(node));
        json.name("class").value(node.getClass().getSimpleName());
        json.name("name").value(node.getName());
        json.name("mask").value(Integer.toUnsignedLong(node.getNodeMask()));
        if (node instanceof Geometry geometry) {
            json.name("vertices").value(Census.verticesOf(geometry));
            json.name("triangles").value(Census.trianglesOf(geometry));
        }
        if (node instanceof Group group) {
            json.name("children").beginArray();
            for (Node child : group.getChildren()) {
                writeTree(child);
            }
            json.endArray();
        }
    }
}
