package dev.lucerna.io.osg;

import dev.lucerna.io.Loss;
import dev.lucerna.io.Losses;
import dev.lucerna.io.osg.Codecs.Pair;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Mode;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.TextureMode;
import dev.lucerna.state.Uniform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The lists in a state set, whose entries each pair a mode, an attribute or a uniform with its value. */
final class StateLists {
    private static final List<String> FLAGS = List.of("ON", "OVERRIDE", "PROTECTED", "INHERIT");

    /** Modes that are on unless switched off, which Lucerna leaves on: dithering and multisampling. */
    private static final Set<Object> ALWAYS_ON = Set.of(0x0BD0, 0x809D);

    private StateLists() {}

    static Schema<StateSet> schema() {
        Choice<Object> known = modes();
        Codec<Object> mode = Codec.of(reader -> readMode(reader, known), known::write);
        Codec<List<Pair<Object, StateValue>>> modes = Codecs.blockIfAny(Codecs.pair(mode, value()));
        Codec<List<Pair<Object, StateValue>>> attributes = Codecs.blockIfAny(entry(Codecs.element(Object.class)));
        return Schema.<StateSet>base("osg::StateSet")
                .extending(NodeSchemas.object())
                .stored("ModeList", modes.optional(), StateLists::modesOf, StateLists::setAll)
                .stored("AttributeList", attributes.optional(), StateLists::attributesOf, StateLists::setAll)
                .stored("TextureModeList", perUnit(modes), StateLists::textureModesOf, StateLists::setUnits)
                .stored(
                        "TextureAttributeList",
                        perUnit(attributes),
                        StateLists::textureAttributesOf,
                        StateLists::setUnits)
                .stored(
                        "UniformList",
                        Codecs.block(entry(Codecs.element(Object.class))).optional(),
                        StateLists::uniformsOf,
                        StateLists::setAll);
    }

    static <V> Codec<Pair<V, StateValue>> entry(Codec<V> subject) {
        return Codecs.pair(subject, value().labelled("Value"));
    }

    private static Codec<StateValue> value() {
        return Codec.of(StateLists::readValue, StateLists::writeValue);
    }

    private static <V> Codec<List<V>> perUnit(Codec<V> list) {
        return Codecs.block(list.labelled("Data")).optional();
    }

    static Choice<Object> modes() {
        var choice = new Choice<Object>();
        for (Mode mode : Mode.values()) {
            choice.with(mode, "GL_".concat(mode.name()), mode.glValue());
        }
        for (TextureMode mode : TextureMode.values()) {
            choice.with(mode, "GL_".concat(mode.name()), mode.glValue());
        }
        return choice.unnamed(Mode.LINE_SMOOTH)
                .unnamed(Mode.VERTEX_PROGRAM_POINT_SIZE)
                .unnamed(Mode.VERTEX_PROGRAM_TWO_SIDE);
    }

    /** Returns the symbol itself for an unknown mode, since its value decides whether it is missed. */
    private static Object readMode(ObjectReader reader, Choice<Object> known) throws IOException {
        Object symbol = reader.in.readSymbol();
        return Objects.requireNonNullElse(known.find(symbol), symbol);
    }

    private static StateValue readValue(ObjectReader reader) throws IOException {
        if (reader.in.isBinary()) {
            return new StateValue(reader.in.readInt() & 0xF);
        }
        String word = reader.in.readWord();
        int bits = 0;
        for (String flag : word.split("\\|", -1)) {
            if (!FLAGS.contains(flag) && !flag.equals("OFF")) {
                throw reader.in.error(
                        "expected a value such as ON or OFF|OVERRIDE, but found " + Tokenizer.quote(word));
            }
            bits |= flag.equals("OFF") ? 0 : 1 << FLAGS.indexOf(flag);
        }
        return new StateValue(bits);
    }

    private static void writeValue(ObjectWriter writer, StateValue value) throws IOException {
        writer.out.writeSymbol(value.toString(), value.bits());
    }

    private static void setUnits(StateSet set, List<List<Pair<Object, StateValue>>> units, ObjectReader reader) {
        for (int unit = 0; unit < units.size(); unit++) {
            setAll(set, unit, units.get(unit), reader);
        }
    }

