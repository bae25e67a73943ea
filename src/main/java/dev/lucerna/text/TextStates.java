package dev.lucerna.text;

import dev.lucerna.internal.Internal;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Mode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Texture2D;
import java.util.EnumSet;
import java.util.Set;

/**
 * The state that text is drawn with.
 */
@Internal
public final class TextStates {
    private static final StateValue ON = StateValue.ON.with(StateValue.PROTECTED);
    private static final StateValue OFF = StateValue.OFF.with(StateValue.PROTECTED);
    private static final StateSet IN_DEPTH = inDepth();
    private static final StateSet ON_TOP = onTop();
    private static final Set<Mode> LIGHTING_MODES = EnumSet.range(Mode.LIGHTING, Mode.LIGHT7);
    private static final Set<StateAttribute.Type> IGNORED_TYPES = EnumSet.of(
            StateAttribute.Type.MATERIAL,
            StateAttribute.Type.LIGHT_MODEL,
            StateAttribute.Type.SHADE_MODEL,
            StateAttribute.Type.POINT,
            StateAttribute.Type.LINE_WIDTH,
            StateAttribute.Type.POLYGON_MODE,
            StateAttribute.Type.PROGRAM);

    private TextStates() {}

    /** Returns the shared set that applies just before a text's own. It must not be edited. */
    public static StateSet beneath(Text text) {
        return text.isAlwaysOnTop() ? ON_TOP : IN_DEPTH;
    }

    /**
     * Returns the glyphs' texture with only those parts of a text's state that can show on it. So states that differ in
     * lighting, texturing or shaders come out alike.
     */
    static State showing(Texture2D glyphs, State inherited) {
        var set = new StateSet();
        for (Mode mode : Mode.values()) {
            if (!LIGHTING_MODES.contains(mode)) {
                set.setMode(mode, inherited.getMode(mode));
            }
        }
        for (StateAttribute.Type type : StateAttribute.Type.values()) {
            StateAttribute attribute = inherited.getAttribute(type);
            if (attribute != null && !IGNORED_TYPES.contains(type)) {
                set.setAttribute(attribute);
            }
        }
        set.setTextureAttributeAndModes(0, glyphs);
        set.setMode(Mode.BLEND, StateValue.ON);
        return set.getState();
    }

    private static StateSet inDepth() {
        StateSet set = blended(RenderBinDetails.TRANSPARENT);
        // Writing no depth keeps a glyph from fighting with its outline, and the offset with the wall that it is on.
        set.setAttribute(new Depth(Comparison.LESS, 0, 1, false));
        set.setAttributeAndModes(new PolygonOffset(-1, -1));
        return set;
    }

    private static StateSet onTop() {
        int number = RenderBinDetails.TRANSPARENT.number() + 1;
        StateSet set = blended(new RenderBinDetails(number, RenderBinDetails.SortMode.BACK_TO_FRONT, false, ON));
        set.setMode(Mode.DEPTH_TEST, OFF);
        return set;
    }

    private static StateSet blended(RenderBinDetails bin) {
        var set = new StateSet();
        set.setRenderBin(bin);
        set.setMode(Mode.CULL_FACE, StateValue.OFF);
        set.setAttributeAndModes(new AlphaFunc(Comparison.GREATER, 0));
        set.setAttribute(new BlendFunc(
                BlendFunc.Factor.SRC_ALPHA,
                BlendFunc.Factor.ONE_MINUS_SRC_ALPHA,
                BlendFunc.Factor.ONE,
                BlendFunc.Factor.ONE_MINUS_SRC_ALPHA));
        return set;
    }
}
