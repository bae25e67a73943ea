package dev.lucerna.io.osg;

import dev.lucerna.io.FileOptions;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFormat;
import dev.lucerna.io.WriteContext;
import dev.lucerna.scene.GraphLimitException;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Reads .osgt and .osgb files of versions 78 to 161, and writes them as OpenSceneGraph 3.6.5 does. The content decides
 * which encoding is read, and the extension which is written.
 */
public final class OsgFormat implements SceneFormat {
    /** The version that is written, and the newest that is read. */
    static final int VERSION = 161;

    /** How deep objects may lie inside each other: the deepest graph, and the state and arrays of its leaves. */
    static final int DEEPEST_NESTING = GraphLimitException.MOST_LEVELS + 8;

    private final List<Schema<?>> registered;

    /** A format that knows Lucerna's own classes. */
    public OsgFormat() {
        this(List.of());
    }

    private OsgFormat(List<Schema<?>> registered) {
        this.registered = registered;
    }

    /** Returns a format that also knows a class, replacing any of its name. See {@link FileOptions#withFormat}. */
    public OsgFormat with(Schema<?> schema) {
        var extended = new ArrayList<>(registered);
        extended.removeIf(old -> old.type() == schema.type() || old.name().equals(schema.name()));
        extended.add(schema);
        return new OsgFormat(List.copyOf(extended));
    }

    @Override
    public List<String> extensions() {
        return List.of("osgt", "osgb");
    }

    @Override
    public Node read(InputStream in, ReadContext context) throws IOException {
        return new ObjectReader(Input.open(in, context), context, registered).readScene();
    }

    @Override
    public boolean canWrite() {
        return true;
    }

    @Override
    public void write(Node scene, SeekableByteChannel channel, WriteContext context) throws IOException {
        boolean text = context.file().toString().toLowerCase(Locale.ROOT).endsWith(".osgt");
        Output out = text ? new TextOutput(channel, context) : new BinaryOutput(channel, context);
        new ObjectWriter(out, context, registered).writeObject(scene);
        out.flush();
    }
}
