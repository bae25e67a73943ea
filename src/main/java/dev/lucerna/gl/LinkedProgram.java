package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_ACTIVE_ATTRIBUTES;
import static org.lwjgl.opengl.GL21.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL21.glDeleteProgram;
import static org.lwjgl.opengl.GL21.glGetActiveAttrib;
import static org.lwjgl.opengl.GL21.glGetActiveUniform;
import static org.lwjgl.opengl.GL21.glGetAttribLocation;
import static org.lwjgl.opengl.GL21.glGetProgrami;
import static org.lwjgl.opengl.GL21.glGetUniformLocation;
import static org.lwjgl.opengl.GL21.glUseProgram;

import dev.lucerna.data.GlConstant;
import dev.lucerna.draw.Mesh;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.Program;
import dev.lucerna.state.State;
import dev.lucerna.state.Uniform;
import dev.lucerna.state.UniformType;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import org.lwjgl.system.MemoryStack;

/** A program object made from a user's shaders, with the inputs that it reads. */
final class LinkedProgram {
    final Locations locations = new Locations();

    private final int name;
    private final BuiltInUniforms builtIns;
    private final List<ActiveUniform> uniforms = new ArrayList<>();
    private final Map<String, Integer> attributes = new HashMap<>();
    private boolean readsBuiltIns;
    private boolean hasForeignUniforms;

    /** Takes over the object with a name, which has been linked from a program. */
    LinkedProgram(int name, Program program, BuiltInUniforms builtIns) {
        this.name = name;
        this.builtIns = builtIns;
        findUniforms();
        route(findAttributes(), program.getAttribBindings().values());
    }

    /** Returns where it reads the attributes that its shaders declare, by their names. */
    Map<String, Integer> attributes() {
        return attributes;
    }

    /** Returns whether it has uniforms, such as those of a block, that only calls of the user's own can set up. */
    boolean hasForeignUniforms() {
        return hasForeignUniforms;
    }

    void use() {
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

    /** Returns a bit for each location that an attribute takes. */
    private int findAttributes() {
        int taken = 0;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer length = stack.mallocInt(1);
            IntBuffer typeNumber = stack.mallocInt(1);
            for (int i = glGetProgrami(name, GL_ACTIVE_ATTRIBUTES) - 1; i >= 0; i--) {
                String attribute = withoutSubscript(glGetActiveAttrib(name, i, length, typeNumber));
                UniformType type = GlConstant.find(UniformType.class, typeNumber.get(0));
                if (!attribute.startsWith("gl_")) {
                    attributes.put(attribute, glGetAttribLocation(name, attribute));
                    int width = length.get(0) * (type == null ? 1 : type.columns());
                    taken |= ((1 << width) - 1) << locationOf(attribute);
                }
            }
        }
        return taken;
    }

    private void route(int taken, Collection<Integer> bound) {
        var fed = new HashSet<Integer>();
        for (int row = 0; row < InstancedGlsl.ROWS.size(); row++) {
            int location = locationOf(InstancedGlsl.ROWS.get(row));
            locations.setForInstances(Mesh.Instancing.placementRow(row), location);
            fed.add(location);
        }
        for (VertexAttribute attribute :
                VertexAttribute.ALL.subList(0, VertexAttribute.generic(0).slot())) {
            int location = locationOf(aliasOf(attribute));
            locations.set(attribute, location);
            fed.add(location);
        }
        for (int location = 0; location < VertexAttribute.GENERIC_COUNT; location++) {
            // Where the linker has put one of those, a generic array of the same number is not meant.
            if (bound.contains(location) || !fed.contains(location)) {
                locations.set(VertexAttribute.generic(location), location);
            }
            // Location 0 has no value of its own in a compatibility context.
            if (location > 0 && (taken >> location & 1) != 0 && !fed.contains(location)) {
                locations.genericsRead |= 1 << VertexAttribute.generic(location).slot();
            }
        }
    }

    private int locationOf(String attribute) {
        return attributes.getOrDefault(attribute, -1);
    }

    private void findUniforms() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer length = stack.mallocInt(1);
            IntBuffer typeNumber = stack.mallocInt(1);
            for (int i = glGetProgrami(name, GL_ACTIVE_UNIFORMS) - 1; i >= 0; i--) {
                String plain = withoutSubscript(glGetActiveUniform(name, i, length, typeNumber));
                UniformType type = GlConstant.find(UniformType.class, typeNumber.get(0));
                if (type != null && glGetUniformLocation(name, plain) >= 0) {
                    Uniform builtIn = builtIns.find(plain, type);
                    uniforms.add(new ActiveUniform(name, plain, type, length.get(0), builtIn));
                    readsBuiltIns |= builtIn != null;
                } else {
                    hasForeignUniforms |= !plain.startsWith("gl_");
                }
            }
        }
    }

    private static String withoutSubscript(String declared) {
        return declared.endsWith("[0]") ? declared.substring(0, declared.length() - 3) : declared;
    }

    private static String aliasOf(VertexAttribute attribute) {
        return attribute.isTexCoord()
                ? "osg_MultiTexCoord" + attribute.number()
                : List.of("osg_Vertex", "osg_Normal", "osg_Color").get(attribute.slot());
    }
}
