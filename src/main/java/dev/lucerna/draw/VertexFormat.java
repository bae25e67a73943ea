package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Binding;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The interleaved attributes of a batch's vertices: position and normal, then whatever its geometries need. */
final class VertexFormat {
    private static final int FIRST_OPTIONAL = VertexAttribute.COLOR.slot();
    private static final int END =
            VertexAttribute.texCoord(State.TEXTURE_UNITS - 1).slot() + 1;

    /** By attribute slot; 0 for one that is absent. */
    private final int[] components = new int[END];

    private final List<VertexAttribute> optional = new ArrayList<>(1);

    /** The colour of all geometries that have one, as long as they agree on it. */
    private @Nullable Vec4Array commonColor;

    private int stride = 6;

    /** Makes room for a geometry's attributes. */
    void include(Geometry geometry) {
        Vec4Array colors = geometry.getColorArray();
        if (colors != null && commonColor == null) {
            commonColor = new Vec4Array(colors.get(0, 0), colors.get(0, 1), colors.get(0, 2), colors.get(0, 3));
        }
        for (int rest = optionalSlots(geometry); rest != 0; rest &= rest - 1) {
            VertexAttribute attribute = VertexAttribute.ALL.get(Integer.numberOfTrailingZeros(rest));
            int wanted = requireNonNull(geometry.getArray(attribute)).components();
            int had = components[attribute.slot()];
            if (wanted > had && (attribute != VertexAttribute.COLOR || !hasCommonColor(geometry))) {
                if (had == 0) {
                    optional.add(attribute);
                }
                components[attribute.slot()] = wanted;
                stride += wanted - had;
            }
        }
    }

    /** Returns whether an included geometry's colour can still be drawn, after a write to its arrays. */
    boolean stillHolds(Geometry geometry) {
        return components[FIRST_OPTIONAL] > 0 || geometry.getColorArray() == null || hasCommonColor(geometry);
    }

    /** Returns the number of floats in a vertex. */
    int stride() {
        return stride;
    }

    /** Returns the attributes that follow the normal, in order. */
    List<VertexAttribute> optional() {
        return optional;
    }

    int components(VertexAttribute attribute) {
        return components[attribute.slot()];
    }

    /** Describes the buffers to a pipeline. Geometries without colours must see none, to take their material's. */
    Mesh mesh(Buffer vertices, Buffer indices, boolean colored) {
        var sources = new ArrayList<Mesh.Source>();
        sources.add(new Mesh.Source(VertexAttribute.POSITION, vertices, 3, stride, 0));
        sources.add(new Mesh.Source(VertexAttribute.NORMAL, vertices, 3, stride, 3));
        int offset = 6;
        for (VertexAttribute attribute : optional) {
            if (colored || attribute != VertexAttribute.COLOR) {
                sources.add(new Mesh.Source(attribute, vertices, components(attribute), stride, offset));
            }
            offset += components(attribute);
        }
        List<Mesh.Constant> constants = colored && commonColor != null && components[FIRST_OPTIONAL] == 0
                ? List.of(new Mesh.Constant(VertexAttribute.COLOR, commonColor))
                : List.of();
        return new Mesh(sources, constants, indices, Mesh.Instancing.NONE);
    }

    private boolean hasCommonColor(Geometry geometry) {
        Vec4Array colors = requireNonNull(geometry.getColorArray());
        boolean same = geometry.getBinding(VertexAttribute.COLOR) == Binding.OVERALL;
        for (int component = 0; component < 4 && same; component++) {
            same = colors.get(0, component) == requireNonNull(commonColor).get(0, component);
        }
        return same;
    }

    /** Leaves out generic attributes, which only shaders read: they never see a batch. */
    private static int optionalSlots(Geometry geometry) {
        return geometry.attributeSlots() & ((1 << END) - (1 << FIRST_OPTIONAL));
    }
}
