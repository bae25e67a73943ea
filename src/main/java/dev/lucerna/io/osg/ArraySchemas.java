package dev.lucerna.io.osg;

import dev.lucerna.data.SceneObject;
import dev.lucerna.data.VertexArray;
import java.io.IOException;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** Vertex arrays, and the buffer objects that OSG notes beside them. */
final class ArraySchemas {
    private static final int STATIC_DRAW = 0x88E4;
    private static final int ARRAY_BUFFER = 0x8892;

    private ArraySchemas() {}

    private static final class ArrayDraft extends Draft {
        final ArrayType type;
        ArrayBinding binding = ArrayBinding.OFF;
        boolean normalize;

        @Nullable
        VertexArray array;

        ArrayDraft(ArrayType type) {
            this.type = type;
        }

        @Override
        Object finish(ObjectReader reader) {
            VertexArray values = array != null ? array : VertexArray.of(type.components(), FloatBuffer.allocate(0));
            return new StoredArray(describe(values, this), type.numbers(), binding, normalize);
        }

        @Override
        void start(Object value) {
            var stored = (StoredArray) value;
            array = stored.array;
            binding = stored.binding;
            describe(this, stored.array);
        }
    }

    private static final class BufferDraft extends Draft {
        @Override
        @Nullable
        Object finish(ObjectReader reader) {
            return null;
        }
    }

    static @Nullable Schema<?> find(String name) {
        ArrayType type = ArrayType.of(name.substring("osg::".length()));
        if (type != null) {
            return array(name, type);
        }
        return name.endsWith("BufferObject") ? bufferObject(name) : null;
    }

    /** Returns what arrays and primitive sets have in common. */
    static Schema<SceneObject> bufferData() {
        return Schema.<SceneObject>base("osg::BufferData")
                .extending(NodeSchemas.object())
                .hint("BufferObject", Codecs.object(Object.class), null)
                .since(147);
    }

    static Choice<ArrayBinding> bindings() {
        var choice = new Choice<ArrayBinding>().with(ArrayBinding.OFF, "BIND_UNDEFINED", -1);
        for (ArrayBinding binding : ArrayBinding.values()) {
            choice.with(binding, "BIND_".concat(binding.name()), binding.ordinal());
        }
        return choice;
    }

    /** Reads an array in the form that uniforms have, and geometries had before version 112. */
    static StoredArray readNumbered(ObjectReader reader) throws IOException {
        Input in = reader.in;
        in.label("ArrayID");
        int id = in.readInt();
        if (reader.arrays.get(id) instanceof StoredArray shared) {
            return shared;
        }
        Object symbol = in.readSymbol();
        ArrayType type = ArrayType.of(symbol);
        if (type == null) {
            throw in.error("there is no type of array " + Choice.describe(symbol));
        }
        int count = in.readCount();
        in.begin();
        var stored = new StoredArray(type.read(in, count), type.numbers(), ArrayBinding.OFF, false);
        in.end();
        reader.arrays.put(id, stored);
        return stored;
    }

    /** Writes an array of single numbers in that form. */
    static void writeNumbered(ObjectWriter writer, StoredArray stored) throws IOException {
        Output out = writer.out;
        var type = new ArrayType(stored.numbers, 1);
        out.label("ArrayID");
        out.writeInt(writer.nextArrayId());
        out.writeSymbol(type.name(), type.scalarNumber());
        out.writeInt(stored.array.size());
        out.begin();
        out.writeRows(stored.numbers, 4, stored.array.toDoubleArray());
        out.end();
    }

    private static Schema<ArrayDraft> array(String name, ArrayType type) {
        Codec<VertexArray> elements =
                Codec.of(reader -> read(reader.in, type), (writer, array) -> write(writer.out, type, array));
        return Schema.<ArrayDraft>of(name, () -> new ArrayDraft(type))
                .extending(bufferData())
                .field("Binding", bindings(), draft -> draft.binding, (draft, value) -> draft.binding = value)
                .field("Normalize", Codecs.BOOLEAN, draft -> draft.normalize, (draft, value) -> draft.normalize = value)
                .unsupported("PreserveDataType", Codecs.BOOLEAN, false)
                .field("vector", elements, draft -> draft.array, (draft, value) -> draft.array = value);
    }

    private static Schema<BufferDraft> bufferObject(String name) {
        return Schema.<BufferDraft>of(name, BufferDraft::new)
                .extending(NodeSchemas.object())
                .hint("Target", Codecs.SYMBOL, ARRAY_BUFFER)
                .hint("Usage", Codecs.SYMBOL, STATIC_DRAW)
                .hint("CopyDataAndReleaseGLBufferObject", Codecs.BOOLEAN, false);
    }

    private static VertexArray read(Input in, ArrayType type) throws IOException {
        int count = in.beginVector();
        VertexArray array = type.read(in, count);
        in.endVector(count);
        return array;
    }

    private static void write(Output out, ArrayType type, VertexArray array) throws IOException {
        int components = type.components();
        out.beginVector(array.size());
        if (array.hasDoubles()) {
            out.writeRows(NumberType.DOUBLE, components, array.toDoubleArray());
        } else {
            for (int i = 0; i < array.size(); i++) {
                for (int component = 0; component < components; component++) {
                    out.writeFloat(array.get(i, component));
                }
                out.endLine();
            }
        }
        out.endVector(array.size());
    }
}
