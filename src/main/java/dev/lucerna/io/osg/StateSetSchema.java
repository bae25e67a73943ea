package dev.lucerna.io.osg;

import dev.lucerna.data.SceneObject;
import dev.lucerna.io.Loss;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.RenderBinDetails.SortMode;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** State sets: their lists of modes, attributes and uniforms, and their render bin. */
final class StateSetSchema {
    private static final int OPAQUE_HINT = 1;
    private static final int TRANSPARENT_HINT = 2;
    private static final int INHERIT_BIN = 0;
    private static final int USE_BIN = 1;
    private static final int INHERITANCE_BITS = StateValue.OVERRIDE.bits() | StateValue.PROTECTED.bits();

    private StateSetSchema() {}

    private static final class StateSetDraft extends Draft {
        StateSet set = new StateSet();
        int hint;
        int binMode;
        int binNumber;
        String binName = "";
        boolean nested = true;

        /** A hint only presets the fields that follow it. */
        void setHint(int value) {
            if (value == OPAQUE_HINT || value == TRANSPARENT_HINT) {
                take(value == OPAQUE_HINT ? RenderBinDetails.OPAQUE : RenderBinDetails.TRANSPARENT);
            }
        }

        @Override
        Object finish(ObjectReader reader) {
            if (binMode != INHERIT_BIN && !binName.isEmpty()) {
                var value = new StateValue(binMode & INHERITANCE_BITS).with(StateValue.ON);
                set.setRenderBin(new RenderBinDetails(binNumber, sortMode(reader), nested, value));
            }
            return set;
        }

        @Override
        void start(Object value) {
            set = (StateSet) value;
            RenderBinDetails bin = set.getRenderBin();
            if (bin != null) {
                take(bin);
                hint = bin.equals(RenderBinDetails.TRANSPARENT) ? TRANSPARENT_HINT : 0;
            }
        }

        private void take(RenderBinDetails bin) {
            binMode = Math.max(USE_BIN, bin.value().bits() & INHERITANCE_BITS);
            binNumber = bin.number();
            nested = bin.nested();
            binName = switch (bin.sortMode()) {
                case BY_STATE -> "RenderBin";
                case BACK_TO_FRONT -> "DepthSortedBin";
                case FRONT_TO_BACK -> "SORT_FRONT_TO_BACK";
                case TRAVERSAL_ORDER -> "TraversalOrderBin";
            };
        }

        private SortMode sortMode(ObjectReader reader) {
            return switch (binName) {
                case "RenderBin", "StateSortedBin" -> SortMode.BY_STATE;
                case "DepthSortedBin", "SORT_BACK_TO_FRONT" -> SortMode.BACK_TO_FRONT;
                case "SORT_FRONT_TO_BACK" -> SortMode.FRONT_TO_BACK;
                case "TraversalOrderBin" -> SortMode.TRAVERSAL_ORDER;
                default -> {
                    reader.report(Loss.Kind.VALUE, "render bin " + Tokenizer.quote(binName), "a plain bin stands in");
                    yield SortMode.BY_STATE;
                }
            };
        }
    }

    static @Nullable Schema<?> find(String name) {
        if (!name.equals("osg::StateSet")) {
            return null;
        }
        Choice<Integer> binModes = new Choice<Integer>()
                .with(INHERIT_BIN, "INHERIT_RENDERBIN_DETAILS", INHERIT_BIN)
                .with(USE_BIN, "USE_RENDERBIN_DETAILS", USE_BIN)
                .with(2, "OVERRIDE_RENDERBIN_DETAILS", 2)
                .with(4, "PROTECTED_RENDERBIN_DETAILS", 4)
                .with(6, "OVERRIDE_PROTECTED_RENDERBIN_DETAILS", 6);
        return Schema.<StateSetDraft>of(name, StateSetDraft::new)
                .extending(StateLists.schema(), draft -> draft.set)
                .field("RenderingHint", Codecs.INT, draft -> draft.hint, StateSetDraft::setHint)
                .field("RenderBinMode", binModes, draft -> draft.binMode, (draft, value) -> draft.binMode = value)
                .field("BinNumber", Codecs.INT, draft -> draft.binNumber, (draft, value) -> draft.binNumber = value)
                .field("BinName", Codecs.STRING, draft -> draft.binName, (draft, value) -> draft.binName = value)
                .field("NestRenderBins", Codecs.BOOLEAN, draft -> draft.nested, (draft, value) -> draft.nested = value)
                .unsupportedObjects("UpdateCallback", "EventCallback")
                .unsupported(
                        "DefineList",
                        Codecs.block(Codecs.pair(Codecs.STRING, StateLists.entry(Codecs.STRING)))
                                .optional(),
                        List.of())
                .since(151);
    }

    /** Returns the fields that all attributes have, and lights, clip planes and viewports too. */
    static Schema<SceneObject> attribute() {
        return Schema.<SceneObject>base("osg::StateAttribute")
                .extending(NodeSchemas.object())
                .unsupportedObjects("UpdateCallback", "EventCallback");
    }
}