    /** As in OSG, what belongs to a texture unit goes to unit 0 if it is listed outside them. */
    private static void setAll(StateSet set, List<Pair<Object, StateValue>> entries, ObjectReader reader) {
        setAll(set, 0, entries, reader);
    }

    private static void setAll(StateSet set, int unit, List<Pair<Object, StateValue>> entries, ObjectReader reader) {
        for (Pair<Object, StateValue> entry : entries) {
            if (entry != null) {
                set(set, unit, entry.first(), entry.second(), reader);
            }
        }
    }

    private static void set(StateSet set, int unit, Object subject, StateValue value, ObjectReader reader) {
        if (subject instanceof Viewport viewport) {
            reader.viewports.metInStateSet(viewport);
        } else if (!put(set, unit, subject, value, reader.context.losses())) {
            reader.reportMisplaced("osg::" + subject.getClass().getSimpleName());
        }
    }

    /**
     * Stores a mode, an attribute or a uniform, or reports an unknown mode's symbol. Returns false for anything else.
     */
    static boolean put(StateSet set, int unit, Object subject, StateValue value, Losses losses) {
        if (subject instanceof Mode mode) {
            set.setMode(mode, value);
        } else if (subject instanceof TextureMode mode) {
            set.setTextureMode(unit, mode, value);
        } else if (subject instanceof StateAttribute attribute
                && attribute.getType().isPerUnit()) {
            set.setTextureAttribute(unit, attribute, value);
        } else if (subject instanceof StateAttribute attribute) {
            set.setAttribute(attribute, value);
        } else if (subject instanceof Uniform uniform) {
            set.addUniform(uniform, value);
        } else if (subject instanceof String || subject instanceof Integer) {
            if (value.has(StateValue.ON) != ALWAYS_ON.contains(subject)) {
                losses.report(
                        Loss.Kind.VALUE, "mode " + Choice.describe(subject), "it is not supported, and was left out");
            }
        } else {
            return false;
        }
        return true;
    }

    private static List<Pair<Object, StateValue>> modesOf(StateSet set) {
        var entries = new ArrayList<Pair<Object, StateValue>>();
        for (Mode mode : Mode.values()) {
            add(entries, mode, set.getMode(mode));
        }
        return entries;
    }

    private static List<Pair<Object, StateValue>> attributesOf(StateSet set) {
        var entries = new ArrayList<Pair<Object, StateValue>>();
        for (StateAttribute.Type type : StateAttribute.Type.values()) {
            add(entries, set.getAttribute(type), set.getState().getAttributeValue(type));
        }
        return entries;
    }

    private static List<List<Pair<Object, StateValue>>> textureModesOf(StateSet set) {
        return units(set, (unit, entries) -> {
            for (TextureMode mode : TextureMode.values()) {
                add(entries, mode, set.getTextureMode(unit, mode));
            }
        });
    }

    private static List<List<Pair<Object, StateValue>>> textureAttributesOf(StateSet set) {
        return units(set, (unit, entries) -> {
            for (StateAttribute.Type type : StateAttribute.Type.values()) {
                add(entries, set.getTextureAttribute(unit, type), set.getState().getTextureAttributeValue(unit, type));
            }
        });
    }

    private static List<Pair<Object, StateValue>> uniformsOf(StateSet set) {
        var entries = new ArrayList<Pair<Object, StateValue>>();
        set.getState().getUniforms().forEach(entry -> add(entries, entry.uniform(), entry.value()));
        return entries;
    }

    private static <V> List<List<V>> units(StateSet set, BiConsumer<Integer, List<V>> filler) {
        var units = new ArrayList<List<V>>();
        for (int unit = 0; unit < set.getState().textureUnitCount(); unit++) {
            units.add(new ArrayList<>());
            filler.accept(unit, units.get(unit));
        }
        return units;
    }

    private static void add(List<Pair<Object, StateValue>> entries, @Nullable Object subject, StateValue value) {
        if (subject != null && !value.has(StateValue.INHERIT)) {
            entries.add(new Pair<>(subject, value));
        }
    }
}
