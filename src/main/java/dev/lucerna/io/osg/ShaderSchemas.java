package dev.lucerna.io.osg;

import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.io.ReadContext;
import dev.lucerna.io.osg.Codecs.Pair;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Programs, shaders and uniforms. */
final class ShaderSchemas {
    private ShaderSchemas() {}

    private static final class UniformDraft extends Draft {
        @Nullable
        UniformType type;

        int count;

        @Nullable
        StoredArray elements;

        @Override
        @Nullable
        Object finish(ObjectReader reader) throws IOException {
            double[] numbers = elements == null ? null : elements.array.toDoubleArray();
            return type == null ? null : describe(create(type, Math.max(1, count), numbers, reader.context), this);
        }

        @Override
        void start(Object value) {
            var uniform = (Uniform) value;
            describe(this, uniform);
            type = uniform.getType();
            count = uniform.getNumElements();
            NumberType numbers = switch (uniform.getType().scalar()) {
                case FLOAT -> NumberType.FLOAT;
                case UNSIGNED_INT -> NumberType.UINT;
                case INT, BOOL -> NumberType.INT;
            };
            var values = new double[uniform.size()];
            Arrays.setAll(values, i -> switch (numbers) {
                case FLOAT -> (double) uniform.getFloat(i);
                case UINT -> (double) Integer.toUnsignedLong(uniform.getInt(i));
                default -> (double) uniform.getInt(i);
            });
            elements = new StoredArray(VertexArrays.of(1, values, true), numbers, ArrayBinding.OFF, false);
        }
    }

    static @Nullable Schema<?> find(String name) {
        return switch (name) {
            case "osg::Program" -> program(name);
            case "osg::Shader" -> shader(name);
            case "osg::Uniform" -> uniform(name);
            default -> null;
        };
    }

    /** Returns a uniform with no name. Without numbers it is zero. */
    static Uniform create(UniformType type, int count, double @Nullable [] numbers, ReadContext context)
            throws IOException {
        var uniform = new Uniform(type, "", count);
        context.reserve((long) uniform.size() * Float.BYTES, "a uniform");
        if (numbers != null && type.scalar() == UniformType.Scalar.FLOAT) {
            uniform.setFloats(VertexArrays.of(1, numbers, false).toArray());
        } else if (numbers != null) {
            uniform.setInts(
                    Arrays.stream(numbers).mapToInt(value -> (int) (long) value).toArray());
        }
        return uniform;
    }

    private static Schema<Program> program(String name) {
        Codec<List<Pair<String, Integer>>> locations =
                Codecs.block(Codecs.pair(Codecs.WORD, Codecs.INT)).optional();
        return AttributeSchemas.attribute(name, Program::new)
                .field(
                        "AttribBinding",
                        locations,
                        program -> pairs(program.getAttribBindings()),
                        (program, list) ->
                                list.forEach(pair -> program.addBindAttribLocation(pair.first(), pair.second())))
                .field(
                        "FragDataBinding",
                        locations,
                        program -> pairs(program.getFragDataBindings()),
                        (program, list) ->
                                list.forEach(pair -> program.addBindFragDataLocation(pair.first(), pair.second())))
                .field(
                        "Shaders",
                        Codecs.block(Codecs.element(Shader.class)).optional(),
                        Program::getShaders,
                        (program, list) ->
                                list.stream().filter(Objects::nonNull).forEach(program::addShader))
                .unsupported("GeometryVerticesOut", parameter("GL_GEOMETRY_VERTICES_OUT_EXT"), 1)
                .unsupported(
                        "GeometryInputType", parameter("GL_GEOMETRY_INPUT_TYPE_EXT"), PrimitiveMode.TRIANGLES.glValue())
                .unsupported(
                        "GeometryOutputType",
                        parameter("GL_GEOMETRY_OUTPUT_TYPE_EXT"),
                        PrimitiveMode.TRIANGLE_STRIP.glValue())
                .hint(
                        "ComputeGroups",
                        Codec.readOnly(reader -> reader.in.readInts(NumberType.INT, 3))
                                .optional(),
                        null)
                .since(95)
                .until(153)
                .unsupported("FeedBackVaryingsName", Codecs.block(Codecs.WORD).optional(), List.of())
                .since(116)
                .hint("FeedBackMode", Codecs.INT.optional(), null)
                .since(116)
                .unsupported("BindUniformBlock", locations, List.of())
                .since(150);
    }

    private static Codec<Integer> parameter(String label) {
        return Codecs.INT.labelled(label).optional();
    }

    private static List<Pair<String, Integer>> pairs(Map<String, Integer> locations) {
        return locations.entrySet().stream()
                .map(entry -> new Pair<>(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Schema<Shader> shader(String name) {
        return Schema.<Shader>of(name, () -> new Shader(Shader.Stage.VERTEX, ""))
                .extending(NodeSchemas.object())
                .field("Type", Choice.gl(Shader.Stage.values()), Shader::getStage, Shader::setStage)
                .writtenAlways()
                .field(
                        "ShaderSource",
                        Codecs.block(Codecs.STRING).optional(),
                        shader -> shader.getSource().lines().toList(),
                        (shader, lines) -> shader.setSource(
                                lines.stream().map(line -> line + "\n").collect(Collectors.joining())))
                .unsupportedObjects("ShaderBinary");
    }

    private static Schema<UniformDraft> uniform(String name) {
        var types = new Choice<UniformType>();
        for (UniformType type : UniformType.values()) {
            types.with(type, type.name().replaceFirst("(?<=\\d)X", "x"), type.glValue());
        }
        Codec<StoredArray> elements = Codec.of(
                Codec.Presence.FLAGGED,
                reader -> reader.in.readBoolean() ? ArraySchemas.readNumbered(reader) : null,
                (writer, array) -> {
                    writer.out.writeBoolean(true);
                    ArraySchemas.writeNumbered(writer, array);
                });
        return Schema.<UniformDraft>of(name, UniformDraft::new)
                .extending(NodeSchemas.object())
                .field("Type", types, draft -> draft.type, (draft, value) -> draft.type = value)
                .field("NumElements", Codecs.INT, draft -> draft.count, (draft, value) -> draft.count = value)
                .field("Elements", elements, draft -> draft.elements, (draft, value) -> draft.elements = value)
                .unsupportedObjects("UpdateCallback", "EventCallback");
    }
}
