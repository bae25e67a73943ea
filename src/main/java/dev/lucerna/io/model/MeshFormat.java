package dev.lucerna.io.model;

import dev.lucerna.data.Image;
import dev.lucerna.internal.Internal;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFormat;
import dev.lucerna.io.WriteContext;
import dev.lucerna.io.image.ImageFiles;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Locale;

/** OBJ, STL and PLY, which are simple enough to need no Assimp, and large enough to be worth reading directly. */
@Internal
public final class MeshFormat implements SceneFormat {
    private static final int BYTES_PER_PART = 500;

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

    @Override
    public boolean canWrite() {
        return true;
    }

    @Override
    public void write(Node scene, SeekableByteChannel channel, WriteContext context) throws IOException {
        Model model = SceneCapture.of(scene, context.losses(), BYTES_PER_PART);
        var out = new Bytes(channel, context);
        switch (extensionOf(context.file().toString())) {
            case "obj" -> new ObjWriter(out, context).write(model);
            case "stl" -> StlWriter.write(model, out, context.losses());
            default -> new PlyWriter(model, out, context).write();
        }
        out.flush();
    }

    static String extensionOf(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Puts an image beside the file as a PNG, which every program reads, and returns its name. */
    static String place(Image image, WriteContext context) throws IOException {
        boolean nameIsSafe = image.getFileName().equals(Names.oneLine(image.getFileName()));
        return context.placeImage(
                nameIsSafe && "png".equals(ImageFiles.extensionFor(image)) ? image : Image.of(image.toBufferedImage()));
    }
}
