package dev.lucerna.gl.fixed;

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

import dev.lucerna.data.VertexArray;
import dev.lucerna.draw.Mesh;
import dev.lucerna.gl.GlPipeline;
import dev.lucerna.scene.VertexAttribute;
import java.util.Arrays;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/** Points OpenGL's vertex arrays at a mesh, and gives a constant value to each attribute that has no array. */
final class VertexInputs {
    private static final int FIRST_GENERIC = VertexAttribute.generic(0).slot();
    private static final int FIRST_TEX_COORD = VertexAttribute.texCoord(0).slot();
    private static final int NORMAL_AND_COLOR = 1 << VertexAttribute.NORMAL.slot() | 1 << VertexAttribute.COLOR.slot();

    /** Four numbers for each attribute slot: its current value in the driver, or NaN if that is not known. */
    private final float[] constants = new float[4 * VertexAttribute.ALL.size()];

    private @Nullable Mesh bound;
    private int @Nullable [] aliases;
    private int enabledSlots;

    /**
     * Binds a mesh.
     *
     * @param newAliases by slot, the generic location at which a user's program also reads an attribute, or -1
     */
    void bind(Mesh mesh, int @Nullable [] newAliases, Vector4dc missingColor, int textureUnits) {
        if (mesh != bound || newAliases != aliases) {
            bound = mesh;
            aliases = newAliases;
            pointAt(mesh);
        }
        // Drawing from an array leaves the attribute's current value undefined.
        for (int rest = enabledSlots; rest != 0; rest &= rest - 1) {
            constants[4 * Integer.numberOfTrailingZeros(rest)] = Float.NaN;
        }
        for (int i = 0; i < mesh.constants().size(); i++) {
            VertexArray value = mesh.constants().get(i).value();
            int size = value.components();
            setConstant(
                    mesh.constants().get(i).attribute().slot(),
                    value.get(0, 0),
                    size > 1 ? value.get(0, 1) : 0,
                    size > 2 ? value.get(0, 2) : 0,
                    size > 3 ? value.get(0, 3) : 1);
        }
        int read = NORMAL_AND_COLOR | ((1 << textureUnits) - 1) << FIRST_TEX_COORD;
        for (int rest = read & ~mesh.givenSlots(); rest != 0; rest &= rest - 1) {
            int slot = Integer.numberOfTrailingZeros(rest);
            if (slot == VertexAttribute.COLOR.slot()) {
                setColor(missingColor);
            } else {
                setConstant(slot, 0, 0, slot == VertexAttribute.NORMAL.slot() ? 1 : 0, 1);
            }
        }
    }

    void setColor(Vector4dc color) {
        setConstant(VertexAttribute.COLOR.slot(), (float) color.x(), (float) color.y(), (float) color.z(), (float)
                color.w());
    }

    void unbind() {
        enableOnly(0);
        glBindBuffer(GL_ARRAY_BUFFER, 0);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
        bound = null;
    }

    void forgetConstants() {
        Arrays.fill(constants, Float.NaN);
    }

    private void pointAt(Mesh mesh) {
        int slots = mesh.sourceSlots();
        for (int i = 0; i < mesh.sources().size(); i++) {
            Mesh.Source source = mesh.sources().get(i);
            if (i == 0 || source.buffer() != mesh.sources().get(i - 1).buffer()) {
                GlPipeline.bindBuffer(GL_ARRAY_BUFFER, source.buffer());
            }
            point(source.attribute(), source);
            int alias = aliasSlot(source.attribute().slot());
            if (alias >= 0) {
                point(VertexAttribute.ALL.get(alias), source);
                slots |= 1 << alias;
            }
        }
        enableOnly(slots);
        GlPipeline.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices());
    }

    private void point(VertexAttribute attribute, Mesh.Source source) {
        int stride = source.stride() * Float.BYTES;
        long offset = (long) source.offset() * Float.BYTES;
        if (attribute == VertexAttribute.POSITION) {
            glVertexPointer(3, GL_FLOAT, stride, offset);
        } else if (attribute == VertexAttribute.NORMAL) {
            glNormalPointer(GL_FLOAT, stride, offset);
        } else if (attribute == VertexAttribute.COLOR) {
            glColorPointer(4, GL_FLOAT, stride, offset);
        } else if (attribute.isTexCoord()) {
            glClientActiveTexture(GL_TEXTURE0 + attribute.number());
            glTexCoordPointer(source.components(), GL_FLOAT, stride, offset);
        } else {
            glVertexAttribPointer(attribute.number(), source.components(), GL_FLOAT, false, stride, offset);
        }
    }

    private void enableOnly(int slots) {
        for (int rest = slots ^ enabledSlots; rest != 0; rest &= rest - 1) {
            VertexAttribute attribute = VertexAttribute.ALL.get(Integer.numberOfTrailingZeros(rest));
            boolean on = (slots >>> attribute.slot() & 1) != 0;
            if (attribute.isGeneric() && on) {
                glEnableVertexAttribArray(attribute.number());
            } else if (attribute.isGeneric()) {
                glDisableVertexAttribArray(attribute.number());
            } else if (on) {
                glEnableClientState(selectArray(attribute));
            } else {
                glDisableClientState(selectArray(attribute));
            }
        }
        enabledSlots = slots;
    }

    private void setConstant(int slot, float x, float y, float z, float w) {
        int at = 4 * slot;
        if (constants[at] != x || constants[at + 1] != y || constants[at + 2] != z || constants[at + 3] != w) {
            constants[at] = x;
            constants[at + 1] = y;
            constants[at + 2] = z;
            constants[at + 3] = w;
            if (slot == VertexAttribute.NORMAL.slot()) {
                glNormal3f(x, y, z);
            } else if (slot == VertexAttribute.COLOR.slot()) {
                glColor4f(x, y, z, w);
            } else if (slot < FIRST_GENERIC) {
                glMultiTexCoord4f(GL_TEXTURE0 + slot - FIRST_TEX_COORD, x, y, z, w);
            } else {
                glVertexAttrib4f(slot - FIRST_GENERIC, x, y, z, w);
            }
        }
        if (aliasSlot(slot) >= 0) {
            setConstant(aliasSlot(slot), x, y, z, w);
        }
    }

    private int aliasSlot(int slot) {
        return aliases == null || aliases[slot] < 0 ? -1 : FIRST_GENERIC + aliases[slot];
    }

    private static int selectArray(VertexAttribute attribute) {
        if (attribute.isTexCoord()) {
            glClientActiveTexture(GL_TEXTURE0 + attribute.number());
            return GL_TEXTURE_COORD_ARRAY;
        }
        if (attribute == VertexAttribute.POSITION) {
            return GL_VERTEX_ARRAY;
        }
        return attribute == VertexAttribute.NORMAL ? GL_NORMAL_ARRAY : GL_COLOR_ARRAY;
    }
}
