package dev.lucerna.gl;

import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.Shader;
import dev.lucerna.state.ShaderException;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites GLSL older than 1.40 for a core context, keeping its line numbers. OSG's attributes and uniforms take the
 * place of the built-in ones. Built-ins for lights, materials, fog and clipping have no such counterpart.
 */
final class LegacyGlsl {
    /** The bits of a shader's duties, which a compatibility context would see to around it. */
    static final int TESTS_ALPHA = 1;

    static final int SHADES_FLAT = 2;
    static final int ALL_DUTIES = TESTS_ALPHA | SHADES_FLAT;

    private static final int FIRST_CORE_VERSION = 140;
    private static final Pattern VERSION = Pattern.compile("(?m)^[ \\t]*#[ \\t]*version[ \\t]+(\\d{3})[ \\t]*(\\w*)");
    private static final Pattern LOOKUP = Pattern.compile(
            "(?<kind>texture|shadow(?!3D|Cube))(?<shape>[123]D(?:Rect)?|Cube)(?<variant>(?:Proj)?(?:Lod)?)");
    private static final Pattern SHARED = Pattern.compile("gl_(Position|PointSize|PointCoord|FragCoord|FragDepth"
            + "|FrontFacing|VertexID|InstanceID|PrimitiveID|ClipDistance|DepthRange|Max\\w+)");

    private static final Pattern USUAL_PRODUCT =
            Pattern.compile("gl_ModelViewProjectionMatrix[ \\t]*\\*[ \\t]*gl_Vertex(?=\\s*;)");
    private static final Pattern MAIN = Pattern.compile("\\bmain(?=\\s*\\(\\s*(void\\s*)?\\)\\s*\\{)");

    /** It takes the place of the name on one line, and so stays inside any conditional. */
    private static final String TESTING_MAIN =
            "legacy_main(); void main() { legacy_main(); legacy_testAlpha(); } void legacy_main";

    private static final String ALPHA_TEST = """
            uniform vec2 legacy_AlphaTest;
            void legacy_testAlpha() {
                float alpha = clamp(%s.a, 0.0, 1.0);
                int outcome = alpha < legacy_AlphaTest.y ? 1 : alpha == legacy_AlphaTest.y ? 2 : 4;
                if ((int(legacy_AlphaTest.x) & outcome) != 0) discard;
            }""";

    private final Shader shader;
    private final boolean vertex;
    private final String shading;
    private final Set<String> words;
    private final StringBuilder directives = new StringBuilder("#version 330 core\n");
    private final Set<String> declarations = new LinkedHashSet<>();

    private LegacyGlsl(Shader shader, boolean flat) {
        this.shader = shader;
        shading = flat ? "flat " : "";
        vertex = shader.getStage() == Shader.Stage.VERTEX;
        words = GlslTokens.in(shader.getSource());
    }

    static int dutiesUnder(State state) {
        boolean flat = state.getAttribute(StateAttribute.Type.SHADE_MODEL) instanceof ShadeModel model
                && model.getShading() == ShadeModel.Shading.FLAT;
        return (AlphaTests.failingOutcomes(state) == 0 ? 0 : TESTS_ALPHA) | (flat ? SHADES_FLAT : 0);
    }

    /** Returns a shader's source as a core context takes it. An old one can be given the duties that are lacking. */
    static String forCore(Shader shader, int duties) {
        Matcher version = VERSION.matcher(shader.getSource());
        boolean core = version.find()
                && Integer.parseInt(version.group(1)) >= FIRST_CORE_VERSION
                && !version.group(2).equals("compatibility");
        return core
                ? shader.getSource()
                : new LegacyGlsl(shader, (duties & SHADES_FLAT) != 0).rewrite((duties & TESTS_ALPHA) != 0);
    }

    private String rewrite(boolean testsAlpha) {
        String source = USUAL_PRODUCT.matcher(shader.getSource()).replaceAll("ftransform()");
        String body =
                GlslTokens.TOKEN.matcher(source).replaceAll(token -> Matcher.quoteReplacement(replace(token.group())));
        boolean color = words.contains("gl_FragColor");
        if (testsAlpha
                && !vertex
                && color != words.contains("gl_FragData")
                && MAIN.matcher(body).find()) {
            declarations.add(ALPHA_TEST.formatted(color ? "legacy_FragColor" : "legacy_FragData[0]"));
            body = MAIN.matcher(body).replaceAll(TESTING_MAIN);
        }
        return directives + String.join("\n", declarations) + "\n#line 1\n" + body;
    }

