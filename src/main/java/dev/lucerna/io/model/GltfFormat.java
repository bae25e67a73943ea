package dev.lucerna.io.model;

import dev.lucerna.internal.Internal;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.SceneFormat;
import dev.lucerna.io.WriteContext;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** glTF and GLB. They are read through {@link AssimpFormat}, and written directly, with no need of Assimp. */
@Internal
public final class GltfFormat implements SceneFormat {
    private static final int BYTES_PER_PART = 1200;
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);

    /** Writing may put two nodes below a part, and reading puts one above all. */
    private static final int DEEPEST_PART = Part.GREATEST_DEPTH - 3;

    private final AssimpFormat reader = new AssimpFormat();

    @Override
    public List<String> extensions() {
        return List.of("gltf", "glb");
    }

    @Override
    public Node read(InputStream in, ReadContext context) throws IOException {
        // The specification lets a reader ignore a byte-order mark, which Assimp does not.
        var content = new PushbackInputStream(in, BYTE_ORDER_MARK.length);
        byte[] start = content.readNBytes(BYTE_ORDER_MARK.length);
        if (!Arrays.equals(start, BYTE_ORDER_MARK)) {
            content.unread(start);
        }
        return reader.read(content, context);
    }

    @Override
    public boolean canWrite() {
        return true;
    }

    @Override
    public void write(Node scene, SeekableByteChannel channel, WriteContext context) throws IOException {
        Model model = SceneCapture.of(scene, context.losses(), BYTES_PER_PART);
        if (model.parts.stream().anyMatch(part -> part.depth > DEEPEST_PART)) {
            throw new SceneFileException(
                    context.file().toString(),
                    "nodes nested more than " + DEEPEST_PART + " deep could not be read back");
        }
        GltfBuffer buffer = new GltfWriter(context.losses()).prepare(model);
        var out = new Bytes(channel, context);
        if (MeshFormat.extensionOf(context.file().toString()).equals("glb")) {
            buffer.writeGlb(out);
        } else {
            buffer.writeGltf(out);
        }
        out.flush();
    }
}
