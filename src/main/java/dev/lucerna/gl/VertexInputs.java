package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL21.GL_COLOR_ARRAY;
import static org.lwjgl.opengl.GL21.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL21.GL_FLOAT;
import static org.lwjgl.opengl.GL21.GL_NORMAL_ARRAY;
import static org.lwjgl.opengl.GL21.GL_TEXTURE0;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_COORD_ARRAY;
import static org.lwjgl.opengl.GL21.GL_VERTEX_ARRAY;
import static org.lwjgl.opengl.GL21.glBindBuffer;
import static org.lwjgl.opengl.GL21.glClientActiveTexture;
import static org.lwjgl.opengl.GL21.glColor4f;
import static org.lwjgl.opengl.GL21.glColorPointer;
import static org.lwjgl.opengl.GL21.glDisableClientState;
import static org.lwjgl.opengl.GL21.glDisableVertexAttribArray;
import static org.lwjgl.opengl.GL21.glEnableClientState;
import static org.lwjgl.opengl.GL21.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL21.glMultiTexCoord4f;
import static org.lwjgl.opengl.GL21.glNormal3f;
import static org.lwjgl.opengl.GL21.glNormalPointer;
import static org.lwjgl.opengl.GL21.glTexCoordPointer;
import static org.lwjgl.opengl.GL21.glVertexAttrib4f;
import static org.lwjgl.opengl.GL21.glVertexAttribPointer;
import static org.lwjgl.opengl.GL21.glVertexPointer;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;

import dev.lucerna.data.VertexArray;
import dev.lucerna.draw.Mesh;
import dev.lucerna.scene.VertexAttribute;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * Points OpenGL's vertex arrays at a mesh, and gives a constant value to each attribute that has no array. OpenGL's
 * inputs are numbered here like {@link VertexAttribute}s: the fixed-function ones first, then the generic locations.
 */
public final class VertexInputs {
    private static final int FIRST_GENERIC = VertexAttribute.generic(0).slot();
    private static final int FIRST_TEX_COORD = VertexAttribute.texCoord(0).slot();
    private static final int NORMAL_AND_COLOR = 1 << VertexAttribute.NORMAL.slot() | 1 << VertexAttribute.COLOR.slot();

    /** For each input, the one that NVIDIA keeps in the same place, or itself. Setting one may overwrite the other. */
    private static final int[] ALIASES = aliases();

    /** Four numbers for each input: its current value in the driver, or NaN if that is not known. */
    private final float[] constants = new float[4 * VertexAttribute.ALL.size()];

    private @Nullable Mesh bound;
    private @Nullable Locations locations;
    private boolean fixedFunction;

    /** Words with a bit for each input. */
    private int enabled;

    private int perInstance;

    VertexInputs() {}

    /** Sets the fixed-function vertex colour. */
    public void setColor(Vector4dc color) {
        setInput(VertexAttribute.COLOR.slot(), (float) color.x(), (float) color.y(), (float) color.z(), (float)
                color.w());
    }

    /**
     * Binds a mesh.
     *
     * @param newLocations those of the program, if there is one
     * @param newFixedFunction whether the fixed-function inputs are fed too
     */
    void bind(
            Mesh mesh, @Nullable Locations newLocations, boolean newFixedFunction, Vector4dc missingColor, int units) {
        boolean pointed =
                mesh == bound && newFixedFunction == fixedFunction && Locations.agree(newLocations, locations);
        locations = newLocations;
        if (!pointed) {
            bound = mesh;
            fixedFunction = newFixedFunction;
            pointAt(mesh);
        }
        // Drawing from an array leaves the input's current value undefined.
        for (int rest = enabled; rest != 0; rest &= rest - 1) {
            constants[4 * Integer.numberOfTrailingZeros(rest)] = Float.NaN;
        }
        for (int i = 0; i < mesh.constants().size(); i++) {
            VertexArray value = mesh.constants().get(i).value();
            int size = value.components();
            setAttribute(
                    mesh.constants().get(i).attribute().slot(),
                    value.get(0, 0),
                    size > 1 ? value.get(0, 1) : 0,
                    size > 2 ? value.get(0, 2) : 0,
                    size > 3 ? value.get(0, 3) : 1);
        }
        int read = NORMAL_AND_COLOR
                | ((1 << units) - 1) << FIRST_TEX_COORD
                | (locations == null ? 0 : locations.genericsRead | locations.texCoordsRead);
        for (int rest = read & ~mesh.givenSlots(); rest != 0; rest &= rest - 1) {
            int slot = Integer.numberOfTrailingZeros(rest);
            if (slot == VertexAttribute.COLOR.slot()) {
                setAttribute(slot, missingColor.x(), missingColor.y(), missingColor.z(), missingColor.w());
            } else {
                setAttribute(slot, 0, 0, slot == VertexAttribute.NORMAL.slot() ? 1 : 0, 1);
            }
        }
    }

    void unbind() {
        enableOnly(0);
        advancePerInstance(0);
        glBindBuffer(GL_ARRAY_BUFFER, 0);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
        bound = null;
    }

    /** Gives the generic attributes that a program reads their defaults now, so that foreign code may set others. */
    void resetGenerics(@Nullable Locations read) {
        for (int rest = read == null ? 0 : read.genericsRead; rest != 0; rest &= rest - 1) {
            setInput(Integer.numberOfTrailingZeros(rest), 0, 0, 0, 1);
        }
    }

