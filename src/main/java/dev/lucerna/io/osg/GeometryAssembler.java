package dev.lucerna.io.osg;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.VertexArray;
import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.io.ReadContext;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.VertexAttribute;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Turns arrays as files bind them into arrays as a {@link Geometry} takes them: overall or per vertex, of the right
 * width, and long enough. One instance serves one file.
 */
final class GeometryAssembler {
    private final ReadContext context;
    private final Losses losses;
    private final Map<List<Object>, VertexArray> widened = new HashMap<>();

    /**
     * An array in one role.
     *
     * @param indices which element stands at each place that the binding asks for, or null for each in turn
     */
    record Use(
            VertexAttribute attribute,
            VertexArray array,
            ArrayBinding binding,
            @Nullable VertexArray indices) {}

    GeometryAssembler(ReadContext context) {
        this.context = context;
        this.losses = context.losses();
    }

    /**
     * Fills an empty geometry.
     *
     * @param sets the runs of each of the file's primitive sets: several for a DrawArrayLengths, and otherwise one
     */
    void assemble(Geometry geometry, List<List<PrimitiveSet>> sets, List<Use> uses) throws IOException {
        boolean unroll = false;
        for (int i = 0; i < uses.size(); i++) {
            Use use = uses.get(i);
            ArrayBinding binding = bindingOf(use, sets.size());
            if (binding != ArrayBinding.OFF) {
                boolean overall = binding == ArrayBinding.OVERALL;
                geometry.setArray(use.attribute(), resolve(use), overall ? Binding.OVERALL : Binding.PER_VERTEX);
                unroll |= !overall && binding != ArrayBinding.PER_VERTEX;
            }
        }
        Vec3Array vertices = geometry.getVertexArray();
        int size = vertices == null ? 0 : vertices.size();
        for (int i = 0; i < sets.size(); i++) {
            for (int run = 0; run < sets.get(i).size(); run++) {
                geometry.addPrimitiveSet(within(size, sets.get(i).get(run)));
            }
        }
        if (unroll) {
            unroll(geometry, sets, uses);
        } else {
            lengthen(geometry, uses);
        }
    }

    private static ArrayBinding bindingOf(Use use, int setCount) {
        if (use.array().size() == 0 || (use.indices() != null && use.indices().size() == 0)) {
            return use.attribute() == VertexAttribute.POSITION && use.indices() == null
                    ? ArrayBinding.PER_VERTEX
                    : ArrayBinding.OFF;
        }
        if (use.attribute() == VertexAttribute.POSITION || use.attribute().isTexCoord()) {
            return ArrayBinding.PER_VERTEX;
        }
        return use.binding() == ArrayBinding.PER_PRIMITIVE_SET && setCount < 2 ? ArrayBinding.OVERALL : use.binding();
    }

    private VertexArray resolve(Use use) throws IOException {
        VertexAttribute attribute = use.attribute();
        VertexArray array = use.array();
        int width = attribute == VertexAttribute.COLOR ? 4 : 3;
        if (array.components() != width && !attribute.isTexCoord() && !attribute.isGeneric()) {
            array = widened.computeIfAbsent(
                    List.of(array, attribute),
                    key -> VertexArrays.widened(use.array(), width, attribute == VertexAttribute.POSITION));
        }
        if (use.indices() == null) {
            return array;
        }
        double[] indices = use.indices().toDoubleArray();
        return gather(attribute, array, indices.length, place -> (int) indices[place]);
    }

    /** Cuts a run off before the first vertex that does not exist. */
    private PrimitiveSet within(int size, PrimitiveSet run) {
        if (run.verticesNeeded() <= size) {
            return run;
        }
        losses.report(
                Loss.Kind.VALUE,
                "osg::Geometry's primitives",
                "some use vertices that do not exist, and were cut short");
        if (!run.isIndexed()) {
            return PrimitiveSet.drawArrays(run.mode(), run.first(), Math.max(0, size - run.first()));
        }
        int count = 0;
        while (run.index(count) < size) {
            count++;
        }
        return PrimitiveSet.drawElements(run.mode(), count, run::index);
    }

    private void lengthen(Geometry geometry, List<Use> uses) throws IOException {
        int needed = geometry.verticesNeeded();
        for (int i = 0; i < uses.size(); i++) {
            VertexAttribute attribute = uses.get(i).attribute();
            VertexArray array = geometry.getArray(attribute);
            if (array != null && array.size() < needed && geometry.getBinding(attribute) == Binding.PER_VERTEX) {
                geometry.setArray(attribute, gather(attribute, array, needed, index -> index), Binding.PER_VERTEX);
            }
        }
    }

    /** Gives every corner of every primitive a vertex of its own, so that all arrays can be bound per vertex. */
    private void unroll(Geometry geometry, List<List<PrimitiveSet>> sets, List<Use> uses) throws IOException {
        long corners = geometry.getPrimitiveSets().stream()
                .mapToLong(PrimitiveSet::count)
                .sum();
        context.reserve(corners * 3 * Integer.BYTES, "unrolling a geometry");
        var vertexAt = new int[(int) corners];
        var primitiveAt = new int[vertexAt.length];
        var setAt = new int[vertexAt.length];
        int corner = 0;
        int primitive = -1;
        int runIndex = 0;
        for (int set = 0; set < sets.size(); set++) {
            for (int end = runIndex + sets.get(set).size(); runIndex < end; runIndex++) {
                PrimitiveSet run = geometry.getPrimitiveSet(runIndex);
                geometry.setPrimitiveSet(runIndex, PrimitiveSet.drawArrays(run.mode(), corner, run.count()));
                for (int position = 0; position < run.count(); position++, corner++) {
                    primitive += position % primitiveLength(run) == 0 ? 1 : 0;
                    vertexAt[corner] = run.index(position);
                    primitiveAt[corner] = primitive;
                    setAt[corner] = set;
                }
            }
        }
        for (Use use : uses) {
            VertexArray array = geometry.getArray(use.attribute());
            ArrayBinding binding = bindingOf(use, sets.size());
            if (array != null && binding != ArrayBinding.OVERALL) {
                int[] indices = switch (binding) {
                    case PER_PRIMITIVE_SET -> setAt;
                    case PER_PRIMITIVE -> primitiveAt;
                    default -> vertexAt;
                };
                VertexArray unrolled = gather(use.attribute(), array, indices.length, place -> indices[place]);
                geometry.setArray(use.attribute(), unrolled, Binding.PER_VERTEX);
            }
        }
    }

    private static int primitiveLength(PrimitiveSet run) {
        return switch (run.mode()) {
            case POINTS, LINES, TRIANGLES -> run.mode().corners();
            case QUADS -> 4;
            default -> run.count();
        };
    }

    private VertexArray gather(VertexAttribute attribute, VertexArray array, int count, IntUnaryOperator indexAt)
            throws IOException {
        String subject = "osg::Geometry's " + attribute + " array";
        context.reserve((long) count * array.components() * Float.BYTES * (array.hasDoubles() ? 3 : 1), subject);
        return VertexArrays.gathered(array, count, place -> {
            int index = indexAt.applyAsInt(place);
            if (index >= 0 && index < array.size()) {
                return index;
            }
            losses.report(Loss.Kind.VALUE, subject, "it is too short, so its last element is repeated");
            return array.size() - 1;
        });
    }
}
