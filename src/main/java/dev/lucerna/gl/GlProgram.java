package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;

import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.ShaderException;
import org.jspecify.annotations.Nullable;

/** The program objects that follow the shaders of one {@link Program}: one as it is written, and one for instances. */
final class GlProgram {
    private static final System.Logger LOG = System.getLogger(GlProgram.class.getName());

    private final BuiltInUniforms builtIns;
    private final boolean core;
    private @Nullable LinkedProgram plain;
    private @Nullable LinkedProgram instanced;
    private boolean instancingTried;
    private boolean readsMaterial;
    private long revision = -1;
    private long followedIn = -1;

    GlProgram(BuiltInUniforms builtIns, boolean core) {
        this.core = core;
        this.builtIns = builtIns;
    }

    /** Links the program if it is new or has been edited. An edit after its first use in a frame has to wait. */
    void follow(Program program, long frame) {
        if (followedIn != frame && revision != program.revision()) {
            link(program);
        }
        followedIn = frame;
    }

    /**
     * Returns whether the program, which it has just followed, can draw instances, and if so gets it ready to.
     *
     * @param tracksColor whether the material takes on a geometry's overall colour, which a copy has in an array
     */
    boolean canInstance(Program program, boolean tracksColor) {
        if (!instancingTried) {
            instancingTried = true;
            instanced = InstancedGlsl.suits(program) && !linked(false).hasForeignUniforms()
                    ? linkForInstances(program)
                    : null;
            readsMaterial = InstancedGlsl.readsMaterial(program);
        }
        return isInstanced() && !(tracksColor && readsMaterial);
    }

    boolean isInstanced() {
        return instanced != null;
    }

    /** Returns the one for instances only if it {@link #isInstanced}. */
    LinkedProgram linked(boolean forInstances) {
        return requireNonNull(forInstances ? instanced : plain);
    }

    void close() {
        if (plain != null) {
            plain.close();
        }
        if (instanced != null) {
            instanced.close();
        }
        instanced = null;
        instancingTried = false;
    }

    private void link(Program program) {
        if (core && !ShaderCompiler.hasVertexShader(program)) {
            throw new ShaderException(program + " has no vertex shader, which only the fixed pipeline can do without");
        }
        int name = ShaderCompiler.link(program, this::source, program.getAttribBindings());
        close();
        plain = new LinkedProgram(name, program, builtIns);
        revision = program.revision();
    }

    /** The user's attributes stay where they were, and the linker finds room for the instance's. */
    private @Nullable LinkedProgram linkForInstances(Program program) {
        try {
            int name = ShaderCompiler.link(
                    program, this::sourceForInstances, linked(false).attributes());
            return new LinkedProgram(name, program, builtIns);
        } catch (ShaderException unsuited) {
            LOG.log(System.Logger.Level.DEBUG, program + " draws its objects one by one", unsuited);
            return null;
        }
    }

    private String source(Shader shader) {
        return core ? LegacyGlsl.forCore(shader) : shader.getSource();
    }

    private String sourceForInstances(Shader shader) {
        return shader.getStage() == Shader.Stage.VERTEX ? InstancedGlsl.rewrite(source(shader)) : source(shader);
    }
}
