package dev.lucerna.draw;

import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.CarriedUniforms;
import dev.lucerna.state.Skins;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a pipeline finds the vertices and indices of its next draws. */
public final class Mesh {
    private final List<Source> sources;
    private final List<Constant> constants;
    private final @Nullable Buffer indices;
    private final Instancing instancing;
    private final int givenSlots;

    /** What each instance brings, in generic attributes. */
    public enum Instancing {
        NONE,
        /** Three {@link #placementRow rows} of a matrix. */
        PLACEMENT,
        /** Also a packed material, in four {@link #lookRow rows}. */
        MATERIAL,
        /** A placement and, in 1 and 7, for each light number one more than the driver's index of its light. */
        LIGHTS,
        MATERIAL_AND_LIGHTS,

        /** A placement, a material and, in two {@link #skinRow rows}, a packed skin. */
        SKIN,
        SKIN_AND_LIGHTS,

        /** A placement and, in the rows of a look, the carried uniforms for a user's program. */
        UNIFORMS,
        /** The uniforms follow the material. */
        MATERIAL_AND_UNIFORMS,
        /** They take the material's rows too. */
        MANY_UNIFORMS;

        public static final int MATERIAL_ROWS = 4;

        /** Returns the attribute that holds a row of the placement. */
        public static VertexAttribute placementRow(int row) {
            return VertexAttribute.generic(4 + row);
        }

        /** Returns the attribute that holds a row of the look: 12 to 15, and for a user's program then 8 to 11. */
        public static VertexAttribute lookRow(int row) {
            return VertexAttribute.generic(row < MATERIAL_ROWS ? 12 + row : 8 + row - MATERIAL_ROWS);
        }

        static VertexAttribute skinRow(int row) {
            return VertexAttribute.generic(8 + Skins.MOST_UNITS + row);
        }

        static Instancing skinned(boolean lights) {
            return lights ? SKIN_AND_LIGHTS : SKIN;
        }

        static Instancing of(boolean material, boolean lights) {
            if (lights) {
                return material ? MATERIAL_AND_LIGHTS : LIGHTS;
            }
            return material ? MATERIAL : PLACEMENT;
        }

        public static Instancing underProgram(boolean material, int uniformRows) {
            if (uniformRows > CarriedUniforms.MOST) {
                return MANY_UNIFORMS;
            }
            if (uniformRows > 0) {
                return material ? MATERIAL_AND_UNIFORMS : UNIFORMS;
            }
            return of(material, false);
        }

        public boolean material() {
            return this == MATERIAL || this == MATERIAL_AND_LIGHTS || this == MATERIAL_AND_UNIFORMS || skin();
        }

        public boolean skin() {
            return this == SKIN || this == SKIN_AND_LIGHTS;
        }

        int uniformRows() {
            if (this == MANY_UNIFORMS) {
                return MATERIAL_ROWS + CarriedUniforms.MOST;
            }
            return this == UNIFORMS || this == MATERIAL_AND_UNIFORMS ? CarriedUniforms.MOST : 0;
        }

        public int lookRows() {
            return (material() ? MATERIAL_ROWS : 0) + uniformRows();
        }

        public boolean lights() {
            return this == LIGHTS || this == MATERIAL_AND_LIGHTS || this == SKIN_AND_LIGHTS;
        }
    }

    /** An attribute with an element for each vertex or instance. Stride and offset count floats. */
    public record Source(
            VertexAttribute attribute, Buffer buffer, int components, int stride, int offset, boolean perInstance) {
        Source(VertexAttribute attribute, Buffer buffer, int components, int stride, int offset) {
            this(attribute, buffer, components, stride, offset, false);
        }
    }

    /** An attribute whose first element serves every vertex. It is read at each draw. */
    public record Constant(VertexAttribute attribute, VertexArray value) {}

    Mesh(List<Source> sources, List<Constant> constants, @Nullable Buffer indices, Instancing instancing) {
        this.instancing = instancing;
        this.sources = List.copyOf(sources);
        this.constants = List.copyOf(constants);
        this.indices = indices;
        int slots = 0;
        for (Source source : sources) {
            slots |= source.perInstance() && source.attribute().isGeneric()
                    ? 0
                    : 1 << source.attribute().slot();
        }
        for (Constant constant : constants) {
            slots |= 1 << constant.attribute().slot();
        }
        givenSlots = slots;
    }

    public List<Source> sources() {
        return sources;
    }

    public List<Constant> constants() {
        return constants;
    }

    public @Nullable Buffer indices() {
        return indices;
    }

    public Instancing instancing() {
        return instancing;
    }

    /** Returns a word with bit {@link VertexAttribute#slot()} set for each of a geometry's attributes that it gives. */
    public int givenSlots() {
        return givenSlots;
    }
}
