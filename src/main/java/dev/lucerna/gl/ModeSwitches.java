package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.glDisable;
import static org.lwjgl.opengl.GL21.glEnable;

import dev.lucerna.state.Mode;
import java.util.List;

/** Which of OpenGL's capabilities are on, so that only those that differ are switched. */
public final class ModeSwitches {
    private static final List<Mode> MODES = List.of(Mode.values());

    private final long switchable;
    private long enabled;
    private boolean known;

    /** {@code switchable} has the {@link Mode#bit() bits} of the modes that the profile's glEnable knows. */
    ModeSwitches(long switchable) {
        this.switchable = switchable;
    }

    /** Turns a capability that is not among the modes on or off. */
    public static void set(int capability, boolean on) {
        if (on) {
            glEnable(capability);
        } else {
            glDisable(capability);
        }
    }

    /** Turns on exactly the modes with the given bits. */
    public void enableOnly(long wanted) {
        for (long rest = (known ? wanted ^ enabled : ~0L) & switchable; rest != 0; rest &= rest - 1) {
            Mode mode = MODES.get(Long.numberOfTrailingZeros(rest));
            set(mode.glValue(), (wanted & mode.bit()) != 0);
        }
        enabled = wanted;
        known = true;
    }

    void forget() {
        known = false;
    }
}
