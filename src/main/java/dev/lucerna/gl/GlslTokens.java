package dev.lucerna.gl;

import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Just enough of GLSL's syntax to rename things in a user's shader. */
final class GlslTokens {
    /** Matches a comment, a version or extension directive, a word, or a sign that joins two words into one. */
    static final Pattern TOKEN = Pattern.compile(
            "//[^\\r\\n]*|/\\*(?s:.*?)(?:\\*/|\\z)|#[ \\t]*(?:version|extension)[^\\r\\n/]*|\\w+|##|(?<=\\w)\\\\");

    private static final Pattern CONDITIONAL = Pattern.compile("(?m)^[ \\t]*#[ \\t]*(if|endif)");

    private GlslTokens() {}

    static Set<String> in(String source) {
        return TOKEN.matcher(source).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** Returns those of a program's fragment shaders, once their sources have been rewritten. */
    static Set<String> inFragmentShaders(Program program, Function<Shader, String> sources) {
        return program.getShaders().stream()
                .filter(shader -> shader.getStage() == Shader.Stage.FRAGMENT)
                .flatMap(shader -> in(sources.apply(shader)).stream())
                .collect(Collectors.toSet());
    }

    static boolean isDirective(String token) {
        return token.startsWith("#") && !token.equals("##");
    }

    /** Returns a source with some lines put in at the first place where declarations may stand. */
    static String afterDirectives(String source, String lines) {
        int start = endOfDirectives(source);
        return source.substring(0, start) + lines + source.substring(start);
    }

    /** Returns a source that runs some statements before its main function, which gets a new name. */
    static String beforeMain(String source, String statements, String name) {
        return TOKEN.matcher(source).replaceAll(token -> token.group().equals("main") ? name : "$0")
                + "\nvoid main() {\n" + statements + name + "();\n}\n";
    }

    /** Returns the end of the last version or extension directive, or of the conditionals around it. */
    private static int endOfDirectives(String source) {
        int end = TOKEN.matcher(source)
                .results()
                .filter(token -> isDirective(token.group()))
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0);
        int depth = 0;
        for (Matcher line = CONDITIONAL.matcher(source); line.find() && (line.start() < end || depth > 0); ) {
            depth += line.group(1).equals("if") ? 1 : -1;
            end = Math.max(end, line.end());
        }
        return end;
    }
}
