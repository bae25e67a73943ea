package dev.lucerna.io.osg;

import dev.lucerna.data.Binding;
import dev.lucerna.data.VertexArray;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import org.jspecify.annotations.Nullable;

/** An array as a file has it: with a binding of its own, and perhaps of whole numbers that stand for fractions. */
final class StoredArray implements Draft.Named {
    final VertexArray array;
    final NumberType numbers;
    final ArrayBinding binding;
    final boolean normalize;

    private @Nullable VertexArray normalized;

    StoredArray(VertexArray array, NumberType numbers, ArrayBinding binding, boolean normalize) {
        this.array = array;
        this.numbers = numbers;
        this.binding = binding;
        this.normalize = normalize;
    }

    static @Nullable StoredArray of(Geometry geometry, VertexAttribute attribute) {
        VertexArray array = geometry.getArray(attribute);
        if (array == null) {
            return null;
        }
        boolean overall = geometry.getBinding(attribute) == Binding.OVERALL;
        NumberType numbers = array.hasDoubles() ? NumberType.DOUBLE : NumberType.FLOAT;
        return new StoredArray(array, numbers, overall ? ArrayBinding.OVERALL : ArrayBinding.PER_VERTEX, false);
    }

    /** Returns the numbers as OpenGL takes them in a role: it always scales whole colours and normals. */
    VertexArray valuesFor(VertexAttribute attribute, boolean normalizeGeneric) {
        boolean scaled = attribute.isGeneric()
                ? normalizeGeneric
                : attribute == VertexAttribute.COLOR || attribute == VertexAttribute.NORMAL;
        if (numbers.unit == 1 || !scaled) {
            return array;
        }
        if (normalized == null) {
            normalized = VertexArrays.normalized(array, numbers.unit);
        }
        return normalized;
    }

    @Override
    public String className() {
        return "osg::" + new ArrayType(numbers, array.components()).name();
    }

    /** An array that is bound in two ways has to be written twice. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StoredArray stored && stored.array == array && stored.binding == binding;
    }

    @Override
    public int hashCode() {
        return array.hashCode();
    }
}
