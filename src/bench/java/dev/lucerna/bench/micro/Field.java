package dev.lucerna.bench.micro;

import dev.lucerna.bench.scenes.Edit;
import dev.lucerna.bench.scenes.Fields;
import dev.lucerna.scene.Group;
import java.util.function.IntConsumer;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One flat group of placements that no viewer shows. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the setup first.
public class Field {
    @Param({"1000", "100000"})
    int children;

    Group root;
    private IntConsumer nudge;
    private int step;

    @Setup
    public void build() {
        root = Fields.flat(children, 0);
        nudge = Edit.NUDGE.bind(root);
    }

    void moveOne() {
        nudge.accept(step++);
    }
}