    void forgetConstants() {
        Arrays.fill(constants, Float.NaN);
    }

    private void pointAt(Mesh mesh) {
        int inputs = 0;
        int instanceInputs = 0;
        for (int i = 0; i < mesh.sources().size(); i++) {
            Mesh.Source source = mesh.sources().get(i);
            if (i == 0 || source.buffer() != mesh.sources().get(i - 1).buffer()) {
                GlBuffers.bind(GL_ARRAY_BUFFER, source.buffer());
            }
            int slot = source.attribute().slot();
            int fed = inputsOf(slot, source.perInstance());
            for (int rest = fed; rest != 0; rest &= rest - 1) {
                point(VertexAttribute.ALL.get(Integer.numberOfTrailingZeros(rest)), source);
            }
            inputs |= fed;
            instanceInputs |= source.perInstance() ? fed : 0;
        }
        enableOnly(inputs);
        advancePerInstance(instanceInputs);
        GlBuffers.bind(GL_ELEMENT_ARRAY_BUFFER, mesh.indices());
    }

    /** Returns a word with a bit for each input that an attribute feeds. */
    private int inputsOf(int slot, boolean ofInstances) {
        int location = locations == null ? -1 : locations.of(slot, ofInstances);
        int generic = location < 0 ? 0 : 1 << (FIRST_GENERIC + location);
        return fixedFunction && slot < FIRST_GENERIC ? generic | 1 << slot : generic;
    }

    private static void point(VertexAttribute input, Mesh.Source source) {
        int stride = source.stride() * Float.BYTES;
        long offset = (long) source.offset() * Float.BYTES;
        if (input.isGeneric()) {
            glVertexAttribPointer(input.number(), source.components(), GL_FLOAT, false, stride, offset);
        } else if (input == VertexAttribute.POSITION) {
            glVertexPointer(3, GL_FLOAT, stride, offset);
        } else if (input == VertexAttribute.NORMAL) {
            glNormalPointer(GL_FLOAT, stride, offset);
        } else if (input == VertexAttribute.COLOR) {
            glColorPointer(4, GL_FLOAT, stride, offset);
        } else {
            glClientActiveTexture(GL_TEXTURE0 + input.number());
            glTexCoordPointer(source.components(), GL_FLOAT, stride, offset);
        }
    }

    private void enableOnly(int inputs) {
        for (int rest = inputs ^ enabled; rest != 0; rest &= rest - 1) {
            VertexAttribute input = VertexAttribute.ALL.get(Integer.numberOfTrailingZeros(rest));
            boolean on = (inputs >>> input.slot() & 1) != 0;
            if (input.isGeneric() && on) {
                glEnableVertexAttribArray(input.number());
            } else if (input.isGeneric()) {
                glDisableVertexAttribArray(input.number());
            } else if (on) {
                glEnableClientState(selectArray(input));
            } else {
                glDisableClientState(selectArray(input));
            }
        }
        enabled = inputs;
    }

    private void advancePerInstance(int inputs) {
        for (int rest = inputs ^ perInstance; rest != 0; rest &= rest - 1) {
            int input = Integer.numberOfTrailingZeros(rest);
            glVertexAttribDivisor(input - FIRST_GENERIC, inputs >>> input & 1);
        }
        perInstance = inputs;
    }

    private void setAttribute(int slot, double x, double y, double z, double w) {
        for (int rest = inputsOf(slot, false); rest != 0; rest &= rest - 1) {
            setInput(Integer.numberOfTrailingZeros(rest), (float) x, (float) y, (float) z, (float) w);
        }
    }

    private void setInput(int input, float x, float y, float z, float w) {
        int at = 4 * input;
        if (constants[at] == x && constants[at + 1] == y && constants[at + 2] == z && constants[at + 3] == w) {
            return;
        }
        constants[at] = x;
        constants[at + 1] = y;
        constants[at + 2] = z;
        constants[at + 3] = w;
        int alias = 4 * ALIASES[input];
        if (!Arrays.equals(constants, at, at + 4, constants, alias, alias + 4)) {
            constants[alias] = Float.NaN;
        }
        if (input >= FIRST_GENERIC) {
            glVertexAttrib4f(input - FIRST_GENERIC, x, y, z, w);
        } else if (input == VertexAttribute.NORMAL.slot()) {
            glNormal3f(x, y, z);
        } else if (input == VertexAttribute.COLOR.slot()) {
            glColor4f(x, y, z, w);
        } else {
            glMultiTexCoord4f(GL_TEXTURE0 + input - FIRST_TEX_COORD, x, y, z, w);
        }
    }

    private static int selectArray(VertexAttribute input) {
        if (input.isTexCoord()) {
            glClientActiveTexture(GL_TEXTURE0 + input.number());
            return GL_TEXTURE_COORD_ARRAY;
        }
        if (input == VertexAttribute.POSITION) {
            return GL_VERTEX_ARRAY;
        }
        return input == VertexAttribute.NORMAL ? GL_NORMAL_ARRAY : GL_COLOR_ARRAY;
    }

    private static int[] aliases() {
        int[] aliases = IntStream.range(0, VertexAttribute.ALL.size()).toArray();
        for (int slot = 0; slot < FIRST_GENERIC; slot++) {
            aliases[slot] = FIRST_GENERIC + GeneratedProgram.locationOf(VertexAttribute.ALL.get(slot));
            aliases[aliases[slot]] = slot;
        }
        return aliases;
    }
}
