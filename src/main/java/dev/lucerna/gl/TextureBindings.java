package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_TEXTURE0;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL21.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL21.glActiveTexture;
import static org.lwjgl.opengl.GL21.glBindTexture;

import dev.lucerna.internal.Resources;
import dev.lucerna.state.State;
import dev.lucerna.state.Texture;
import dev.lucerna.state.TextureMode;
import org.jspecify.annotations.Nullable;

/** Which texture object each unit holds, and which unit is active. */
public final class TextureBindings {
    private final Resources<Texture, GlTexture> textures;
    private final Floats floats = new Floats();
    private final @Nullable GlTexture[] bound = new GlTexture[State.TEXTURE_UNITS];
    private int active;

    /** No texture is edited within a round, and the units with a bit here hold nothing but what {@link #bound} says. */
    private long round = 1;

    private int knownUnits;

    TextureBindings(Resources<Texture, GlTexture> textures) {
        this.textures = textures;
    }

    /** Makes a unit the one that texture calls affect. */
    public void select(int unit) {
        if (unit != active) {
            glActiveTexture(GL_TEXTURE0 + unit);
            active = unit;
        }
    }

    void forget() {
        active = -1;
    }

    /** Takes note that textures may be edited, or bound by others, before the next {@link #bind}. */
    void expectEdits() {
        round++;
        knownUnits = 0;
    }

    /** Binds a texture with its images and parameters up to date, or none. */
    void bind(int unit, @Nullable Texture texture) {
        select(unit);
        int target = texture == null ? 0 : GlTexture.targetOf(texture);
        unbindUnless(target, GL_TEXTURE_2D, unit);
        unbindUnless(target, GL_TEXTURE_CUBE_MAP, unit);
        knownUnits |= 1 << unit;
        bound[unit] = null;
        if (texture == null) {
            return;
        }
        GlTexture object = textures.of(texture);
        if (object.checkedIn == round) {
            glBindTexture(target, object.name);
        } else {
            object.bind(texture, floats);
            object.checkedIn = round;
        }
        bound[unit] = object;
    }

    /** Binds a stack on the first unit in place of a texture. It counts as one of its images. */
    void bind(TextureStack stack, Texture settings) {
        bind(0, null);
        stack.bind(settings, floats);
        bound[0] = stack.example();
    }

    /** Returns a unit's texture if it has texels and its mode is on, as fixed-function texturing requires. */
    @Nullable
    GlTexture enabledTexture(int unit, State state) {
        GlTexture texture = bound[unit];
        if (texture == null || !texture.hasTexels()) {
            return null;
        }
        boolean flat = texture.target == GL_TEXTURE_2D;
        return state.isOn(unit, flat ? TextureMode.TEXTURE_2D : TextureMode.TEXTURE_CUBE_MAP) ? texture : null;
    }

    private void unbindUnless(int wanted, int target, int unit) {
        GlTexture old = bound[unit];
        if (wanted != target && ((knownUnits >>> unit & 1) == 0 || (old != null && old.target == target))) {
            glBindTexture(target, 0);
        }
    }
}
