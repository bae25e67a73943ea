package dev.lucerna.io.osg;

import dev.lucerna.shape.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The classes of one read or write. Each field list is built when first needed, so a file pays only for its own. */
final class Catalog {
    private final List<Schema<?>> registered;
    private final int version;
    private final Map<String, Entry> entries = new HashMap<>();

    /** A class with the fields that it has in this version of the format. */
    static final class Entry {
        final Schema<?> schema;
        final Field<Object, ?>[] fields;

        Entry(Schema<?> schema, int version) {
            this.schema = schema;
            this.fields = schema.fieldsIn(version);
        }
    }

    Catalog(List<Schema<?>> registered, int version) {
        this.registered = registered;
        this.version = version;
        for (Schema<?> schema : registered) {
            entries.put(schema.name(), new Entry(schema, version));
        }
    }

    @Nullable
    Entry find(String name) {
        Entry entry = entries.get(name);
        if (entry == null && name.startsWith("osg::") && !entries.containsKey(name)) {
            Schema<?> schema = builtIn(name);
            entry = schema == null ? null : new Entry(schema, version);
            entries.put(name, entry);
        }
        return entry;
    }

    /** Returns the entry that writes exactly this class, or null. */
    @Nullable
    Entry find(Class<?> type) {
        for (int i = registered.size() - 1; i >= 0; i--) {
            if (registered.get(i).type() == type) {
                return entries.get(registered.get(i).name());
            }
        }
        return switch (type.getPackageName()) {
            case "dev.lucerna.scene", "dev.lucerna.state", "dev.lucerna.shape", "dev.lucerna.animation" ->
                find(
                        type == Shape.Composite.class
                                ? "osg::CompositeShape"
                                : "osg::" + LightNodes.storedClass(type).getSimpleName());
            default -> null;
        };
    }

    private static @Nullable Schema<?> builtIn(String name) {
        Schema<?> schema = NodeSchemas.find(name);
        schema = schema != null ? schema : StateSetSchema.find(name);
        schema = schema != null ? schema : GeometrySchema.find(name);
        schema = schema != null ? schema : PrimitiveSchemas.find(name);
        schema = schema != null ? schema : ArraySchemas.find(name);
        schema = schema != null ? schema : LightingSchemas.find(name);
        schema = schema != null ? schema : AttributeSchemas.find(name);
        schema = schema != null ? schema : TextureSchemas.find(name);
        schema = schema != null ? schema : AnimationSchemas.find(name);
        schema = schema != null ? schema : LevelSchemas.find(name);
        schema = schema != null ? schema : SpecialNodeSchemas.find(name);
        schema = schema != null ? schema : CameraSchemas.find(name);
        schema = schema != null ? schema : ShaderSchemas.find(name);
        schema = schema != null ? schema : ShapeSchemas.find(name);
        return schema != null ? schema : UserValueSchemas.find(name);
    }
}
