package dev.lucerna.draw;

import dev.lucerna.cull.RenderStage;
import dev.lucerna.data.Image;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.internal.Hashes;
import dev.lucerna.scene.Camera;
import dev.lucerna.state.Skins;
import dev.lucerna.state.State;
import dev.lucerna.state.Texture2D;
import java.util.BitSet;

/** Whether the instances of a stage gain by bringing their {@link Skins}. A merge that varies them settles that. */
final class SkinCensus {
    /** With fewer states than this for each kind of skin, finding their layers costs more than their calls do. */
    private static final int STATES_PER_KIND = 3;

    /** A view with few skins draws them flat. Holding an image both ways is dearer for one of more texels than this. */
    private static final int MOST_TEXELS_OF_SMALL = 128 * 128;

    private static final double WEIGHT_OF_LARGE = 0.25;
    private static final int HASH_BITS = 16;

    /** Sorting mixes even a few skins. From so many of them and of leaves, stacks beat finding what overlaps. */
    private static final int FEWEST_SORTED_SKINS = 4;

    private static final int FEWEST_SORTED_LEAVES = 1024;

    private final BitSet seen = new BitSet();

    /** Returns whether the skin changes often, and at least once in some number of drawables. */
    static boolean findsMany(RenderStage stage, int drawablesPerChange) {
        double wanted = Math.max(Skins.FEWEST, stage.drawableCount() / drawablesPerChange);
        State last = State.EMPTY;
        for (int i = 0; i < stage.stateCount() && wanted > 0; i++) {
            State state = stage.state(i);
            if (stage.hasVariedSkins(i)) {
                wanted = 0;
            } else if (Skins.texture(state) != null && !Skins.areAlike(state, last)) {
                wanted -= isLarge(state) && !Skins.showOneTexture(state, last) ? WEIGHT_OF_LARGE : 1;
                last = state;
            }
        }
        return wanted <= 0;
    }

    /** Returns whether sorting mixes many drawables of a few skins, all of which one call could bring. */
    static boolean findsSorted(RenderStage stage) {
        if (stage.sortedCount() < Math.max(FEWEST_SORTED_LEAVES, STATES_PER_KIND * stage.stateCount())) {
            return false;
        }
        int skins = 0;
        State last = State.EMPTY;
        for (int i = 0; i < stage.stateCount(); i++) {
            State state = stage.state(i);
            if (stage.isSorted(i) && Skins.texture(state) != null && !Skins.areAlike(state, last)) {
                if (skins++ > 0 && !state.equalsApartFromLook(last, true)) {
                    return false;
                }
                last = state;
            }
        }
        return skins >= FEWEST_SORTED_SKINS;
    }

    /** On such a target OpenGL's own texturing may go beyond white, which the shader for stacks does not. */
    static boolean keepsFloats(Camera camera) {
        Texture2D target = camera.getAttachedTexture(Camera.Buffer.COLOR);
        if (target == null) {
            return false;
        }
        InternalFormat format = target.getInternalFormat();
        Image image = target.getImage();
        return format != null
                ? format.isFloat()
                : image != null && image.getInternalFormat().isFloat();
    }

    /** Returns whether most states could share calls, given a hash of each that overlooks what instances bring. */
    boolean findsFewKinds(RenderStage stage, int[] hashes) {
        seen.clear();
        for (int i = 0; i < stage.stateCount(); i++) {
            if (stage.hasVariedSkins(i)) {
                return true;
            }
            seen.set((int) (Hashes.mix(0, hashes[i]) >>> (Long.SIZE - HASH_BITS)));
        }
        return seen.cardinality() * STATES_PER_KIND <= stage.stateCount();
    }

    private static boolean isLarge(State state) {
        Image image = Skins.texture(state) instanceof Texture2D flat ? flat.getImage() : null;
        return image != null && image.getWidth() * image.getHeight() > MOST_TEXELS_OF_SMALL;
    }
}
