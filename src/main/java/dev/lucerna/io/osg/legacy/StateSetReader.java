package dev.lucerna.io.osg.legacy;

import dev.lucerna.scene.Viewport;
import dev.lucerna.state.Mode;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.RenderBinDetails.SortMode;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.TextureMode;
import dev.lucerna.state.Uniform;
import java.io.IOException;
import java.util.Map;
import java.util.Set;

/** Gathers one state set. The format keeps inheritance flags for modes, but none for attributes and uniforms. */
final class StateSetReader {
    /** Dithering and multisampling, which are on unless switched off, and which Lucerna leaves on. */
    private static final Set<String> ALWAYS_ON = Set.of("0xbd0", "0x809d");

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
    private StateValue binValue = StateValue.INHERIT;
    private SortMode sortMode = SortMode.BY_STATE;
    private int binNumber;

    StateSet read(Block in) throws IOException {
        in.fill(this, StateSetReader::field);
        if (!binValue.has(StateValue.INHERIT)) {
            set.setRenderBin(new RenderBinDetails(binNumber, sortMode, true, binValue.with(StateValue.ON)));
        }
        set.setName(in.name());
        return set;
    }

    private void field(String field, Block in) throws IOException {
        switch (field) {
            case "rendering_hint" -> preset(in.text());
            case "renderBinMode" -> binValue = value(in);
            case "binNumber" -> binNumber = in.integer();
            case "binName" -> sortMode = sortMode(in);
            case "textureUnit" -> {
                int unit = in.integer();
                in.tokens.expect("{");
                in.part().fill(this, (reader, word, part) -> entry(unit, word, part));
            }
            case "UpdateCallback", "EventCallback" -> in.objects().forEach(in::misplaced);
            default -> entry(0, field, in);
        }
    }

    /** A hint only presets the fields that follow it. */
    private void preset(String hint) {
        boolean transparent = hint.equals("TRANSPARENT_BIN");
        RenderBinDetails bin = transparent ? RenderBinDetails.TRANSPARENT : RenderBinDetails.OPAQUE;
        binValue = transparent || hint.equals("OPAQUE_BIN") ? StateValue.ON : StateValue.INHERIT;
        binNumber = bin.number();
        sortMode = bin.sortMode();
    }

    private void entry(int unit, String word, Block in) throws IOException {
        String name = OLD_NAMES.getOrDefault(word, word);
        if (name.startsWith("GL_") || Values.isNumber(name)) {
            setMode(unit, name, value(in), in);
            return;
        }
        Object object = in.object(word);
        if (object instanceof StateAttribute attribute && attribute.getType().isPerUnit()) {
            set.setTextureAttribute(unit, attribute);
        } else if (object instanceof StateAttribute attribute) {
            set.setAttribute(attribute);
        } else if (object instanceof Uniform uniform) {
            set.addUniform(uniform);
        } else if (!(object instanceof Viewport)) {
            // A camera repeats its viewport in its state set.
            in.misplaced(object);
        }
    }

    private void setMode(int unit, String name, StateValue value, Block in) {
        Mode mode = Values.constant(Mode.class, name);
        TextureMode textureMode = Values.constant(TextureMode.class, name);
        if (mode != null) {
            set.setMode(mode, value);
        } else if (textureMode != null) {
            set.setTextureMode(unit, textureMode, value);
        } else if (value.has(StateValue.ON) != ALWAYS_ON.contains(name)) {
            in.report(name, "this mode is not supported, and was left out");
        }
    }

    private static StateValue value(Block in) throws IOException {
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

    private SortMode sortMode(Block in) throws IOException {
        long line = in.tokens.line();
        in.tokens.peek();
        // An empty name is written as nothing at all, and selects no bin.
        String name = in.tokens.line() == line ? in.text() : "";
        binValue = name.isEmpty() ? StateValue.INHERIT : binValue;
        return switch (name) {
            case "RenderBin", "StateSortedBin", "" -> SortMode.BY_STATE;
            case "DepthSortedBin", "SORT_BACK_TO_FRONT" -> SortMode.BACK_TO_FRONT;
            case "SORT_FRONT_TO_BACK" -> SortMode.FRONT_TO_BACK;
            case "TraversalOrderBin" -> SortMode.TRAVERSAL_ORDER;
            default -> {
                in.report("binName", "a plain bin stands in for " + name);
                yield SortMode.BY_STATE;
            }
        };
    }
}
