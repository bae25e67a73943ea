package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.glUseProgram;

import dev.lucerna.internal.Resources;
import dev.lucerna.scene.FrameStamp;
import dev.lucerna.state.Program;
import dev.lucerna.state.State;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A context's programs, users' and generated, and which of them is in use. */
public final class Programs {
    private final BuiltInUniforms builtIns = new BuiltInUniforms();
    private final Resources<Program, GlProgram> users;
    private final Map<ShaderKey, GeneratedProgram> generated = new HashMap<>();
    private @Nullable GlProgram user;
    private @Nullable GeneratedProgram own;
    private boolean known;

    Programs(boolean core) {
        users = new Resources<>(program -> new GlProgram(builtIns, core), GlProgram::close);
    }

    /** Returns whether the state has a program of the user's, which is then in use. */
    public boolean isUsers() {
        return user != null;
    }

    /** Uses the generated program for a key, compiling it on first use. */
    public GeneratedProgram use(ShaderKey key) {
        GeneratedProgram program = generated.get(key);
        if (program == null) {
            known = false;
            program = new GeneratedProgram(key);
            generated.put(key.copy(), program);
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
        own = null;
        known = true;
    }

    /** Uses a user's program, or if it has no shaders leaves the choice to the next draw. */
    void use(Program program) {
        if (!program.getShaders().isEmpty()) {
            known = false;
            own = null;
            builtIns.catchUp();
            GlProgram linked = users.of(program);
            linked.use(program);
            user = linked;
        } else if (user != null) {
            useNone();
        }
    }

    void beginFrame(FrameStamp stamp, Matrix4dc view) {
        users.closeOrphans();
        builtIns.setFrame(stamp, view);
    }

    void sendUniforms(State state, Matrix4dc modelView, Matrix4dc projection) {
        if (user != null) {
            user.sendUniforms(state, modelView, projection);
        }
    }

    /** Returns, by slot, where the program in use reads a geometry's attributes, or null if there is none. */
    int @Nullable [] locations() {
        return user != null ? user.locations : own != null ? own.locations() : null;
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
        return users.size();
    }

    void close() {
        users.closeAll();
        generated.values().forEach(GeneratedProgram::close);
        generated.clear();
    }
}
