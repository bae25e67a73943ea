package dev.lucerna.io.osg;

import dev.lucerna.internal.Internal;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFormat;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads {@code .osg} files. Several nodes at the top of a file become the children of a group. */
@Internal
public final class LegacyOsgFormat implements SceneFormat {
    @Override
    public List<String> extensions() {
        return List.of("osg");
    }

    @Override
    public Node read(InputStream in, ReadContext context) throws IOException {
        return new LegacyDocument(new Tokenizer(in, context), context).readScene();
    }
}
