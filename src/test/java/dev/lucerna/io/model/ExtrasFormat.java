package dev.lucerna.io.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFormat;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Lets the fuzzer reach {@link Extras} without Assimp: a file is a material's line and a light's. */
public final class ExtrasFormat implements SceneFormat {
    public static final String SEED = Extras.describe(new Surface("")) + "\n" + Extras.describe(new Lamp());

    @Override
    public List<String> extensions() {
        return List.of("extras");
    }

    @Override
    public Node read(InputStream in, ReadContext context) throws IOException {
        String[] lines = new String(in.readAllBytes(), UTF_8).split("\n", -1);
        var surface = new Surface("");
        surface.hasMaterial = true;
        var model = new Model();
        Part part = model.add(null, "");
        part.meshes.add(new Mesh("", PrimitiveMode.TRIANGLES, surface, new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}));
        part.lamp = new Lamp();
        Extras.restore(surface, lines[0]);
        Extras.restore(part.lamp, lines[lines.length - 1]);
        return SceneBuilder.build(model, context);
    }
}
