package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_ACTIVE_ATTRIBUTES;
import static org.lwjgl.opengl.GL21.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL21.glDeleteProgram;
import static org.lwjgl.opengl.GL21.glGetAttribLocation;
import static org.lwjgl.opengl.GL21.glGetProgrami;
import static org.lwjgl.opengl.GL21.glGetUniformLocation;
import static org.lwjgl.opengl.GL21.glUseProgram;

import dev.lucerna.data.GlConstant;
import dev.lucerna.draw.Mesh;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.CarriedUniforms;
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
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL21;
import org.lwjgl.system.MemoryStack;

/** A program object made from a user's shaders, with the inputs that it reads. */
final class LinkedProgram {
    final Locations locations = new Locations();

    private final int name;
    private final BuiltInUniforms builtIns;
    private final List<ActiveUniform> uniforms = new ArrayList<>();
    private final Map<String, Integer> attributes = new HashMap<>();
    private final boolean testsAlpha;
    private boolean readsBuiltIns;
    private boolean hasForeignUniforms;

    /** An attribute or a uniform. Its type is null if Lucerna has no such type. */
    private record Input(String name, @Nullable UniformType type, int length) {}

    @FunctionalInterface
    private interface Query {
        String describe(int program, int index, IntBuffer length, IntBuffer type);
    }

    /** Takes over the object with a name, which has been linked from a program. */
    LinkedProgram(int name, Program program, BuiltInUniforms builtIns) {
        this.name = name;
        this.builtIns = builtIns;
        findUniforms();
        testsAlpha = typeOf(BuiltInUniforms.ALPHA_TEST) != null;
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

    /** Returns the type of a uniform, or null if it does not read it. */
    @Nullable
    UniformType typeOf(String uniform) {
        return uniforms.stream()
                .filter(active -> active.name.equals(uniform))
                .findAny()
                .map(active -> active.type)
                .orElse(null);
    }

    void use() {
        glUseProgram(name);
    }

    /** Sends the uniforms that have changed. */
    void sendUniforms(State state, Matrix4dc modelView, Matrix4dc projection) {
        if (readsBuiltIns) {
            builtIns.setMatrices(modelView, projection);
        }
        if (testsAlpha) {
            builtIns.setAlphaTest(state);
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
        for (Input input : active(GL_ACTIVE_ATTRIBUTES, GL21::glGetActiveAttrib)) {
            attributes.put(input.name(), glGetAttribLocation(name, input.name()));
            UniformType type = input.type();
            int width = input.length() * (type == null ? 1 : type.columns());
            taken |= ((1 << width) - 1) << locationOf(input.name());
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
        for (int row = 0; row < Mesh.Instancing.MATERIAL_ROWS + CarriedUniforms.MOST; row++) {
            int location = locationOf(CarryingGlsl.attribute(row));
            locations.setForInstances(Mesh.Instancing.lookRow(row), location);
            fed.add(location);
        }
        for (VertexAttribute attribute :
                VertexAttribute.ALL.subList(0, VertexAttribute.generic(0).slot())) {
            int location = locationOf(aliasOf(attribute));
            locations.set(attribute, location);
            locations.texCoordsRead |= attribute.isTexCoord() && location >= 0 ? 1 << attribute.slot() : 0;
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
        for (Input input : active(GL_ACTIVE_UNIFORMS, GL21::glGetActiveUniform)) {
            UniformType type = input.type();
            if (type != null && glGetUniformLocation(name, input.name()) >= 0) {
                Uniform builtIn = builtIns.find(input.name(), type);
                uniforms.add(new ActiveUniform(name, input.name(), type, input.length(), builtIn));
                readsBuiltIns |= builtIn != null;
            } else {
                hasForeignUniforms = true;
            }
        }
    }

    /** Lists the active attributes or uniforms, apart from OpenGL's own. */
    private List<Input> active(int kind, Query query) {
        var inputs = new ArrayList<Input>();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer length = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            for (int i = glGetProgrami(name, kind) - 1; i >= 0; i--) {
                String declared = withoutSubscript(query.describe(name, i, length, type));
                if (!declared.startsWith("gl_")) {
                    inputs.add(new Input(declared, GlConstant.find(UniformType.class, type.get(0)), length.get(0)));
                }
            }
        }
        return inputs;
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
