package dev.lucerna.io.osg;

import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.VertexArray;
import dev.lucerna.io.osg.PrimitiveSchemas.Runs;
import dev.lucerna.scene.Drawable;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Geometry, whose arrays have been objects with their own bindings since version 112. */
final class GeometrySchema {
    private GeometrySchema() {}

    /** An array as older geometries hold it. */
    private record OldUse(StoredArray stored, @Nullable VertexArray indices, ArrayBinding binding, boolean normalize) {}

    private static final class GeometryDraft extends Draft {
        final List<List<PrimitiveSet>> sets = new ArrayList<>(1);
        final List<GeometryAssembler.Use> uses = new ArrayList<>(4);
        Geometry geometry = new Geometry();
        Drawable drawable = geometry;

        @Override
        Object finish(ObjectReader reader) throws IOException {
            reader.assembler.assemble(geometry, sets, uses);
            return geometry;
        }

        /** A drawable without a schema is written as an empty geometry. */
        @Override
        void start(Object value) {
            drawable = (Drawable) value;
            geometry = value instanceof Geometry whole ? whole : geometry;
        }

        List<Runs> runs() {
            return geometry.getPrimitiveSets().stream()
                    .map(set -> new Runs(List.of(set)))
                    .toList();
        }

        void addRuns(List<Runs> all) {
            for (int i = 0; i < all.size(); i++) {
                sets.add(all.get(i) == null ? List.of() : all.get(i).sets());
            }
        }

        void use(VertexAttribute attribute, StoredArray stored) {
            VertexArray values = stored.valuesFor(attribute, stored.normalize);
            uses.add(new GeometryAssembler.Use(attribute, values, stored.binding, null));
        }

        void use(VertexAttribute attribute, OldUse old) {
            VertexArray values = old.stored().valuesFor(attribute, old.normalize());
            uses.add(new GeometryAssembler.Use(attribute, values, old.binding(), old.indices()));
        }

        /** Returns the texture coordinates or the generic attributes by number, with nulls in the gaps. */
        List<StoredArray> numbered(boolean generic) {
            var arrays = new ArrayList<StoredArray>();
            for (VertexAttribute attribute : VertexAttribute.ALL) {
                if ((generic ? attribute.isGeneric() : attribute.isTexCoord())
                        && geometry.getArray(attribute) != null) {
                    arrays.addAll(Collections.nCopies(attribute.number() - arrays.size(), null));
                    arrays.add(StoredArray.of(geometry, attribute));
                }
            }
            return arrays;
        }

        /** Takes such a list, of either age. A number that is out of range refuses the rest. */
        void useNumbered(boolean generic, List<?> arrays) {
            for (int i = 0; i < arrays.size(); i++) {
                if (arrays.get(i) instanceof StoredArray stored) {
                    use(generic ? VertexAttribute.generic(i) : VertexAttribute.texCoord(i), stored);
                } else if (arrays.get(i) instanceof OldUse old) {
                    use(generic ? VertexAttribute.generic(i) : VertexAttribute.texCoord(i), old);
                }
            }
        }
    }

    static @Nullable Schema<?> find(String name) {
        if (!name.equals("osg::Geometry")) {
            return null;
        }
        return Schema.<GeometryDraft>of(name, GeometryDraft::new)
                .extending(NodeSchemas.drawable(), draft -> draft.drawable)
                .field(
                        "PrimitiveSetList",
                        Codecs.list(PrimitiveSchemas.codec()),
                        GeometryDraft::runs,
                        GeometryDraft::addRuns)
                .extending(oldArrays(name))
                .until(112)
                .extending(arrays(name))
                .since(112);
    }

    private static Schema<GeometryDraft> arrays(String name) {
        Codec<List<StoredArray>> list = Codecs.list(Codecs.element(StoredArray.class));
        return Schema.<GeometryDraft>base(name)
                .extending(array("VertexArray", VertexAttribute.POSITION))
                .extending(array("NormalArray", VertexAttribute.NORMAL))
                .extending(array("ColorArray", VertexAttribute.COLOR))
                .unsupportedObjects("SecondaryColorArray", "FogCoordArray")
                .extending(arrayList("TexCoordArrayList", list, false))
                .extending(arrayList("VertexAttribArrayList", list, true));
    }

    private static Schema<GeometryDraft> array(String field, VertexAttribute attribute) {
        return Schema.<GeometryDraft>base("osg::Geometry")
                .field(
                        field,
                        Codecs.object(StoredArray.class),
                        draft -> StoredArray.of(draft.geometry, attribute),
                        (draft, stored) -> draft.use(attribute, stored));
    }

    private static Schema<GeometryDraft> arrayList(String field, Codec<List<StoredArray>> codec, boolean generic) {
        return Schema.<GeometryDraft>base("osg::Geometry")
                .field(
                        field,
                        codec,
                        draft -> draft.numbered(generic),
                        (draft, list) -> draft.useNumbered(generic, list));
    }

    private static Schema<GeometryDraft> oldArrays(String name) {
        Choice<ArrayBinding> bindings = ArraySchemas.bindings();
        Codec<OldUse> use = Codec.readOnly(reader -> readOldUse(reader, bindings));
        Codec<List<OldUse>> list = Codecs.block(use.labelled("Data")).optional();
        return Schema.<GeometryDraft>base(name)
                .extending(oldArray("VertexData", use, VertexAttribute.POSITION))
                .extending(oldArray("NormalData", use, VertexAttribute.NORMAL))
                .extending(oldArray("ColorData", use, VertexAttribute.COLOR))
                .unsupported("SecondaryColorData", use.optional(), null)
                .unsupported("FogCoordData", use.optional(), null)
                .field("TexCoordData", list, draft -> null, (draft, arrays) -> draft.useNumbered(false, arrays))
                .field("VertexAttribData", list, draft -> null, (draft, arrays) -> draft.useNumbered(true, arrays))
                // In binary, the flag that says that the field is present is all there is of it.
                .hint(
                        "FastPathHint",
                        Codec.readOnly(reader -> reader.in.isBinary() || reader.in.readBoolean())
                                .optional(),
                        null);
    }

    private static Schema<GeometryDraft> oldArray(String field, Codec<OldUse> codec, VertexAttribute attribute) {
        return Schema.<GeometryDraft>base("osg::Geometry")
                .field(field, codec.optional(), draft -> null, (draft, old) -> draft.use(attribute, old));
    }

    private static @Nullable OldUse readOldUse(ObjectReader reader, Choice<ArrayBinding> bindings) throws IOException {
        Input in = reader.in;
        in.begin();
        in.label("Array");
        StoredArray stored = in.readBoolean() ? ArraySchemas.readNumbered(reader) : null;
        in.label("Indices");
        VertexArray indices = in.readBoolean() ? ArraySchemas.readNumbered(reader).array : null;
        in.label("Binding");
        ArrayBinding binding = Objects.requireNonNullElse(bindings.read(reader), ArrayBinding.OFF);
        in.label("Normalize");
        boolean normalize = in.readInt() != 0;
        in.end();
        return stored == null ? null : new OldUse(stored, indices, binding, normalize);
    }
}
