package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.glUseProgram;

import dev.lucerna.cull.StateNeeds;
import dev.lucerna.draw.Adaptation;
import dev.lucerna.draw.Mesh;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.state.Material;
import dev.lucerna.state.Program;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A context's programs, users' and generated, and which of them is in use. */
public final class Programs {
    private final BuiltInUniforms builtIns = new BuiltInUniforms();
    private final UsersPrograms users;
    private final Map<ShaderKey, GeneratedProgram> generated = new HashMap<>();
    private @Nullable GlProgram user;

    /** Which of the user's program's objects the driver has. */
    private @Nullable LinkedProgram linked;

    private @Nullable GeneratedProgram own;
    private boolean known;

    Programs(boolean core) {
        users = new UsersPrograms(builtIns, core);
    }

    /** Returns whether the state has a program of the user's, which the next draw then uses. */
    public boolean isUsers() {
        return user != null;
    }

    /** Uses the generated program for a key, compiling it on first use. */
    public GeneratedProgram use(ShaderKey key) {
        GeneratedProgram program = own != null && own.key.equals(key) ? own : generated.get(key);
        if (program == null) {
            known = false;
            program = new GeneratedProgram(key.copy());
            generated.put(program.key, program);
        }
        if (program != own || !known) {
            program.use();
        }
        own = program;
        known = true;
        return program;
    }

    /** Uses no program at all. */
    public void useNone() {
        if (user != null || own != null || !known) {
            glUseProgram(0);
        }
        user = null;
        linked = null;
        own = null;
        known = true;
    }

    /** Chooses a user's program, or if it has no shaders leaves the choice to the next draw. */
    void use(Program program) {
        if (!program.getShaders().isEmpty()) {
            known = false;
            own = null;
            linked = null;
            builtIns.catchUp();
            user = users.of(program);
        } else if (user != null) {
            useNone();
        }
    }

    /** Makes sure that no other program shares the objects of a state's, which has been chosen. */
    void takeAside(State state) {
        if (user != null && state.getAttribute(StateAttribute.Type.PROGRAM) instanceof Program program) {
            user = users.takeAside(program);
        }
    }

    void beginFrame(FrameStamp stamp, Matrix4dc view) {
        users.beginFrame(stamp);
        builtIns.setFrame(stamp, view);
    }

    @Nullable
    Adaptation adapt(State state, boolean looksDiffer) {
        if (!(state.getAttribute(StateAttribute.Type.PROGRAM) instanceof Program program)
                || builtIns.isModelViewGivenBy(state)) {
            return null;
        }
        GlProgram objects = users.of(program).under(state);
        if (!objects.canInstance(StateNeeds.material(state).getColorMode())) {
            return null;
        }
        return looksDiffer ? objects.carry(state.carried()) : objects.placing();
    }

    /** A program that has been edited since the stage began, and before its first use, may not suit instances. */
    void dropUsersUnlessInstanced(State state) {
        if (user != null && !user.under(state).canInstance(Material.ColorMode.OFF)) {
            useNone();
        }
    }

    /** Puts the user's program in use, if one has been chosen, and sends it the uniforms that have changed. */
    void prepareUsers(Mesh.Instancing instancing, State state, Matrix4dc modelView, Matrix4dc projection) {
        if (user == null) {
            return;
        }
        LinkedProgram wanted = user.under(state).linked(instancing, state);
        if (wanted != linked) {
            wanted.use();
            linked = wanted;
        }
        wanted.sendUniforms(state, modelView, projection);
    }

    /** Returns where the program in use reads a mesh's attributes, or null if there is none. */
    @Nullable
    Locations locations() {
        return linked != null ? linked.locations : own != null ? own.locations() : null;
    }

    boolean isGenerated() {
        return own != null;
    }

    void forget() {
        known = false;
    }

    void release(Program program) {
        users.release(program);
    }

    /** Returns how many programs of users there are. Generated ones stay for as long as the context. */
    int count() {
        return users.count();
    }

    void close() {
        users.close();
        generated.values().forEach(GeneratedProgram::close);
        generated.clear();
    }
}
