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
import java.util.Objects;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/** One program object, which follows the shaders of its {@link Program}. */
final class GlProgram {
    private final BuiltInUniforms builtIns;
    private final List<ActiveUniform> uniforms = new ArrayList<>();

    /** For each of {@link #uniforms}, its built-in value or null. */
    private final List<@Nullable Uniform> fallbacks = new ArrayList<>();

    /** By {@link VertexAttribute#slot()}: where the program reads that attribute under OSG's name for it, or -1. */
    final int[] aliases = new int[VertexAttribute.ALL.size()];

    private int name;
    private long revision = -1;
    private boolean readsBuiltIns;

    GlProgram(BuiltInUniforms builtIns) {
        this.builtIns = builtIns;
    }

    /** Puts the program in use, linking it first if it is new or has been edited. */
    void use(Program program) {
        if (revision != program.revision()) {
            int linked = ShaderCompiler.link(program);
            close();
            name = linked;
            revision = program.revision();
            findUniforms();
            for (VertexAttribute attribute : VertexAttribute.ALL) {
                aliases[attribute.slot()] = attribute.isGeneric() ? -1 : glGetAttribLocation(name, aliasOf(attribute));
            }
        }
        glUseProgram(name);
    }

    /** Sends the uniforms that have changed. One that the state lacks keeps its last value, as in OSG. */
    void sendUniforms(State state, Matrix4dc modelView, Matrix4dc projection) {
        if (readsBuiltIns) {
            builtIns.setMatrices(modelView, projection);
        }
        for (int i = 0; i < uniforms.size(); i++) {
            State.UniformEntry entry = state.getUniform(uniforms.get(i).name);
            Uniform value = entry == null ? fallbacks.get(i) : entry.uniform();
            if (value != null) {
                uniforms.get(i).set(value);
            }
        }
    }

    void close() {
        glDeleteProgram(name);
    }

    private void findUniforms() {
        uniforms.clear();
        fallbacks.clear();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer length = stack.mallocInt(1);
            IntBuffer typeNumber = stack.mallocInt(1);
            for (int i = glGetProgrami(name, GL_ACTIVE_UNIFORMS) - 1; i >= 0; i--) {
                String declared = glGetActiveUniform(name, i, length, typeNumber);
                String plain = declared.endsWith("[0]") ? declared.substring(0, declared.length() - 3) : declared;
                int location = glGetUniformLocation(name, declared);
                UniformType type = GlConstant.find(UniformType.class, typeNumber.get(0));
                if (location >= 0 && type != null) {
                    uniforms.add(new ActiveUniform(plain, location, type, length.get(0)));
                    fallbacks.add(builtIns.find(plain, type));
                }
            }
        }
        readsBuiltIns = fallbacks.stream().anyMatch(Objects::nonNull);
    }

    private static String aliasOf(VertexAttribute attribute) {
        return attribute.isTexCoord()
                ? "osg_MultiTexCoord" + attribute.number()
                : List.of("osg_Vertex", "osg_Normal", "osg_Color").get(attribute.slot());
    }
}
