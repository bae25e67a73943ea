package dev.lucerna.draw;

import static java.util.Objects.requireNonNull;

import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import java.util.ArrayList;
import java.util.List;

/** The interleaved attributes of copied vertices: position and normal, then whatever their geometries need. */
final class VertexFormat {
    private static final int FIRST_OPTIONAL = VertexAttribute.COLOR.slot();
    private static final int FIRST_GENERIC = VertexAttribute.generic(0).slot();

    private final long key;
    private final List<VertexAttribute> optional;
    private final int stride;

    VertexFormat(long key) {
        this.key = key;
        optional = VertexAttribute.ALL.subList(FIRST_OPTIONAL, VertexAttribute.ALL.size()).stream()
                .filter(attribute -> components(attribute) > 0)
                .toList();
        stride = 6 + optional.stream().mapToInt(this::components).sum();
    }

    /**
     * Returns a bit for each component of each optional attribute, so that the union of two keys holds both geometries.
     * Generic attributes have {@link #keyOfGenerics bits of their own}, since only users' shaders read them.
     */
    static long keyOf(Geometry geometry) {
        long key = 0;
        for (int rest = geometry.attributeSlots() & ((1 << FIRST_GENERIC) - (1 << FIRST_OPTIONAL));
                rest != 0;
                rest &= rest - 1) {
            VertexAttribute attribute = VertexAttribute.ALL.get(Integer.numberOfTrailingZeros(rest));
            key |= ((1L << requireNonNull(geometry.getArray(attribute)).components()) - 1) << shift(attribute);
        }
        return key;
    }

    /** Returns a bit for each generic attribute, which then has room for four components. */
    static long keyOfGenerics(Geometry geometry) {
        return (long) (geometry.attributeSlots() >>> FIRST_GENERIC) << shift(VertexAttribute.generic(0));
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
        long bits = key >>> shift(attribute);
        return attribute.isGeneric() ? 4 * (int) (bits & 1) : Long.bitCount(bits & 0xF);
    }

    /** Describes a buffer to a pipeline. Without its colours, geometries take their material's. */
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
        return attribute.isGeneric()
                ? 4 * (FIRST_GENERIC - FIRST_OPTIONAL) + attribute.number()
                : 4 * (attribute.slot() - FIRST_OPTIONAL);
    }
}
