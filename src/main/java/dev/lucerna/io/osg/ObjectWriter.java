package dev.lucerna.io.osg;

import static java.util.Objects.requireNonNull;

import dev.lucerna.io.Loss;
import dev.lucerna.io.SceneFileException;
import dev.lucerna.io.WriteContext;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Transform;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the objects of one scene by their schemas, each in full the first time and by number from then on. */
final class ObjectWriter {
    final Output out;
    final WriteContext context;

    private final Catalog catalog;
    private final Map<Object, Integer> ids = new HashMap<>();
    private final Map<Catalog.Entry, Object> freshObjects = new HashMap<>();
    private int arrayCount;
    private int depth;

    ObjectWriter(Output out, WriteContext context, List<Schema<?>> registered) {
        this.out = out;
        this.context = context;
        this.catalog = new Catalog(registered, OsgFormat.VERSION);
    }

    void writeObject(@Nullable Object value) throws IOException {
        Catalog.Entry entry = value == null ? null : entryFor(value);
        if (value == null || entry == null) {
            out.writeWord("NULL");
            out.endLine();
            return;
        }
        out.writeWord(entry.schema.name());
        out.begin();
        if (writeId(value)) {
            Omissions.report(value, context.losses());
            writeFields(entry, value);
        }
        out.end();
    }

    /** Writes an object's number, and returns whether this is its first appearance. */
    boolean writeId(Object value) throws IOException {
        int next = ids.size() + 1;
        Integer known = ids.putIfAbsent(value, next);
        out.label("UniqueID");
        out.writeInt(known == null ? next : known);
        out.endLine();
        return known == null;
    }

    <V> void writeLine(String label, Codec<V> codec, V value) throws IOException {
        out.label(label);
        codec.write(this, value);
        out.endLine();
    }

    int nextArrayId() {
        return ++arrayCount;
    }

    /** Writes the fields of a class for an object that has no block of its own. */
    void writeFields(String builtInName, Object value) throws IOException {
        writeFields(requireNonNull(catalog.find(builtInName), builtInName), value);
    }

    void report(Loss.Kind kind, String subject, String detail) {
        context.losses().report(kind, subject, detail);
    }

    private void writeFields(Catalog.Entry entry, Object value) throws IOException {
        if (++depth > OsgFormat.DEEPEST_NESTING) {
            throw new SceneFileException(
                    context.file().toString(), "objects are nested more than " + OsgFormat.DEEPEST_NESTING + " deep");
        }
        Object fresh = freshObjects.computeIfAbsent(entry, key -> key.schema.create());
        Object owner = value;
        if (fresh instanceof Draft && entry.schema.create() instanceof Draft draft) {
            draft.start(value);
            owner = draft;
        }
        for (Field<Object, ?> field : entry.fields) {
            field.write(this, owner, fresh);
        }
        depth--;
    }

    /** Returns the entry of an object's class, or else of its nearest base class, reporting the difference. */
    private Catalog.@Nullable Entry entryFor(Object value) {
        if (value instanceof Draft.Named named) {
            return catalog.find(named.className());
        }
        Class<?> own = value.getClass();
        Catalog.Entry entry = catalog.find(own);
        if (own == Geode.class && !((Geode) value).getChildren().stream().allMatch(Drawable.class::isInstance)) {
            // In OSG's files a geode holds only drawables.
            return catalog.find(Group.class);
        }
        if (entry != null) {
            return entry;
        }
        for (Class<?> base = own; base != null && entry == null; base = base.getSuperclass()) {
            entry = catalog.find(
                    base == Transform.class ? MatrixTransform.class : base == Drawable.class ? Geometry.class : base);
        }
        String subject = own.isSynthetic() ? "a lambda in " + own.getNestHost().getName() : own.getName();
        String fate = entry == null ? "it was left out" : "it was written as " + entry.schema.name();
        report(Loss.Kind.CLASS, subject, "this class has no schema; " + fate);
        return entry;
    }
}
