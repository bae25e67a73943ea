package dev.lucerna.examples;

import dev.lucerna.data.Binding;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.PrimitiveSet;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.data.Vec4Array;
import dev.lucerna.pick.Picker;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.PositionAttitudeTransform;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.StateValue;
import dev.lucerna.text.Text;
import dev.lucerna.viewer.Event;
import dev.lucerna.viewer.LookAt;
import dev.lucerna.viewer.OrbitManipulator;
import dev.lucerna.viewer.Viewer;
import java.awt.Color;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * A milling job of 300,000 moves. A worker thread plays the machine and reports how far it has come; the moves that are
 * done turn grey. A click selects a move. {@link ToolpathWindow} puts it in a Swing application.
 */
public final class Toolpath {
    public static final int MOVES = 300_000;

    /** The job is this far on at time 0. */
    private static final int MOVES_AT_START = MOVES / 4;

    private static final int MOVES_PER_SECOND = 2000;
    private static final int TURNS = 60;
    private static final double RADIUS = 50;
    private static final int PICKABLE = 1;
    private static final Vector4dc GREY = new Vector4d(0.4, 0.4, 0.4, 1);

    private final Viewer viewer;
    private final Vec4Array colors = new Vec4Array();
    private final PositionAttitudeTransform tool = tool();
    private final Group selection = new Group();
    private int movesDone;

    /** The ways to look at the job. */
    public enum Preset {
        TOP(new Vector3d(0, 0, -1), new Vector3d(0, 1, 0)),
        FRONT(new Vector3d(0, 1, 0), new Vector3d(0, 0, 1)),
        SIDE(new Vector3d(-1, 0, 0), new Vector3d(0, 0, 1)),
        ISOMETRIC(new Vector3d(-1, 1, -1), new Vector3d(0, 0, 1));

        @SuppressWarnings("ImmutableEnumChecker") // A look-at holds copies, and gives out read-only views.
        private final LookAt view;

        Preset(Vector3d direction, Vector3dc up) {
            view = new LookAt(direction.normalize(-4 * RADIUS), new Vector3d(), up);
        }
    }

    /** Shows the job in a viewer, as it stands at a time in seconds. */
    public Toolpath(Viewer viewer, double time) {
        this.viewer = viewer;
        var ends = new Vec3Array();
        for (int move = 0; move < MOVES; move++) {
            Vector3d from = position(move);
            ends.add(from);
            ends.add(position(move + 1));
            Vector4d color = colorOfHeight(from.z);
            colors.add(color);
            colors.add(color);
        }
        var path = new Geometry(PrimitiveMode.LINES, ends);
        path.setColorArray(colors, Binding.PER_VERTEX);
        var lines = new Group(path, selection);
        lines.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        selection.getOrCreateStateSet().setAttribute(new LineWidth(5));
        selection.getOrCreateStateSet().setMode(Mode.DEPTH_TEST, StateValue.OFF);
        selection.setNodeMask(~PICKABLE);
        tool.setNodeMask(~PICKABLE);
        finishMoves(movesDoneAt(time));

        viewer.setSceneData(new Group(tool, lines));
        viewer.getCamera().setClearColor(new Vector4d(0.1, 0.1, 0.12, 1));
        viewer.setCameraManipulator(new OrbitManipulator());
        viewer.setOrthographic();
        viewer.setHome(Preset.ISOMETRIC.view);
        Picker picker = Picker.through(viewer.getCamera()).setMask(PICKABLE);
        viewer.on(Event.Clicked.class, click -> {
            selection.removeChildren(0, selection.getNumChildren());
            picker.nearestAt(click.x(), click.y()).ifPresent(hit -> select(hit.primitiveIndex()));
        });
    }

    public void look(Preset preset) {
        viewer.setLookAt(preset.view);
    }

    /** Starts the machine at a time in seconds. {@code progress} hears of the moves done, on the viewer's thread. */
    public void startMachine(double time, IntConsumer progress) {
        Ticker.start("machine", viewer, seconds -> {
            int done = movesDoneAt(time + seconds);
            viewer.post(() -> {
                finishMoves(done);
                progress.accept(done);
            });
            return done < MOVES;
        });
    }

    /** Only the colours that are written go to the driver again. */
    private void finishMoves(int done) {
        colors.fill(2 * movesDone, 2 * (done - movesDone), GREY);
        movesDone = done;
        tool.setPosition(position(done));
    }

    private void select(int move) {
        var line = new Vec3Array();
        line.add(position(move));
        line.add(position(move + 1));
        var highlight = new Geometry(PrimitiveMode.LINES, line);
        highlight.addPrimitiveSet(PrimitiveSet.drawArrays(PrimitiveMode.POINTS, 0, 2));
        highlight.getOrCreateStateSet().setAttribute(new Point(7));
        highlight.setColor(new Vector4d(1));
        Vector3d to = position(move + 1);
        var label = new Text(String.format(Locale.ROOT, "N%d G1 X%.3f Y%.3f Z%.3f", move + 1, to.x, to.y, to.z), to);
        label.setOffset(8, 8);
        label.setOutline(0.1, new Vector4d(0, 0, 0, 1));
        label.setAlwaysOnTop(true);
        selection.addChild(highlight);
        selection.addChild(label);
    }

    private static int movesDoneAt(double time) {
        return (int) Math.max(0, Math.min(MOVES, MOVES_AT_START + time * MOVES_PER_SECOND));
    }

    /** Returns where a move begins, in millimetres: on a spiral that winds inward over a fluted dome. */
    private static Vector3d position(int move) {
        double share = 1 - (double) move / MOVES;
        double angle = 2 * Math.PI * TURNS * share;
        double height = 10 * Math.cos(Math.PI * share) + 5 * share * Math.sin(7 * angle);
        return new Vector3d(RADIUS * share * Math.cos(angle), RADIUS * share * Math.sin(angle), height);
    }

    private static Vector4d colorOfHeight(double height) {
        Color color = Color.getHSBColor((float) (0.3 - height / 40), 0.8f, 1);
        return new Vector4d(color.getRed(), color.getGreen(), color.getBlue(), 255).div(255);
    }

    /** A ball-nosed cutter in its holder, with the tip at the origin. */
    private static PositionAttitudeTransform tool() {
        var cutter = new PositionAttitudeTransform(Shapes.capsule(1.5, 14));
        cutter.setPosition(new Vector3d(0, 0, 8.5));
        var holder = new PositionAttitudeTransform(Shapes.cylinder(4, 10));
        holder.setPosition(new Vector3d(0, 0, 20));
        return new PositionAttitudeTransform(cutter, holder);
    }
}
