package dev.lucerna.io.osg;

import dev.lucerna.io.Losses;
import dev.lucerna.scene.Viewport;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gathers one state set. The format keeps inheritance flags for modes, but none for attributes and uniforms. */
final class LegacyStateSet {
    /** What the first versions of the format called some modes. */
    private static final Map<String, String> OLD_NAMES = Map.of(
            "transparency",
            "GL_BLEND",
            "face_culling",
            "GL_CULL_FACE",
            "lighting",
            "GL_LIGHTING",
            "texturing",
            "GL_TEXTURE_2D",
            "fogging",
            "GL_FOG",
            "point_smoothing",
            "GL_POINT_SMOOTH",
            "polygon_offset",
            "GL_POLYGON_OFFSET_FILL",
            "alpha_test",
            "GL_ALPHA_TEST");

    private final StateSet set = new StateSet();
    private final BinFields bin = new BinFields();

    StateSet read(LegacyBlock in) throws IOException {
        in.fill(this, LegacyStateSet::field);
        bin.applyTo(set, in.document.context.losses());
        set.setName(in.name());
        return set;
    }

    private void field(String field, LegacyBlock in) throws IOException {
        switch (field) {
            case "rendering_hint" ->
                bin.setHint(
                        List.of("DEFAULT_BIN", "OPAQUE_BIN", "TRANSPARENT_BIN").indexOf(in.text()));
            case "renderBinMode" -> bin.setMode(value(in));
            case "binNumber" -> bin.number = in.integer();
            case "binName" -> bin.name = binName(in);
            case "textureUnit" -> {
                int unit = in.integer();
                in.tokens.expect("{");
                in.part().fill(this, (reader, word, part) -> entry(unit, word, part));
            }
            case "UpdateCallback", "EventCallback" -> in.objects().forEach(in::misplaced);
            default -> entry(0, field, in);
        }
    }

    private void entry(int unit, String word, LegacyBlock in) throws IOException {
        String name = OLD_NAMES.getOrDefault(word, word);
        Losses losses = in.document.context.losses();
        if (name.startsWith("GL_") || LegacyValues.isNumber(name)) {
            StateValue value = value(in);
            Object symbol = LegacyValues.isNumber(name) ? Integer.decode(name) : name;
            StateLists.put(
                    set, unit, Objects.requireNonNullElse(in.document.modes.find(symbol), symbol), value, losses);
            return;
        }
        Object object = in.object(word);
        if (object instanceof Viewport viewport) {
            in.document.viewports.metInStateSet(viewport);
        } else if (object != null && !StateLists.put(set, unit, object, StateValue.OFF, losses)) {
            in.misplaced(object);
        }
    }

    private static StateValue value(LegacyBlock in) throws IOException {
        StateValue value = StateValue.OFF;
        for (String flag : in.tokens.peek().replace('_', '|').split("\\|", -1)) {
            value = value.with(
                    switch (flag) {
                        case "OFF" -> StateValue.OFF;
                        case "ON", "USE", "ENCLOSE" -> StateValue.ON;
                        case "OVERRIDE" -> StateValue.OVERRIDE;
                        case "PROTECTED" -> StateValue.PROTECTED;
                        case "INHERIT" -> StateValue.INHERIT;
                        default -> throw in.tokens.unexpected("a value such as ON or OVERRIDE|OFF");
                    });
        }
        in.tokens.next();
        return value;
    }

    /** An empty name is written as nothing at all. */
    private static String binName(LegacyBlock in) throws IOException {
        long line = in.tokens.line();
        in.tokens.peek();
        return in.tokens.line() == line ? in.text() : "";
    }
}
