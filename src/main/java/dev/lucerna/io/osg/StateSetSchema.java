package dev.lucerna.io.osg;

import dev.lucerna.data.SceneObject;
import dev.lucerna.state.StateSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** State sets: their lists of modes, attributes and uniforms, and their render bin. */
final class StateSetSchema {
    private StateSetSchema() {}

    private static final class StateSetDraft extends Draft {
        StateSet set = new StateSet();
        final BinFields bin = new BinFields();

        @Override
        Object finish(ObjectReader reader) {
            bin.applyTo(set, reader.context.losses());
            return set;
        }

        @Override
        void start(Object value) {
            set = (StateSet) value;
            bin.take(set.getRenderBin());
        }
    }

    static @Nullable Schema<?> find(String name) {
        if (!name.equals("osg::StateSet")) {
            return null;
        }
        return Schema.<StateSetDraft>of(name, StateSetDraft::new)
                .extending(StateLists.schema(), draft -> draft.set)
                .extending(BinFields.schema(), draft -> draft.bin)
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
