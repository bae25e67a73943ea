package dev.lucerna.gl;

import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Rewrites a user's vertex shader to take its model-view matrix from the attributes of an instance. Instances are drawn
 * with the identity loaded, so the model-view-projection uniform is then just the projection.
 *
 * <p>A shader that does something unusual with those names, such as declaring a variable by one, does not suit or no
 * longer compiles. Its objects are then drawn one by one.
 */
final class InstancedGlsl {
    /** The attributes that hold the first three rows of the matrix, as OpenGL writes it. */
    static final List<String> ROWS = List.of("lucerna_Row0", "lucerna_Row1", "lucerna_Row2");

    /** Dividing by the size keeps the products of the normal matrix within a float's range. */
    private static final String PREAMBLE = """

            #if __VERSION__ < 130
            attribute vec4 lucerna_Row0, lucerna_Row1, lucerna_Row2;
            #else
            in vec4 lucerna_Row0, lucerna_Row1, lucerna_Row2;
            #endif
            #define lucerna_Axis(i) vec3(lucerna_Row0[i], lucerna_Row1[i], lucerna_Row2[i])
            #define lucerna_Size dot(abs(lucerna_Axis(0)) + abs(lucerna_Axis(1)) + abs(lucerna_Axis(2)), vec3(1.0))
            #define lucerna_Across(i, j) cross(lucerna_Axis(i) / lucerna_Size, lucerna_Axis(j) / lucerna_Size)
            #define lucerna_ModelView \
            mat4(lucerna_Axis(0), 0.0, lucerna_Axis(1), 0.0, lucerna_Axis(2), 0.0, lucerna_Axis(3), 1.0)
            #define lucerna_Normal (mat3(lucerna_Across(1, 2), lucerna_Across(2, 0), lucerna_Across(0, 1)) \
            / dot(lucerna_Axis(0), lucerna_Across(1, 2)))
            #define lucerna_Transpose mat4(lucerna_Row0, lucerna_Row1, lucerna_Row2, vec3(0.0), 1.0)
            #define lucerna_Transform() (gl_ProjectionMatrix * (lucerna_ModelView * gl_Vertex))
            """;

    /** Macros would be slow to compile. Only one of a stage's shaders may have a function, so few get these. */
    private static final String INVERSES = """
            mat4 lucerna_InverseTranspose() {
                mat3 n = lucerna_Normal;
                vec3 t = -lucerna_Axis(3) * n;
                return mat4(n[0], t.x, n[1], t.y, n[2], t.z, vec3(0.0), 1.0);
            }
            mat4 lucerna_Inverse() {
                mat4 m = lucerna_InverseTranspose();
                return mat4(m[0].x, m[1].x, m[2].x, 0.0, m[0].y, m[1].y, m[2].y, 0.0,
                        m[0].z, m[1].z, m[2].z, 0.0, m[0].w, m[1].w, m[2].w, 1.0);
            }
            """;

    private static final Map<String, String> REPLACEMENTS = Map.of(
            "gl_ModelViewMatrix", "lucerna_ModelView",
            "osg_ModelViewMatrix", "lucerna_ModelView",
            "gl_ModelViewMatrixInverse", "lucerna_Inverse()",
            "gl_ModelViewMatrixTranspose", "lucerna_Transpose",
            "gl_ModelViewMatrixInverseTranspose", "lucerna_InverseTranspose()",
            "gl_NormalMatrix", "lucerna_Normal",
            "osg_NormalMatrix", "lucerna_Normal",
            "gl_ModelViewProjectionMatrix", "(gl_ModelViewProjectionMatrix * lucerna_ModelView)",
            "osg_ModelViewProjectionMatrix", "(osg_ModelViewProjectionMatrix * lucerna_ModelView)",
            "ftransform", "lucerna_Transform");

    private static final Set<String> COLORS = Set.of("gl_Color", "osg_Color");
    private static final Set<String> LIGHTS = Set.of("gl_LightSource", "gl_FrontLightProduct", "gl_BackLightProduct");

    /** What would tell a shader that it draws a copy among others, or might hide a name from the rewriting. */
    private static final Pattern TELLING = Pattern.compile("##|\\\\|lucerna_\\w*|gl_(?:Vertex(?:ID|Index)|Instance|Draw"
            + "|Base|Primitive|Bary|NormalScale|ModelViewProjectionMatrix(?:Inverse|Transpose))\\w*");

    /** A macro or a variable by one of the names, which the rewriting might change and leave able to compile. */
    private static final Pattern OWN_USE =
            Pattern.compile("(?:def(?:ined)?[\\s(]|mat\\w+\\s)\\s*(?:osg|gl)_(?:ModelView|NormalMatrix)");

    private static final Pattern DECLARATION = Pattern.compile("uniform\\s+(?:\\w+p\\s+)?mat[34]\\s[\\w\\s,]+;");
    private static final Pattern DECLARATION_OR_TOKEN = Pattern.compile(DECLARATION + "|" + GlslTokens.TOKEN);

    private InstancedGlsl() {}

    /** Returns whether a program has a vertex shader, and that can tell all who need to know where an object stands. */
    static boolean suits(Program program) {
        boolean handsOn = CarryingGlsl.suits(program);
        return ShaderCompiler.hasVertexShader(program)
                && program.getShaders().stream().allMatch(shader -> suits(shader, handsOn));
    }

    static boolean readsColor(Program program) {
        return program.getShaders().stream()
                .anyMatch(shader -> shader.getStage() == Shader.Stage.VERTEX && mentionsAny(shader, COLORS));
    }

    static boolean readsLights(Program program) {
        return program.getShaders().stream().anyMatch(shader -> mentionsAny(shader, LIGHTS));
    }

    /** Returns the source of a vertex shader for instances. */
    static String rewrite(String source) {
        String body = rename(source);
        return GlslTokens.afterDirectives(body, body.contains("lucerna_Inverse") ? PREAMBLE + INVERSES : PREAMBLE);
    }

    /** Returns a source that reads the matrices of an instance, which have yet to be defined. */
    static String rename(String source) {
        return DECLARATION_OR_TOKEN.matcher(source).replaceAll(token -> REPLACEMENTS.getOrDefault(token.group(), "$0"));
    }

    private static boolean mentionsAny(Shader shader, Set<String> names) {
        return !Collections.disjoint(GlslTokens.in(shader.getSource()), names);
    }

    private static boolean suits(Shader shader, boolean handsOn) {
        Set<String> words = GlslTokens.in(shader.getSource());
        String withoutUniforms = DECLARATION.matcher(shader.getSource()).replaceAll("");
        return words.stream().noneMatch(TELLING.asMatchPredicate())
                && !OWN_USE.matcher(withoutUniforms).find()
                && (handsOn
                        || shader.getStage() == Shader.Stage.VERTEX
                        || Collections.disjoint(words, REPLACEMENTS.keySet()));
    }
}
