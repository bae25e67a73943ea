package dev.lucerna.io.osg;

import dev.lucerna.data.FloatArray;
import dev.lucerna.data.VertexArray;
import dev.lucerna.io.image.FoundFile;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Programs, shaders and uniforms. An instance gathers the fields of one uniform. */
final class LegacyPrograms {
    private @Nullable Uniform uniform;

    static void programField(Program program, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "GeometryVerticesOut" -> in.expectUsual(field, "1");
            case "GeometryInputType" -> in.expectUsual(field, "TRIANGLES");
            case "GeometryOutputType" -> in.expectUsual(field, "TRIANGLE_STRIP");
            case "num_shaders" -> in.integer();
            case "AttribBindingLocation" -> {
                if (in.atNumber()) {
                    int location = in.integer();
                    program.addBindAttribLocation(in.text(), location);
                } else {
                    program.addBindAttribLocation(in.text(), in.integer());
                }
            }
            default -> {
                Object object = in.object(field);
                if (object instanceof Shader shader) {
                    program.addShader(shader);
                } else {
                    in.misplaced(object);
                }
            }
        }
    }

    static void shaderField(Shader shader, String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "type" -> shader.setStage(in.choice(Shader.Stage.class));
            case "code" -> shader.setSource(String.join("\n", in.texts()) + "\n");
            case "file" -> readSource(shader, in);
            default -> in.other(field);
        }
    }

    Object uniform(LegacyBlock in) throws IOException {
        in.fill(this, LegacyPrograms::uniformField);
        if (uniform == null) {
            return LegacyDocument.SKIPPED;
        }
        uniform.setName(in.name());
        return uniform;
    }

    private static void readSource(Shader shader, LegacyBlock in) throws IOException {
        shader.setFileName(in.text());
        FoundFile file = in.document.context.find(shader.getFileName());
        if (file != null) {
            shader.setSource(new String(file.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    private void uniformField(String field, LegacyBlock in) throws IOException {
        if (field.equals("type")) {
            String typeName = in.tokens.accept("unsigned") ? "u" + in.text() : in.text();
            int count = in.integer();
            // OSG writes no array for the types that the format has none for.
            VertexArray values = in.tokens.peek().equals("}") ? new FloatArray() : in.array().array;
            create(typeName, count, values.toDoubleArray(), in);
        } else if (typeNamed(field) != null) {
            create(field, 1, oldValue(in), in);
        } else if (field.endsWith("Callback")) {
            in.objects().forEach(in::misplaced);
        } else {
            in.other(field);
        }
    }

    /** Before arrays of uniforms, the field was named after the type and held the bare numbers. */
    private static double[] oldValue(LegacyBlock in) throws IOException {
        if (in.tokens.accept("Matrix")) {
            return in.numbers(1);
        }
        var numbers = DoubleStream.builder();
        while (in.atNumber()) {
            numbers.add(in.number());
        }
        return numbers.build().toArray();
    }

    private void create(String typeName, int count, double[] numbers, LegacyBlock in) throws IOException {
        UniformType type = typeNamed(typeName);
        if (type == null) {
            in.report("type", typeName + " is not supported, so the uniform was left out");
            return;
        }
        if (numbers.length != (long) count * type.components()) {
            in.report(
                    "type", numbers.length + " numbers do not make " + count + " of " + typeName + "; it was left out");
            return;
        }
        uniform = ShaderSchemas.create(type, count, numbers, in.document.context);
    }

    private static @Nullable UniformType typeNamed(String glslName) {
        for (UniformType type : UniformType.values()) {
            // GLSL shortens INT_VEC3 to ivec3, UNSIGNED_INT to uint, and so on.
            String shortened = type.name()
                    .replaceFirst("^FLOAT_", "")
                    .replaceFirst("^(U)NSIGNED_(?:INT_)?|^(I)NT_|^(B)OOL_", "$1$2$3");
            if (shortened.replace("MULTISAMPLE", "MS").replace("_", "").equalsIgnoreCase(glslName)) {
                return type;
            }
        }
        return null;
    }
}
