package dev.lucerna.io.model;

import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFormat;
import dev.lucerna.io.WriteContext;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.List;

/** glTF and GLB. They are read through {@link AssimpFormat}, and written directly, with no need of Assimp. */
public final class GltfFormat implements SceneFormat {
    private static final int BYTES_PER_PART = 1200;

    private final AssimpFormat reader = new AssimpFormat();

    @Override
    public List<String> extensions() {
        return List.of("gltf", "glb");
    }

    @Override
    public Node read(InputStream in, ReadContext context) throws IOException {
        return reader.read(in, context);
    }

    @Override
    public boolean canWrite() {
        return true;
    }

    @Override
    public void write(Node scene, SeekableByteChannel channel, WriteContext context) throws IOException {
        GltfBuffer buffer =
                new GltfWriter(context.losses()).prepare(SceneCapture.of(scene, context.losses(), BYTES_PER_PART));
        var out = new Bytes(channel, context);
        if (MeshFormat.extensionOf(context.file().toString()).equals("glb")) {
            buffer.writeGlb(out);
        } else {
            buffer.writeGltf(out);
        }
        out.flush();
    }
}
