package dev.lucerna.io.osg;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.io.Loss;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Primitive sets: objects from version 112 on, and plain records before. */
final class PrimitiveSchemas {
    private static final int INDICES_PER_LINE = 12;

    private PrimitiveSchemas() {}

    /** The primitive sets that one of a file's comes to. Those that are written have exactly one. */
    record Runs(List<PrimitiveSet> sets) implements Draft.Named {
        @Override
        public String className() {
            // Byte indices are slow on some drivers, and the highest short may restart a primitive.
            PrimitiveSet set = sets.get(0);
            Kind indexed = set.verticesNeeded() <= NumberType.USHORT.unit ? Kind.USHORT : Kind.UINT;
            return (set.isIndexed() ? indexed : Kind.ARRAYS).className;
        }
    }

    private enum Kind {
        ARRAYS("osg::DrawArrays", "DrawArrays", 50, NumberType.INT),
        LENGTHS("osg::DrawArrayLengths", "DrawArraysLength", 51, NumberType.INT),
        UBYTE("osg::DrawElementsUByte", "DrawElementsUByte", 52, NumberType.UBYTE),
        USHORT("osg::DrawElementsUShort", "DrawElementsUShort", 53, NumberType.USHORT),
        UINT("osg::DrawElementsUInt", "DrawElementsUInt", 54, NumberType.UINT);

        final String className;
        final String oldName;
        final int oldNumber;
        final NumberType numbers;

        Kind(String className, String oldName, int oldNumber, NumberType numbers) {
            this.className = className;
            this.oldName = oldName;
            this.oldNumber = oldNumber;
            this.numbers = numbers;
        }
    }

    private static final class SetDraft extends Draft {
        private static final int[] NONE = {};

        final Kind kind;
        PrimitiveMode mode = PrimitiveMode.POINTS;
        int first;
        int count;

        /** The indices or the lengths. */
        int[] numbers = NONE;

        SetDraft(Kind kind) {
            this.kind = kind;
        }

        @Override
        Runs finish(ObjectReader reader) {
            return new Runs(
                    switch (kind) {
                        case ARRAYS -> List.of(PrimitiveSet.drawArrays(mode, first, count));
                        case LENGTHS -> consecutive(numbers);
                        default -> List.of(PrimitiveSet.drawElements(mode, numbers));
                    });
        }

        @Override
        void start(Object value) {
            PrimitiveSet set = ((Runs) value).sets().get(0);
            mode = set.mode();
            first = set.first();
            count = set.count();
            numbers = new int[set.isIndexed() ? count : 0];
            Arrays.setAll(numbers, set::index);
        }

        private List<PrimitiveSet> consecutive(int[] lengths) {
            var runs = new ArrayList<PrimitiveSet>();
            int start = first;
            for (int length : lengths) {
                runs.add(PrimitiveSet.drawArrays(mode, start, length));
                start += length;
            }
            return runs;
        }
    }

    static @Nullable Schema<?> find(String name) {
        for (Kind kind : Kind.values()) {
            if (kind.className.equals(name)) {
                return schema(kind);
            }
        }
        return null;
    }

    /** Returns the codec of a primitive set in any version. */
    static Codec<Runs> codec() {
        Choice<PrimitiveMode> oldModes = Choice.gl("GL_", PrimitiveMode.values());
        for (PrimitiveMode mode : PrimitiveMode.values()) {
            oldModes.alsoRead(String.join("_", "GL", mode.name(), "EXT"), mode);
        }
        return Codec.of(
                reader -> reader.in.version >= 112 ? reader.readObject(Runs.class) : readOld(reader, oldModes),
                ObjectWriter::writeObject);
    }

    private static Schema<SetDraft> schema(Kind kind) {
        Schema<SetDraft> schema = Schema.<SetDraft>of(kind.className, () -> new SetDraft(kind))
                .extending(ArraySchemas.bufferData())
                .stored("NumInstances", Codecs.INT, draft -> 0, (draft, count, reader) -> checkInstances(count, reader))
                .field(
                        "Mode",
                        Choice.gl(PrimitiveMode.values()),
                        draft -> draft.mode,
                        (draft, value) -> draft.mode = value);
        if (kind == Kind.ARRAYS || kind == Kind.LENGTHS) {
            schema = schema.field("First", Codecs.INT, draft -> draft.first, (draft, value) -> draft.first = value);
        }
        if (kind == Kind.ARRAYS) {
            return schema.field("Count", Codecs.INT, draft -> draft.count, (draft, value) -> draft.count = value);
        }
        Codec<int[]> numbers =
                Codec.of(reader -> read(reader.in, kind), (writer, values) -> write(writer.out, kind, values));
        return schema.field("vector", numbers, draft -> draft.numbers, (draft, value) -> draft.numbers = value);
    }

    private static void checkInstances(int count, ObjectReader reader) {
        if (count > 1) {
            reader.report(Loss.Kind.VALUE, "osg::PrimitiveSet.NumInstances", "only one instance is drawn");
        }
    }

    private static int[] read(Input in, Kind kind) throws IOException {
        int count = in.beginVector();
        int[] values = in.readInts(kind.numbers, count);
        in.endVector(count);
        return values;
    }

    private static void write(Output out, Kind kind, int[] values) throws IOException {
        out.beginVector(values.length);
        for (int i = 0; i < values.length; i++) {
            out.writeWhole(kind.numbers, values[i]);
            if ((i + 1) % INDICES_PER_LINE == 0) {
                out.endLine();
            }
        }
        out.endVector(values.length);
    }

    private static @Nullable Runs readOld(ObjectReader reader, Choice<PrimitiveMode> modes) throws IOException {
        Input in = reader.in;
        var draft = new SetDraft(readOldKind(in));
        PrimitiveMode mode = modes.read(reader);
        checkInstances(in.version > 96 ? in.readInt() : 0, reader);
        draft.first = draft.kind == Kind.ARRAYS || draft.kind == Kind.LENGTHS ? in.readInt() : 0;
        if (draft.kind == Kind.ARRAYS) {
            draft.count = in.readInt();
        } else {
            int count = in.readCount();
            in.begin();
            draft.numbers = in.readInts(draft.kind.numbers, count);
            in.end();
        }
        if (mode == null) {
            return null;
        }
        draft.mode = mode;
        return reader.finish(draft, draft.kind.className) instanceof Runs runs ? runs : null;
    }

    private static Kind readOldKind(Input in) throws IOException {
        Object symbol = in.readSymbol();
        for (Kind kind : Kind.values()) {
            if (symbol.equals(kind.oldName) || symbol.equals(kind.oldNumber)) {
                return kind;
            }
        }
        throw in.error("there is no type of primitive set " + Choice.describe(symbol));
    }
}
