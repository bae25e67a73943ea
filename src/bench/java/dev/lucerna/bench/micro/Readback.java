package dev.lucerna.bench.micro;

import dev.lucerna.bench.scenes.Fields;
import dev.lucerna.viewer.Viewer;
import java.awt.image.BufferedImage;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Copying a finished frame into a {@code BufferedImage}. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the setup first.
public class Readback {
    private Viewer viewer;

    @Setup
    public void draw() {
        viewer = Viewer.offscreen(1920, 1080);
        viewer.setSceneData(Fields.shared(100, 0));
        viewer.frame(0);
    }

    @TearDown
    public void close() {
        viewer.close();
    }

    @Benchmark
    public BufferedImage snapshot1920x1080() {
        return viewer.snapshot();
    }
}
