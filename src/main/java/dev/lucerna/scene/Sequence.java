package dev.lucerna.scene;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Copier;
import dev.lucerna.internal.Require;
import java.util.List;

/**
 * A flip book: shows one child at a time, and moves on in the update traversal. It shows nothing until it has been
 * started with {@link #setMode} and updated. A child stays until its time, multiplied by the speed, is exceeded, so a
 * larger speed is slower, and the default speed of 0 moves on at every update. The bound holds all the children.
 */
public class Sequence extends Group {
    private final ChildValues<Double> times = new ChildValues<>();
    private double defaultTime = 1;
    private double lastFrameTime;
    private LoopMode loopMode = LoopMode.LOOP;
    private int begin;
    private int end = -1;
    private double speed;
    private int repeats = -1;
    private boolean sync;
    private boolean clearOnStop;
    private Mode mode = Mode.STOP;

    private int value = -1;
    private int repeatsLeft = -1;
    private boolean returning;

    /** The simulation time at which the current child was due. Not a number until the first update after a start. */
    private double shownSince = Double.NaN;

    /** What follows the end of the interval. */
    public enum LoopMode {
        LOOP,

        /** The way back, which does not show the end twice. Each way counts as one repeat. */
        SWING
    }

    /** The commands of {@link #setMode}. All but the last are also states. */
    public enum Mode {
        START,
        STOP,
        PAUSE,
        RESUME
    }

