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
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.opengl.GL;

/** Compiles and links programs. */
final class ShaderCompiler {
    /** Drivers give a place as {@code 0:12(3)}, {@code 0:12:} or {@code 0(12)}. */
    private static final Pattern ERROR_LINE = Pattern.compile("(?im)^(?=.*error)\\D*\\d+[:(](\\d+)");

    private static final Pattern VERSION = Pattern.compile("(?m)^\\s*#\\s*version\\s+(\\d{3})[ \\t]*(\\w*)");
    private static final int FIRST_CORE_VERSION = 140;

    private ShaderCompiler() {}

    /** Refuses a shader written for a compatibility context, whose built-in inputs a core one leaves empty. */
    static void requireCoreSource(Shader shader) {
        Matcher version = VERSION.matcher(shader.getSource());
        if (!version.find()
                || Integer.parseInt(version.group(1)) < FIRST_CORE_VERSION
                || version.group(2).equals("compatibility")) {
            throw new ShaderException("The " + describe(shader) + " is legacy GLSL, which the core pipeline cannot run."
                    + " Use the fixed pipeline, or start it with '#version 330 core' and read osg_Vertex,"
                    + " osg_ModelViewProjectionMatrix and so on in place of the gl_ built-ins.");
        }
    }

    /** Returns the name of the linked program object. */
    static int link(Program program) {
        int name = glCreateProgram();
        try {
            for (Shader shader : program.getShaders()) {
                attach(shader, name);
            }
            // In a compatibility context, only attribute 0 makes vertices.
            glBindAttribLocation(name, 0, "osg_Vertex");
            program.getAttribBindings()
                    .forEach((attribute, location) -> glBindAttribLocation(name, location, attribute));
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

    private static void attach(Shader shader, int program) {
        int name = glCreateShader(shader.getStage().glValue());
        if (name == 0) {
            glGetError();
            throw new ShaderException("This driver has no stage for the " + describe(shader));
        }
        // Deleting only marks the object: it goes with the program that it is attached to.
        glAttachShader(program, name);
        glDeleteShader(name);
        glShaderSource(name, shader.getSource());
        glCompileShader(name);
        if (glGetShaderi(name, GL_COMPILE_STATUS) == GL_FALSE) {
            String log = glGetShaderInfoLog(name).strip();
            Matcher place = ERROR_LINE.matcher(log);
            String where = place.find() ? " at line " + place.group(1) : "";
            throw new ShaderException("The " + describe(shader) + " does not compile" + where + ": " + log);
        }
    }

    private static String describe(Shader shader) {
        String name = shader.getName().isEmpty() ? shader.getFileName() : shader.getName();
        return shader.getStage().name().toLowerCase(Locale.ROOT) + " shader"
                + (name.isEmpty() ? "" : " '" + name + "'");
    }
}
