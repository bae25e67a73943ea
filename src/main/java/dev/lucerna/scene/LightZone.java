package dev.lucerna.scene;

import dev.lucerna.data.Copier;

/**
 * A group whose {@link DynamicLight}s reach only what is in it, as a room's lamps do. Lights from outside still shine
 * in. Of nested zones, a light belongs to the innermost.
 */
public class LightZone extends Group {
    public LightZone(Node... children) {
        super(children);
    }

    /** Copies {@code original}, for {@link #duplicate}. */
    protected LightZone(LightZone original, Copier copier) {
        super(original, copier);
    }

    @Override
    protected LightZone duplicate(Copier copier) {
        return new LightZone(this, copier);
    }
}