    private String replace(String token) {
        if (GlslTokens.isDirective(token)) {
            // Extensions have to come before the declarations that are added.
            directives.append(token.contains("extension") ? token + "\n" : "");
            return "";
        }
        Matcher lookup = LOOKUP.matcher(token);
        if (lookup.matches()) {
            return lookUp(lookup);
        }
        return switch (token) {
            case "attribute" -> "in";
            case "varying" -> vertex ? "out" : "in";
            case "ftransform" -> {
                directives.append("#define legacy_transform() (" + transform() + ")\n");
                yield "legacy_transform";
            }
            default -> token.startsWith("gl_") && !SHARED.matcher(token).matches() ? builtIn(token) : token;
        };
    }

    /** It multiplies as the generated shaders do, to meet their depths, unless the shader has taken those names. */
    private String transform() {
        return words.contains("osg_ModelViewMatrix") || words.contains("osg_ProjectionMatrix")
                ? builtIn("gl_ModelViewProjectionMatrix") + " * " + builtIn("gl_Vertex")
                : "%s * (%s * %s)"
                        .formatted(builtIn("gl_ProjectionMatrix"), builtIn("gl_ModelViewMatrix"), builtIn("gl_Vertex"));
    }

    /**
     * Old shaders often call a sampler "texture", which hides the function of that name, and a core context need not
     * have the old functions. So each is defined anew, ahead of the shader's own declarations.
     */
    private String lookUp(Matcher old) {
        boolean shadow = old.group("kind").equals("shadow");
        String shape = old.group("shape");
        String variant = old.group("variant");
        String name = "legacy_" + old.group();
        String sampler = "sampler" + shape + (shadow ? "Shadow" : "");
        String function = shadow
                ? "vec4 %s(%s s, %s p%s) { return vec4(vec3(texture%s(s, p%s)), 1.0); }"
                : "vec4 %s(%s s, %s p%s) { return texture%s(s, p%s); }";
        int sides = shadow || shape.equals("Cube") ? 3 : Character.digit(shape.charAt(0), 10);
        for (int size : variant.startsWith("Proj") ? List.of(sides + 1, 4) : List.of(sides)) {
            String point = size == 1 ? "float" : "vec" + size;
            if (!variant.endsWith("Lod")) {
                declarations.add(function.formatted(name, sampler, point, "", variant, ""));
            }
            // The third argument is a level, or else a bias, which only fragments and mipmapped shapes have.
            if (variant.endsWith("Lod") || (shader.getStage() == Shader.Stage.FRAGMENT && !shape.endsWith("Rect"))) {
                declarations.add(function.formatted(name, sampler, point, ", float l", variant, ", l"));
            }
        }
        return name;
    }

    private String builtIn(String name) {
        String alias = name.replace("gl_", "osg_");
        String passed = vertex ? "out vec4" : "in vec4";
        return switch (name.replaceFirst("[0-7]$", "")) {
            case "gl_Vertex", "gl_MultiTexCoord" -> declare("in vec4", alias, "");
            case "gl_Normal" -> declare("in vec3", alias, "");
            case "gl_Color" -> vertex ? declare("in vec4", alias, "") : declare(shading + passed, "legacy_Color", "");
            case "gl_FrontColor" -> declare(shading + passed, "legacy_Color", "");
            case "gl_TexCoord" -> declare(passed, "legacy_TexCoord", "[" + State.TEXTURE_UNITS + "]");
            case "gl_FragColor" -> declare("out vec4", "legacy_FragColor", "");
            case "gl_FragData" -> declare("out vec4", "legacy_FragData", "[1]");
            case "gl_NormalMatrix" -> declare("uniform mat3", alias, "");
            case "gl_ModelViewMatrix", "gl_ProjectionMatrix", "gl_ModelViewProjectionMatrix" ->
                declare("uniform mat4", alias, "");
            default ->
                throw new ShaderException("The " + ShaderCompiler.describe(shader) + " uses " + name
                        + ", which the core pipeline does not have. Use the fixed pipeline, or a uniform of your own.");
        };
    }

    private String declare(String type, String name, String length) {
        if (!words.contains(name)) {
            declarations.add(type + " " + name + length + ";");
        }
        return name;
    }
}
