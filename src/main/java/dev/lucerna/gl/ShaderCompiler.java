package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL21.GL_FALSE;
import static org.lwjgl.opengl.GL21.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL21.glAttachShader;
import static org.lwjgl.opengl.GL21.glBindAttribLocation;
import static org.lwjgl.opengl.GL21.glCompileShader;
import static org.lwjgl.opengl.GL21.glCreateProgram;
import static org.lwjgl.opengl.GL21.glCreateShader;
import static org.lwjgl.opengl.GL21.glDeleteProgram;
import static org.lwjgl.opengl.GL21.glDeleteShader;
import static org.lwjgl.opengl.GL21.glGetError;
import static org.lwjgl.opengl.GL21.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL21.glGetProgrami;
import static org.lwjgl.opengl.GL21.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL21.glGetShaderi;
import static org.lwjgl.opengl.GL21.glLinkProgram;
import static org.lwjgl.opengl.GL21.glShaderSource;
import static org.lwjgl.opengl.GL30.glBindFragDataLocation;

import dev.lucerna.state.Program;
import dev.lucerna.state.Shader;
import dev.lucerna.state.ShaderException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.opengl.GL;

/** Compiles and links programs. */
final class ShaderCompiler {
    /** Drivers give a place as {@code 0:12(3)}, {@code 0:12:} or {@code 0(12)}. */
    private static final Pattern ERROR_LINE = Pattern.compile("(?im)^(?=.*error)\\D*\\d+[:(](\\d+)");

    private ShaderCompiler() {}

    static boolean hasVertexShader(Program program) {
        return program.getShaders().stream().anyMatch(shader -> shader.getStage() == Shader.Stage.VERTEX);
    }

    /** Returns the name of a program object that is linked from the given sources and attribute locations. */
    static int link(Program program, Function<Shader, String> sources, Map<String, Integer> attributes) {
        int name = glCreateProgram();
        try {
            for (Shader shader : program.getShaders()) {
                attach(shader, sources.apply(shader), name);
            }
            // In a compatibility context, only attribute 0 makes vertices.
            glBindAttribLocation(name, 0, "osg_Vertex");
            attributes.forEach((attribute, location) -> glBindAttribLocation(name, location, attribute));
            if (GL.getCapabilities().OpenGL30) {
                program.getFragDataBindings()
                        .forEach((output, location) -> glBindFragDataLocation(name, location, output));
            }
            glLinkProgram(name);
            if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
                List<String> shaders = program.getShaders().stream()
                        .map(ShaderCompiler::describe)
                        .toList();
                throw new ShaderException(program + " (" + String.join(", ", shaders) + ") does not link: "
                        + glGetProgramInfoLog(name).strip());
            }
            return name;
        } catch (ShaderException failure) {
            glDeleteProgram(name);
            throw failure;
        }
    }

    private static void attach(Shader shader, String source, int program) {
        int name = glCreateShader(shader.getStage().glValue());
        if (name == 0) {
            glGetError();
            throw new ShaderException("This driver has no stage for the " + describe(shader));
        }
        // Deleting only marks the object: it goes with the program that it is attached to.
        glAttachShader(program, name);
        glDeleteShader(name);
        glShaderSource(name, source);
        glCompileShader(name);
        if (glGetShaderi(name, GL_COMPILE_STATUS) == GL_FALSE) {
            String log = glGetShaderInfoLog(name).strip();
            Matcher place = ERROR_LINE.matcher(log);
            String where = place.find() ? " at line " + place.group(1) : "";
            throw new ShaderException("The " + describe(shader) + " does not compile" + where + ": " + log);
        }
    }

    static String describe(Shader shader) {
        String name = shader.getName().isEmpty() ? shader.getFileName() : shader.getName();
        return shader.getStage().name().toLowerCase(Locale.ROOT) + " shader"
                + (name.isEmpty() ? "" : " '" + name + "'");
    }
}