    public Sequence() {
        addReasonsToUpdate(1);
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected Sequence(Sequence original, Copier copier) {
        super(original, copier);
        addReasonsToUpdate(1);
        times.set(original.times);
        defaultTime = original.defaultTime;
        lastFrameTime = original.lastFrameTime;
        loopMode = original.loopMode;
        begin = original.begin;
        end = original.end;
        speed = original.speed;
        repeats = original.repeats;
        sync = original.sync;
        clearOnStop = original.clearOnStop;
        mode = original.mode;
        value = original.value;
        repeatsLeft = original.repeatsLeft;
        returning = original.returning;
        shownSince = original.shownSince;
    }

    @Override
    protected Sequence duplicate(Copier copier) {
        return new Sequence(this, copier);
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    public final void addChild(Node child, double seconds) {
        Require.notNegative(seconds, "frame time", this);
        addChild(child);
        setTime(getNumChildren() - 1, seconds);
    }

    /** Returns the index of the current child, or -1 before the first. */
    public final int getValue() {
        return value;
    }

    /** Jumps to a child, or with -1 to none. */
    public final void setValue(int index) {
        if (index != value) {
            value = (int) Require.within(index, -1, Integer.MAX_VALUE, "value", this);
            changed(Change.CHILDREN);
        }
    }

    public final double getTime(int index) {
        return times.get(index);
    }

    /** Sets how long a child is shown at speed 1. It may be one that is yet to be added. */
    public final void setTime(int index, double seconds) {
        times.set(index, Require.notNegative(seconds, "frame time", this), seconds);
    }

    /** Returns a snapshot of the times. */
    public final List<Double> getTimeList() {
        return times.toList();
    }

    public final double getDefaultTime() {
        return defaultTime;
    }

    /** Sets the time of the children added from now on. It starts at 1 second. */
    public final void setDefaultTime(double seconds) {
        defaultTime = Require.notNegative(seconds, "default time", this);
    }

    public final double getLastFrameTime() {
        return lastFrameTime;
    }

    /** Sets how long the child that ends the last repeat stays before it is cleared. 0 means its own time. */
    public final void setLastFrameTime(double seconds) {
        lastFrameTime = Require.notNegative(seconds, "last frame time", this);
    }

    public final LoopMode getLoopMode() {
        return loopMode;
    }

    public final int getBegin() {
        return begin;
    }

    public final int getEnd() {
        return end;
    }

    /** Plays from one child to another, up or down, starting afresh. A negative index means the last child. */
    public final void setInterval(LoopMode newLoopMode, int newBegin, int newEnd) {
        loopMode = requireNonNull(newLoopMode, "loopMode");
        begin = newBegin;
        end = newEnd;
        setValue(-1);
    }

    public final double getSpeed() {
        return speed;
    }

    public final int getNumRepeats() {
        return repeats;
    }

    /**
     * Sets the pace and the length of the play.
     *
     * @param newSpeed multiplies every time; a negative one also makes a loop run backwards
     * @param newRepeats how often the end is reached before the sequence stops, or -1 for ever
     */
    public final void setDuration(double newSpeed, int newRepeats) {
        speed = Require.finite(newSpeed, "speed", this);
        repeats = Math.max(newRepeats, -1);
        repeatsLeft = repeats;
    }

    public final boolean getSync() {
        return sync;
    }

    /** Sets whether children are skipped to keep up with the clock. Otherwise an update moves on by one at most. */
    public final void setSync(boolean on) {
        sync = on;
    }

    public final boolean getClearOnStop() {
        return clearOnStop;
    }

    /** Sets whether a stopped sequence shows nothing, rather than its current child. */
    public final void setClearOnStop(boolean on) {
        clearOnStop = on;
        changed(Change.CHILDREN);
    }

    public final Mode getMode() {
        return mode;
    }

    /** Starts from the beginning, stops, pauses a running sequence or resumes a paused one. */
    public final void setMode(Mode command) {
        if (command == Mode.START) {
            value = -1;
            shownSince = Double.NaN;
            repeatsLeft = repeats;
        }
        mode = switch (command) {
            case START, STOP -> command;
            case PAUSE -> mode == Mode.START ? Mode.PAUSE : mode;
            case RESUME -> mode == Mode.PAUSE ? Mode.START : mode;
        };
        changed(Change.CHILDREN);
    }

    @Override
    public final boolean isChildActive(int index) {
        return index == value && !(clearOnStop && mode == Mode.STOP);
    }

    @Override
    protected void childInserted(int index) {
        times.childInserted(index, getNumChildren(), defaultTime);
    }

    @Override
    protected void childrenRemoved(int first, int number) {
        times.childrenRemoved(first, number);
    }

    @Override
    final boolean boundsChild(int index) {
        return true;
    }

    /** Returns whether an update would do nothing. It only reads, so threads may ask many at once. */
    final boolean isIdle(FrameStamp stamp) {
        boolean underWay = value >= 0 && value < times.size() && !Double.isNaN(shownSince) && repeatsLeft != 0;
        return mode == Mode.STOP || (mode == Mode.START && underWay && !isOverdue(stamp.getSimulationTime()));
    }

    /** Moves on to the child that is due. */
    final void update(FrameStamp stamp) {
        if (mode == Mode.PAUSE) {
            shownSince += stamp.getDeltaTime();
        }
        if (mode != Mode.START || getNumChildren() == 0) {
            return;
        }
        double now = stamp.getSimulationTime();
        if (value < 0 || value >= times.size()) {
            returning = false;
            setValue(resolve(begin));
        }
        if (Double.isNaN(shownSince)) {
            shownSince = now;
        }
        int steps = sync && isOverdue(now) ? skipWholeCycles(now) : 1;
        while (steps-- > 0 && repeatsLeft != 0 && isOverdue(now)) {
            step();
        }
        if (repeatsLeft == 0 && (!clearOnStop || isOverdue(now))) {
            setMode(Mode.STOP);
        }
    }

    private boolean isOverdue(double now) {
        double time = repeatsLeft == 0 && lastFrameTime > 0 ? lastFrameTime : getTime(value);
        return now - shownSince > time * Math.abs(speed);
    }

    private void step() {
        shownSince += getTime(value) * Math.abs(speed);
        int goal = resolve(returning ? begin : end);
        int low = Math.min(resolve(begin), resolve(end));
        int high = Math.max(resolve(begin), resolve(end));
        int direction = (goal == high) == (speed >= 0 || loopMode == LoopMode.SWING) ? 1 : -1;
        if (loopMode == LoopMode.SWING && value == goal) {
            returning = !returning;
            direction = -direction;
        }
        setValue(low + Math.floorMod(value + direction - low, high - low + 1));
        if (value == resolve(returning ? begin : end) && repeatsLeft > 0) {
            repeatsLeft--;
        }
    }

    /** Passes over the cycles that are complete by {@code now}, and returns the most steps that can remain. */
    private int skipWholeCycles(double now) {
        int low = Math.min(resolve(begin), resolve(end));
        int high = Math.max(resolve(begin), resolve(end));
        boolean swings = loopMode == LoopMode.SWING && low < high;
        double cycle = 0;
        for (int i = low; i <= high; i++) {
            cycle += getTime(i) * Math.abs(speed) * (swings && i > low && i < high ? 2 : 1);
        }
        boolean nextIsDue = high - low <= 1 && now - shownSince <= cycle;
        if (cycle == 0 || repeatsLeft == 0 || nextIsDue) {
            return 1;
        }
        double cycles = Math.floor((now - shownSince) / cycle);
        if (repeatsLeft > 0) {
            int repeatsInCycle = swings ? 2 : 1;
            int possible = (repeatsLeft - 1) / repeatsInCycle;
            cycles = Math.min(cycles, possible);
            repeatsLeft -= (int) (cycles * repeatsInCycle);
        }
        shownSince += cycles * cycle;
        return 2 * (high - low + 1);
    }

    private int resolve(int index) {
        return index < 0 ? times.size() - 1 : Math.min(index, times.size() - 1);
    }
}
