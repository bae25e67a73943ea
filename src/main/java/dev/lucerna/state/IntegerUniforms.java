package dev.lucerna.state;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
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

    /** One that follows a layout is left out. */
    private static final Pattern DECLARATION =
            Pattern.compile("(?<!\\)[ \\t]{0,8})" + CarriedUniforms.declarationOf("(?<keyword>u?int|bool)"));

    private static final Pattern SAMPLERS_TO_CHOOSE_AMONG =
            Pattern.compile("(?:sampler|image)(?:[123]D|Cube|Buffer)[^;(]*\\[|struct[^}]*sampler");

    static IntegerUniforms of(Program program) {
        String text = program.getShaders().stream().map(Shader::getSource).collect(Collectors.joining("\n"));
        var types = new HashMap<String, UniformType>();
        Matcher declaration =
                DECLARATION.matcher(SAMPLERS_TO_CHOOSE_AMONG.matcher(text).find() ? "" : text);
        while (declaration.find()) {
            for (String name : declaration.group("names").split("\\W+", -1)) {
                types.put(name, requireNonNull(KEYWORDS.get(declaration.group("keyword"))));
            }
        }
        return new IntegerUniforms(program.revision(), types);
    }
}
