package dev.lucerna.state;

import dev.lucerna.internal.Internal;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Program} says, which is equal for those that link alike. Its flags come from a plain search, and so are
 * false for whatever is unusual, even in a comment.
 *
 * @param text the shaders and bindings, interned so that comparing reads none of it
 * @param keepsPlace whether primitives get the pixels and depths that they would without it
 * @param isBlindToPlace whether it has only fragment shaders, which cannot tell one object from the next
 * @param seesPrimitives whether it has a stage between those for vertices and fragments
 * @param mayNumberVertices whether it may read where a vertex lies in its buffer
 * @param mayReadMaterial whether it may read OpenGL's material
 * @param mayHaveBlock whether it may have a block, which the user's own calls bind for each program
 */
@Internal
public record ProgramText(
        String text,
        boolean keepsPlace,
        boolean isBlindToPlace,
        boolean seesPrimitives,
        boolean mayNumberVertices,
        boolean mayReadMaterial,
        boolean mayHaveBlock) {
    private static final String POSITION = "gl_Position";

    /** A regular expression in which blanks are optional, and @ stands for OpenGL's prefix or OSG's. */
    private static final String PLAIN_STATEMENT = """
            gl_Position = ( ftransform \\( \\) | @ModelViewProjectionMatrix \\* VERTEX
                | @ProjectionMatrix \\* \\(? @ModelViewMatrix \\* VERTEX \\)? ) ;""";

    private static final Pattern PLAIN_POSITION = Pattern.compile(PLAIN_STATEMENT
            .replace("VERTEX", "( @Vertex | vec4 \\( @Vertex (\\.xyz)? , 1(\\.0*)? \\) )")
            .replace("@", "(gl|osg)_")
            .replaceAll("\\s+", "\\\\s*"));

    /** What could give the names in that statement another meaning. */
    private static final Pattern REDEFINITION = Pattern.compile("define\\s+(gl_|osg_|ftransform)|osg_\\w+\\s*=(?!=)");

    private static final Pattern BLOCK = Pattern.compile("(uniform|buffer)\\s+\\w+\\s*[{/]");

    static ProgramText of(Program program) {
        var all = new StringBuilder();
        Set<Shader.Stage> stages = EnumSet.noneOf(Shader.Stage.class);
        for (Shader shader : program.getShaders()) {
            append(all, shader.getStage(), shader.getSource());
            stages.add(shader.getStage());
        }
        program.getAttribBindings().forEach((name, location) -> append(all, "in" + location, name));
        program.getFragDataBindings().forEach((name, location) -> append(all, "out" + location, name));
        String text = all.toString().intern();
        boolean vertices = stages.remove(Shader.Stage.VERTEX);
        stages.remove(Shader.Stage.FRAGMENT);
        boolean simple = stages.isEmpty() && !mentions(text, "##", "\\");
        boolean rebound = program.getAttribBindings().getOrDefault("osg_Vertex", 0) != 0;
        return new ProgramText(
                text,
                simple
                        && !mentions(text, "gl_FragDepth", "gl_PointSize")
                        && (!vertices || (!rebound && hasPlainPosition(text))),
                simple
                        && !vertices
                        && !mentions(text, "ModelView", "NormalMatrix", "gl_Normal", "gl_Eye", "gl_Prim", "gl_Bary"),
                !stages.isEmpty(),
                mentions(text, "gl_VertexI", "gl_Base", "##", "\\"),
                mentions(text, "Material", "Product"),
                BLOCK.matcher(text).find());
    }

    /** The flags follow from the text. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProgramText that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    private static void append(StringBuilder text, Object role, String value) {
        text.append(role).append(' ').append(value.length()).append(' ').append(value);
    }

    private static boolean mentions(String text, String... parts) {
        return Stream.of(parts).anyMatch(text::contains);
    }

    private static boolean hasPlainPosition(String text) {
        int start = text.indexOf(POSITION);
        return start >= 0
                && text.indexOf(POSITION, start + 1) < 0
                && !REDEFINITION.matcher(text).find()
                && PLAIN_POSITION.matcher(text).region(start, text.length()).lookingAt();
    }
}
