package dev.lucerna.io;

import dev.lucerna.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** A scene that was read, and whatever its file held that the scene does not. */
public record ReadResult(Node node, List<Loss> losses) {
    public ReadResult {
        losses = List.copyOf(losses);
    }

    /** Returns the losses as lines that are ready to print. */
    public List<String> warnings() {
        var lines = new ArrayList<String>();
        for (Loss loss : losses) {
            lines.add(loss.toString());
        }
        return List.copyOf(lines);
    }
}
