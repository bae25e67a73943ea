package dev.lucerna.bench.micro;

import dev.lucerna.scene.Node;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Changing a wide group, without the frame that follows. */
@State(Scope.Thread)
public class Edits {
    @Benchmark
    public void setMatrix(Field field) {
        field.moveOne();
    }

    @Benchmark
    public void removeFromTheMiddleAndAdd(Field field) {
        Node child = field.root.getChild(field.children / 2);
        field.root.removeChild(child);
        field.root.addChild(child);
    }
}
