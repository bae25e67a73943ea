package dev.lucerna.io.osg;

import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.RenderBinDetails.SortMode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import org.jspecify.annotations.Nullable;

/** A state set's render bin, as the separate fields that files have. */
final class BinFields {
    private static final int OPAQUE_HINT = 1;
    private static final int TRANSPARENT_HINT = 2;
    private static final int INHERIT = 0;
    private static final int USE = 1;
    private static final int INHERITANCE_BITS = StateValue.OVERRIDE.bits() | StateValue.PROTECTED.bits();

    int number;
    String name = "";

    private int hint;
    private int mode;
    private boolean nested = true;

    static Schema<BinFields> schema() {
        Choice<Integer> modes = new Choice<Integer>()
                .with(INHERIT, "INHERIT_RENDERBIN_DETAILS", INHERIT)
                .with(USE, "USE_RENDERBIN_DETAILS", USE)
                .with(2, "OVERRIDE_RENDERBIN_DETAILS", 2)
                .with(4, "PROTECTED_RENDERBIN_DETAILS", 4)
                .with(6, "OVERRIDE_PROTECTED_RENDERBIN_DETAILS", 6);
        return Schema.<BinFields>base("osg::StateSet")
                .field("RenderingHint", Codecs.INT, bin -> bin.hint, BinFields::setHint)
                .field("RenderBinMode", modes, bin -> bin.mode, (bin, value) -> bin.mode = value)
                .field("BinNumber", Codecs.INT, bin -> bin.number, (bin, value) -> bin.number = value)
                .field("BinName", Codecs.STRING, bin -> bin.name, (bin, value) -> bin.name = value)
                .field("NestRenderBins", Codecs.BOOLEAN, bin -> bin.nested, (bin, value) -> bin.nested = value);
    }

    /** A hint only presets the fields that follow it. */
    void setHint(int value) {
        if (value == OPAQUE_HINT || value == TRANSPARENT_HINT) {
            take(value == OPAQUE_HINT ? RenderBinDetails.OPAQUE : RenderBinDetails.TRANSPARENT);
        }
    }

    void setMode(StateValue value) {
        mode = value.has(StateValue.INHERIT) ? INHERIT : Math.max(USE, value.bits() & INHERITANCE_BITS);
    }

    void take(@Nullable RenderBinDetails bin) {
        if (bin == null) {
            return;
        }
        setMode(bin.value());
        hint = bin.equals(RenderBinDetails.TRANSPARENT) ? TRANSPARENT_HINT : 0;
        number = bin.number();
        nested = bin.nested();
        name = switch (bin.sortMode()) {
            case BY_STATE -> "RenderBin";
            case BACK_TO_FRONT -> "DepthSortedBin";
            case FRONT_TO_BACK -> "SORT_FRONT_TO_BACK";
            case TRAVERSAL_ORDER -> "TraversalOrderBin";
        };
    }

    void applyTo(StateSet set, Losses losses) {
        if (mode != INHERIT && !name.isEmpty()) {
            var value = new StateValue(mode & INHERITANCE_BITS).with(StateValue.ON);
            set.setRenderBin(new RenderBinDetails(number, sortMode(losses), nested, value));
        }
    }

    private SortMode sortMode(Losses losses) {
        return switch (name) {
            case "RenderBin", "StateSortedBin" -> SortMode.BY_STATE;
            case "DepthSortedBin", "SORT_BACK_TO_FRONT" -> SortMode.BACK_TO_FRONT;
            case "SORT_FRONT_TO_BACK" -> SortMode.FRONT_TO_BACK;
            case "TraversalOrderBin" -> SortMode.TRAVERSAL_ORDER;
            default -> {
                losses.report(Loss.Kind.VALUE, "render bin " + Tokenizer.quote(name), "a plain bin stands in");
                yield SortMode.BY_STATE;
            }
        };
    }
}
