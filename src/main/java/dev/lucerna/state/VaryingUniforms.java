package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The integers and matrices of a program that may differ within one draw call. An {@code int} may also be meant for a
 * sampler, or choose among samplers, and must then be the same throughout. A matrix needs attributes to spare.
 *
 * @param revision that of the program
 * @param types what each name is declared as
 * @param sparesMaterial whether the attributes of an instance's material are free for uniforms
 */
record VaryingUniforms(long revision, Map<String, UniformType> types, boolean sparesMaterial) {
    private static final Map<String, UniformType> KEYWORDS = Map.of(
            "int",
            UniformType.INT,
            "uint",
            UniformType.UNSIGNED_INT,
            "bool",
            UniformType.BOOL,
            "mat2",
            UniformType.FLOAT_MAT2,
            "mat3",
            UniformType.FLOAT_MAT3,
            "mat4",
            UniformType.FLOAT_MAT4);

    /** One that follows a layout is left out. */
    private static final Pattern DECLARATION =
            Pattern.compile("(?<!\\)[ \\t]{0,8})" + CarriedUniforms.declarationOf("(?<keyword>u?int|bool|mat[234])"));

    private static final Pattern SAMPLERS_TO_CHOOSE_AMONG =
            Pattern.compile("(?:sampler|image)(?:[123]D|Cube|Buffer)[^;(]*\\[|struct[^}]*sampler");

    /** Of sixteen attributes, an instance takes three for its place, and up to eight for uniforms. */
    private static final int MOST_INPUTS_BESIDE_UNIFORMS = 5;

    private static final Pattern INPUT =
            Pattern.compile("\\b(?:attribute|in)\\s[^;(){]*;|gl_(?:Vertex|Normal|Color|MultiTexCoord\\d)\\b");

    static VaryingUniforms of(Program program) {
        String text = program.getShaders().stream().map(Shader::getSource).collect(Collectors.joining("\n"));
        var types = new HashMap<String, UniformType>();
        Matcher declaration = DECLARATION.matcher(text);
        while (declaration.find()) {
            for (String name : declaration.group("names").split("\\W+", -1)) {
                types.put(name, requireNonNull(KEYWORDS.get(declaration.group("keyword"))));
            }
        }
        boolean integers = !SAMPLERS_TO_CHOOSE_AMONG.matcher(text).find();
        boolean spare = !program.text().mayReadMaterial() && countInputs(program) <= MOST_INPUTS_BESIDE_UNIFORMS;
        types.values().removeIf(type -> type.columns() > 1 ? !spare : !integers);
        return new VaryingUniforms(program.revision(), types, spare);
    }

    private static long countInputs(Program program) {
        return program.getShaders().stream()
                .filter(shader -> shader.getStage() == Shader.Stage.VERTEX)
                .flatMap(shader -> INPUT.matcher(shader.getSource()).results())
                .flatMap(input -> Stream.of(input.group().split(",", -1)))
                .distinct()
                .count();
    }
}
