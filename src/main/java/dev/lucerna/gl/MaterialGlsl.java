package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;

import dev.lucerna.state.Material.ColorMode;
import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Rewrites a user's shader to read the front material from four uniforms, as {@code Material.pack} stores it, which
 * {@link CarryingGlsl} can then take from an instance.
 */
final class MaterialGlsl {
    static final List<String> ROWS =
            List.of("lucerna_Ambient", "lucerna_Diffuse", "lucerna_Specular", "lucerna_Emission");

    private static final Pattern MENTION = Pattern.compile("gl_(?:Front|Back)(?:Material|Light\\w*Product)");
    private static final Pattern MEMBER_OR_TOKEN = Pattern.compile(
            "(?:gl_FrontMaterial|gl_FrontLightModelProduct|gl_FrontLightProduct\\s*\\[(?<light>[\\w\\s+*-]+)])"
                    + "\\s*\\.\\s*(?<member>ambient|diffuse|specular|emission|shininess|sceneColor)\\b|"
                    + GlslTokens.TOKEN);
    private static final Map<String, String> MEMBERS = Map.of(
            "ambient", "vec4(lucerna_Ambient.rgb, gl_FrontMaterial.ambient.a)",
            "diffuse", "lucerna_Diffuse",
            "specular", "lucerna_Specular",
            "emission", "lucerna_Emission",
            "shininess", "lucerna_Ambient.a",
            "sceneColor",
                    "vec4(lucerna_Emission.rgb + lucerna_Ambient.rgb * gl_LightModel.ambient.rgb, lucerna_Diffuse.a)");

    private MaterialGlsl() {}

    static boolean isRead(Program program) {
        return program.getShaders().stream().map(Shader::getSource).anyMatch(MaterialGlsl::mentionsIt);
    }

    /** Returns whether a program reads the material only by naming members of its front. */
    static boolean suits(Program program) {
        return program.getShaders().stream()
                .map(shader -> replaceMembers(shader.getSource(), member -> " "))
                .noneMatch(MaterialGlsl::mentionsIt);
    }

    /** Returns the colour modes that replace a colour of the material that a program may read. */
    static Set<ColorMode> modesShownBy(Program program) {
        if (!suits(program)) {
            return EnumSet.complementOf(EnumSet.of(ColorMode.OFF));
        }
        Set<ColorMode> shown = EnumSet.noneOf(ColorMode.class);
        for (Shader shader : program.getShaders()) {
            for (Matcher matcher = MEMBER_OR_TOKEN.matcher(shader.getSource()); matcher.find(); ) {
                shown.addAll(matcher.group("member") == null ? Set.of() : modesReplacing(matcher.group("member")));
            }
        }
        return shown;
    }

    static String rewrite(String source) {
        String body = replaceMembers(source, MaterialGlsl::expression);
        String declarations = ROWS.stream()
                .filter(GlslTokens.in(body)::contains)
                .map(row -> "uniform vec4 " + row + ";\n")
                .collect(Collectors.joining());
        return GlslTokens.afterDirectives(body, "\n" + declarations);
    }

    private static Set<ColorMode> modesReplacing(String member) {
        return switch (member) {
            case "ambient" -> Set.of(ColorMode.AMBIENT, ColorMode.AMBIENT_AND_DIFFUSE);
            case "diffuse" -> Set.of(ColorMode.DIFFUSE, ColorMode.AMBIENT_AND_DIFFUSE);
            case "specular" -> Set.of(ColorMode.SPECULAR);
            case "emission" -> Set.of(ColorMode.EMISSION);
            case "sceneColor" -> EnumSet.complementOf(EnumSet.of(ColorMode.OFF, ColorMode.SPECULAR));
            default -> Set.of();
        };
    }

    private static boolean mentionsIt(String source) {
        return GlslTokens.in(source).stream().anyMatch(MENTION.asMatchPredicate());
    }

    private static String replaceMembers(String source, Function<Matcher, String> replacement) {
        Matcher matcher = MEMBER_OR_TOKEN.matcher(source);
        return matcher.replaceAll(match -> matcher.group("member") == null ? "$0" : replacement.apply(matcher));
    }

    /** A product keeps the material's alpha. */
    private static String expression(Matcher access) {
        String member = access.group("member");
        String light = access.group("light");
        String own = requireNonNull(MEMBERS.get(member));
        return light == null ? own : "(%s * vec4(gl_LightSource[%s].%s.rgb, 1.0))".formatted(own, light, member);
    }
}
