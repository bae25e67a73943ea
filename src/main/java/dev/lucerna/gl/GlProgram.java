package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL21.glDeleteProgram;
import static org.lwjgl.opengl.GL21.glGetActiveUniform;
import static org.lwjgl.opengl.GL21.glGetAttribLocation;
import static org.lwjgl.opengl.GL21.glGetProgrami;
import static org.lwjgl.opengl.GL21.glGetUniformLocation;
import static org.lwjgl.opengl.GL21.glUseProgram;

import dev.lucerna.data.GlConstant;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.Program;
import dev.lucerna.state.State;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4dc;
import org.lwjgl.system.MemoryStack;

/** One program object, which follows the shaders of its {@link Program}. */
final class GlProgram {
    private final BuiltInUniforms builtIns;
    private final boolean core;
    private final List<ActiveUniform> uniforms = new ArrayList<>();

    /** By {@link VertexAttribute#slot()}: where it reads that attribute, by number or by OSG's name, or -1. */
    final int[] locations = new int[VertexAttribute.ALL.size()];

    private int name;
    private long revision = -1;
    private boolean readsBuiltIns;

    GlProgram(BuiltInUniforms builtIns, boolean core) {
        this.core = core;
        this.builtIns = builtIns;
    }

    /** Puts the program in use, linking it first if it is new or has been edited. */
    void use(Program program) {
        if (revision != program.revision()) {
            int linked = ShaderCompiler.link(program, core);
            close();
            name = linked;
            revision = program.revision();
            findUniforms();
            for (VertexAttribute attribute : VertexAttribute.ALL) {
                locations[attribute.slot()] =
                        attribute.isGeneric() ? attribute.number() : glGetAttribLocation(name, aliasOf(attribute));
            }
        }
        glUseProgram(name);
    }

    /** Sends the uniforms that have changed. */
    void sendUniforms(State state, Matrix4dc modelView, Matrix4dc projection) {
        if (readsBuiltIns) {
            builtIns.setMatrices(modelView, projection);
        }
        for (int i = 0; i < uniforms.size(); i++) {
            uniforms.get(i).send(state);
        }
    }

    void close() {
        glDeleteProgram(name);
    }

    private void findUniforms() {
        uniforms.clear();
        readsBuiltIns = false;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer length = stack.mallocInt(1);
            IntBuffer typeNumber = stack.mallocInt(1);
            for (int i = glGetProgrami(name, GL_ACTIVE_UNIFORMS) - 1; i >= 0; i--) {
                String declared = glGetActiveUniform(name, i, length, typeNumber);
                String plain = declared.endsWith("[0]") ? declared.substring(0, declared.length() - 3) : declared;
                UniformType type = GlConstant.find(UniformType.class, typeNumber.get(0));
                if (type != null && glGetUniformLocation(name, plain) >= 0) {
                    Uniform builtIn = builtIns.find(plain, type);
                    uniforms.add(new ActiveUniform(name, plain, type, length.get(0), builtIn));
                    readsBuiltIns |= builtIn != null;
                }
            }
        }
    }

    private static String aliasOf(VertexAttribute attribute) {
        return attribute.isTexCoord()
                ? "osg_MultiTexCoord" + attribute.number()
                : List.of("osg_Vertex", "osg_Normal", "osg_Color").get(attribute.slot());
    }
}
