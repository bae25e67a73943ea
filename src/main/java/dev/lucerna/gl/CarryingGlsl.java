package dev.lucerna.gl;

import dev.lucerna.state.CarriedUniforms;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Rewrites a user's shaders to take some uniforms from the attributes of an instance. Each becomes a global variable
 * that starts with the instance's value, which the vertex shader hands on to the fragment shader unchanged.
 */
final class CarryingGlsl {
    private static final Pattern DECLARATION_OR_TOKEN = Pattern.compile(
            CarriedUniforms.declarationOf("float|vec[234]|mat[234]|u?int|bool") + "|" + GlslTokens.TOKEN);

    private static final String DIRECTIONS = """

            #if __VERSION__ < 130
            #extension GL_EXT_gpu_shader4 : require
            #define lucerna_Attribute attribute
            #define lucerna_Passed flat varying
            #else
            #define lucerna_Attribute in
            #define lucerna_Passed flat %s
            #endif
            """;

    private final List<String> names;

    /** The rows of the uniforms that a fragment shader mentions. */
    private final List<Integer> passed;

    private final Function<Shader, String> sources;

    /** The names are those of the rows of a look, and the sources are ready for instances. */
    CarryingGlsl(Program program, List<String> names, Function<Shader, String> sources) {
        this.sources = sources;
        this.names = names;
        Set<String> words = GlslTokens.inFragmentShaders(program, sources);
        passed = IntStream.range(0, names.size())
                .filter(row -> words.contains(names.get(row)))
                .boxed()
                .toList();
    }

    /**
     * Nothing says which of a stage's shaders has its variables initialised first, and a stage between the two would
     * not hand the values on.
     */
    static boolean suits(Program program) {
        List<Shader.Stage> stages =
                program.getShaders().stream().map(Shader::getStage).sorted().toList();
        return stages.equals(List.of(Shader.Stage.VERTEX))
                || stages.equals(List.of(Shader.Stage.VERTEX, Shader.Stage.FRAGMENT));
    }

    /** Returns lines that define the qualifiers of an instance's attribute, and of what is handed on unchanged. */
    static String directions(boolean vertex) {
        return DIRECTIONS.formatted(vertex ? "out" : "in");
    }

    static String attribute(int row) {
        return "lucerna_Own" + row;
    }

    /** Leaves alone a declaration that it does not understand. */
    String rewrite(Shader shader) {
        boolean vertex = shader.getStage() == Shader.Stage.VERTEX;
        var preamble = new StringBuilder(directions(vertex));
        var handingOn = new StringBuilder();
        for (int row = 0; vertex && row < names.size(); row++) {
            preamble.append("lucerna_Attribute vec4 ").append(attribute(row)).append(";\n");
        }
        for (int row : passed) {
            preamble.append("lucerna_Passed vec4 ").append(varying(row)).append(";\n");
            handingOn.append(varying(row)).append(" = ").append(attribute(row)).append(";\n");
        }
        Matcher matcher = DECLARATION_OR_TOKEN.matcher(sources.apply(shader));
        String body = matcher.replaceAll(match -> matcher.group("type") == null ? "$0" : declare(matcher, vertex));
        body = vertex ? GlslTokens.beforeMain(body, handingOn.toString(), "lucerna_Main") : body;
        return GlslTokens.afterDirectives(body, preamble.toString());
    }

    private String declare(Matcher declaration, boolean vertex) {
        String type = declaration.group("type");
        String list = declaration.group("names");
        if (list.contains("=")) {
            String name = list.substring(0, list.indexOf('=')).strip();
            return names.contains(name) ? declare(type, name, vertex) : "$0";
        }
        return Pattern.compile(",")
                .splitAsStream(list)
                .map(name -> declare(type, name.strip(), vertex))
                .collect(Collectors.joining(" "));
    }

    private String declare(String type, String name, boolean vertex) {
        int row = names.indexOf(name);
        if (row < 0) {
            return "uniform " + type + " " + name + ";";
        }
        String constructor = type.replaceFirst("\\w+\\s+", "");
        IntFunction<String> source = vertex ? CarryingGlsl::attribute : CarryingGlsl::varying;
        String value = source.apply(row);
        if (constructor.startsWith("mat")) {
            int end = names.lastIndexOf(name) + 1;
            value = IntStream.range(row, end)
                    .mapToObj(column -> "vec%s(%s)".formatted(end - row, source.apply(column)))
                    .collect(Collectors.joining(", "));
        } else if (constructor.matches("u?int|bool")) {
            value = "int(%s.x) * %s + int(%s.y)".formatted(value, CarriedUniforms.INTEGER_BASE, value);
        }
        return "%s %s = %s(%s);".formatted(type, name, constructor, value);
    }

    private static String varying(int row) {
        return "lucerna_Carried" + row;
    }
}
