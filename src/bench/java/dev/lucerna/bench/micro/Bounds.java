package dev.lucerna.bench.micro;

import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geometry;
import dev.lucerna.shape.Shapes;
import java.util.Objects;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Asking for a bound after a change. */
@State(Scope.Thread)
public class Bounds {
    private final Geometry sheet = Shapes.grid(1, 1, 99, 99);
    private final Vec3Array vertices = Objects.requireNonNull(sheet.getVertexArray());
    private final float[] numbers = vertices.toArray();

    @Benchmark
    public double groupAfterOneMove(Field field) {
        field.moveOne();
        return field.root.getBound().radius();
    }

    @Benchmark
    public double meshAfter10000Writes() {
        vertices.set(0, vertices.size(), numbers);
        return sheet.getBound().radius();
    }
}
