package dev.lucerna.io.osg;

import static java.util.Objects.requireNonNull;

import dev.lucerna.io.Loss;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.Node;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the objects of one file by their schemas, joining what is shared and passing over what is unknown. */
final class ObjectReader {
    /** Stands in the table for an object that came to nothing. */
    private static final Object NOTHING = new Object();

    final Input in;
    final ReadContext context;

    /** Objects and images share one numbering. The arrays of old files and of uniforms have another. */
    final IdTable objects = new IdTable();

    final IdTable arrays = new IdTable();
    final GeometryAssembler assembler;
    final Viewports viewports = new Viewports();

    /** The cameras that ask for a depth buffer by its format, which holds whatever their implicit buffers are. */
    final Set<Camera> camerasWithDepth = new HashSet<>();

    private final Catalog catalog;

    /** The objects that are being read, outermost first. */
    private final Object[] open = new Object[OsgFormat.DEEPEST_NESTING];

    private int depth;
    private @Nullable Field<?, ?> field;

    ObjectReader(Input in, ReadContext context, List<Schema<?>> registered) {
        this.in = in;
        this.context = context;
        this.catalog = new Catalog(registered, in.version);
        this.assembler = new GeometryAssembler(context);
    }

    Node readScene() throws IOException {
        String name = in.readWord();
        Object root = read(name, true);
        in.finish();
        viewports.report(context.losses());
        if (!(root instanceof Node node)) {
            throw new SceneFileException(
                    context.name(), "it holds no scene that can be read, only " + Tokenizer.quote(name));
        }
        return node;
    }

    /** Reads an object, and returns null if it is absent, unsupported or of no use here. */
    <V> @Nullable V readObject(Class<V> type) throws IOException {
        String name = in.readWord();
        Object object = read(name, type == Node.class);
        if (object != null && !type.isInstance(object)) {
            reportMisplaced(name);
            return null;
        }
        return type.cast(object);
    }

    void reportMisplaced(String className) {
        String place = field == null ? "this place" : field.subject();
        report(Loss.Kind.CLASS, className + " in " + place, "it is not supported there, and was left out");
    }

    /** Reports a loss in the field that is being read. */
    void reportField(String detail) {
        report(Loss.Kind.VALUE, field == null ? context.name() : field.subject(), detail);
    }

    void report(Loss.Kind kind, String subject, String detail) {
        context.losses().report(kind, subject, detail);
    }

    /** Reads the fields of a class into an object that has no block of its own. */
    void readFields(String className, Object target) throws IOException {
        push(target);
        readFields(entry(className).fields, target);
        depth--;
    }

    private @Nullable Object read(String name, boolean nodeExpected) throws IOException {
        if (name.equals("NULL")) {
            return null;
        }
        Catalog.Entry entry = catalog.find(name);
        if (entry == null && !Input.isClassName(name)) {
            throw in.error("expected the name of a class, but found " + Tokenizer.quote(name));
        }
        in.begin();
        in.label("UniqueID");
        int id = in.readInt();
        Object object = objects.get(id);
        if (object != null) {
            refuseCycle(object, nodeExpected);
            skipRest();
        } else {
            object = entry == null ? readUnknown(name, id, nodeExpected) : readKnown(entry, id);
            objects.put(id, object);
        }
        in.end();
        return object == NOTHING || object instanceof Draft ? null : object;
    }

    private Object readKnown(Catalog.Entry entry, int id) throws IOException {
        Object target = entry.schema.create();
        objects.put(id, target);
        push(target);
        for (Field<Object, ?> next : entry.fields) {
            readField(next, target);
            if (target instanceof Group group && next.name().equals(Annotations.FIELD)) {
                target = LightNodes.reveal(group, context.losses());
            }
        }
        depth--;
        if (in.hasMoreInBlock()) {
            String rest = in instanceof TextInput text ? "." + text.peek() : "'s last bytes";
            report(
                    Loss.Kind.VALUE,
                    entry.schema.name() + rest,
                    "unknown here; left out with the object's later fields");
            skipRest();
        }
        return target instanceof Draft draft ? finish(draft, entry.schema.name()) : target;
    }

    /** Returns what a draft describes, or a bare Object if that is nothing. */
    Object finish(Draft draft, String className) throws IOException {
        try {
            return Objects.requireNonNullElse(draft.finish(this), NOTHING);
        } catch (IllegalArgumentException refusal) {
            report(Loss.Kind.VALUE, className, refusal.getMessage() + "; it was left out");
            return NOTHING;
        }
    }

    private void readFields(Field<Object, ?>[] fields, Object target) throws IOException {
        for (Field<Object, ?> next : fields) {
            readField(next, target);
        }
    }

    private void readField(Field<Object, ?> next, Object target) throws IOException {
        if (in.enter(next)) {
            Field<?, ?> outer = field;
            field = next;
            next.read(this, target);
            field = outer;
        }
    }

    /** Keeps an unknown node's children in a plain group. */
    private Object readUnknown(String name, int id, boolean nodeExpected) throws IOException {
        if (!in.canSkip()) {
            throw in.error("the class " + name + " is not supported, and this file has no block sizes to skip it by");
        }
        var group = new Group();
        objects.put(id, group);
        push(group);
        if (nodeExpected && tryGroupFields(group)) {
            Field<Object, ?>[] fields = entry("osg::Group").fields;
            readFields(Arrays.copyOfRange(fields, fields.length - 1, fields.length), group);
        }
        depth--;
        boolean kept = group.getNumChildren() > 0;
        Omissions.reportUnknown(name, kept, context.losses());
        skipRest();
        return kept ? group : NOTHING;
    }

    private boolean tryGroupFields(Group group) throws IOException {
        int openBefore = depth;
        boolean found = in.tryGroupFields(() -> readFields(entry("osg::Node").fields, group));
        depth = openBefore;
        return found;
    }

    /** Skips to the end of the block. The objects on the way are read, since the rest of the file may share them. */
    private void skipRest() throws IOException {
        if (!in.hasMoreInBlock()) {
            return;
        }
        int blockDepth = in.depth();
        push(NOTHING);
        for (String name = in.skipToObject(blockDepth); name != null; name = in.skipToObject(blockDepth)) {
            read(name, false);
        }
        depth--;
    }

    private void refuseCycle(Object object, boolean asChild) throws SceneFileException {
        for (int i = 0; asChild && i < depth; i++) {
            if (open[i] == object) {
                throw in.error(object + " lies inside itself");
            }
        }
    }

    private void push(Object target) throws SceneFileException {
        if (depth == open.length) {
            throw in.error("objects are nested more than " + open.length + " deep");
        }
        open[depth++] = target;
    }

    private Catalog.Entry entry(String builtInName) {
        return requireNonNull(catalog.find(builtInName), builtInName);
    }
}
