package dev.lucerna.gl;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Just enough of GLSL's syntax to rename things in a user's shader. */
final class GlslTokens {
    /** Matches a comment, a version or extension directive, a word, or a sign that joins two words into one. */
    static final Pattern TOKEN = Pattern.compile(
            "//[^\\r\\n]*|/\\*(?s:.*?)(?:\\*/|\\z)|#[ \\t]*(?:version|extension)[^\\r\\n/]*|\\w+|##|(?<=\\w)\\\\");

    private GlslTokens() {}

    static Set<String> in(String source) {
        return TOKEN.matcher(source).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    static boolean isDirective(String token) {
        return token.startsWith("#") && !token.equals("##");
    }
}
