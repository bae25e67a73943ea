package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.State;
import java.util.ArrayList;
import java.util.List;

/** The interleaved attributes of copied vertices: position and normal, then whatever their geometries need. */
final class VertexFormat {
    private static final int FIRST_OPTIONAL = VertexAttribute.COLOR.slot();
    private static final int END =
            VertexAttribute.texCoord(State.TEXTURE_UNITS - 1).slot() + 1;

    private final long key;
    private final List<VertexAttribute> optional;
    private final int stride;

    VertexFormat(long key) {
        this.key = key;
        optional = VertexAttribute.ALL.subList(FIRST_OPTIONAL, END).stream()
                .filter(attribute -> components(attribute) > 0)
                .toList();
        stride = 6 + Long.bitCount(key);
    }

    /**
     * Returns a bit for each component of each optional attribute, so that the union of two keys holds both geometries.
     * Generic attributes are left out: only users' shaders read them, and those never see a copy.
     */
    static long keyOf(Geometry geometry) {
        long key = 0;
        for (int rest = geometry.attributeSlots() & ((1 << END) - (1 << FIRST_OPTIONAL)); rest != 0; rest &= rest - 1) {
            VertexAttribute attribute = VertexAttribute.ALL.get(Integer.numberOfTrailingZeros(rest));
            key |= ((1L << requireNonNull(geometry.getArray(attribute)).components()) - 1) << shift(attribute);
        }
        return key;
    }

    /** Widens a key to the format that holds most geometries, whether or not they have colours or a texture. */
    static long common(long key) {
        return key | 0b1111L << shift(VertexAttribute.COLOR) | 0b11L << shift(VertexAttribute.texCoord(0));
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
        return Long.bitCount(key >>> shift(attribute) & 0xF);
    }

    /** Describes a buffer to a pipeline. Geometries without colours must see none, to take their material's. */
    List<Mesh.Source> sources(Buffer vertices, boolean colored) {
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
        return sources;
    }

    private static int shift(VertexAttribute attribute) {
        return 4 * (attribute.slot() - FIRST_OPTIONAL);
    }
}
