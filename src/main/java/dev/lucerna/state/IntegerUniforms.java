package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The integer uniforms of a program that may differ within one draw call. An {@code int} may also be meant for a
 * sampler, or choose among samplers, and must then be the same throughout.
 *
 * @param revision that of the program
 * @param types what each name is declared as
 */
record IntegerUniforms(long revision, Map<String, UniformType> types) {
    private static final Map<String, UniformType> KEYWORDS =
            Map.of("int", UniformType.INT, "uint", UniformType.UNSIGNED_INT, "bool", UniformType.BOOL);
    private static final Pattern DECLARATION = Pattern.compile("uniform\\s+(?:\\w+p\\s+)?(u?int|bool)\\s([^;]*);");
    private static final Pattern SAMPLER_ARRAY = Pattern.compile("(?:sampler|image)(?:[123]D|Cube|Buffer)[^;(]*\\[");

    static IntegerUniforms of(Program program) {
        String text = program.getShaders().stream().map(Shader::getSource).collect(Collectors.joining("\n"));
        var types = new HashMap<String, UniformType>();
        if (!SAMPLER_ARRAY.matcher(text).find()) {
            DECLARATION.matcher(text).results().forEach(declaration -> {
                for (String name : declaration.group(2).split("\\W+", -1)) {
                    types.put(name, requireNonNull(KEYWORDS.get(declaration.group(1))));
                }
            });
        }
        return new IntegerUniforms(program.revision(), types);
    }
}
