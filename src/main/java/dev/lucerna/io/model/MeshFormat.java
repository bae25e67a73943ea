package dev.lucerna.io.model;

import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFormat;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;

/** OBJ, STL and PLY, which are simple enough to need no Assimp, and large enough to be worth reading directly. */
public final class MeshFormat implements SceneFormat {
    @Override
    public List<String> extensions() {
        return List.of("obj", "stl", "ply");
    }

    @Override
    public Node read(InputStream in, ReadContext context) throws IOException {
        Model model = switch (extensionOf(context.name())) {
            case "obj" -> new ObjReader(in, context).read();
            case "stl" -> new StlReader(in, context).read();
            default -> new PlyReader(in, context).read();
        };
        return SceneBuilder.build(model, context);
    }

    static String extensionOf(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
