package dev.lucerna.gl;

import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Rewrites a user's shaders for instances, so that the vertex shader hands on the matrices that fragments read. */
final class PassingGlsl {
    /** What {@link InstancedGlsl} puts in the place of the matrices. */
    private static final List<Matrix> MATRICES = List.of(
            new Matrix("mat4", "lucerna_ModelView", ""),
            new Matrix("mat3", "lucerna_Normal", ""),
            new Matrix("mat4", "lucerna_Transpose", ""),
            new Matrix("mat4", "lucerna_Inverse", "()"),
            new Matrix("mat4", "lucerna_InverseTranspose", "()"));

    private final Function<Shader, String> sources;
    private final List<Matrix> passed;

    private record Matrix(String type, String name, String arguments) {
        String declaration() {
            return "lucerna_Passed " + type + " " + name + "Passed;\n";
        }

        String assignment() {
            return name + "Passed = " + name + arguments + ";\n";
        }

        String definition() {
            return declaration() + "#define " + name + arguments + " (" + name + "Passed)\n";
        }
    }

    PassingGlsl(Program program, Function<Shader, String> sources) {
        this.sources = sources;
        Set<String> words = GlslTokens.inFragmentShaders(program, sources.andThen(InstancedGlsl::rename));
        passed = MATRICES.stream()
                .filter(matrix -> words.contains(matrix.name()))
                .toList();
    }

    String rewrite(Shader shader) {
        String source = sources.apply(shader);
        if (shader.getStage() == Shader.Stage.VERTEX) {
            return InstancedGlsl.rewrite(passed.isEmpty() ? source : handingOn(source));
        }
        return passed.isEmpty()
                ? source
                : GlslTokens.afterDirectives(
                        InstancedGlsl.rename(source), CarryingGlsl.directions(false) + lines(Matrix::definition));
    }

    private String handingOn(String source) {
        String body = GlslTokens.beforeMain(source, lines(Matrix::assignment), "lucerna_Placed");
        return GlslTokens.afterDirectives(body, CarryingGlsl.directions(true) + lines(Matrix::declaration));
    }

    private String lines(Function<Matrix, String> line) {
        return passed.stream().map(line).collect(Collectors.joining());
    }
}
