package dev.lucerna.gl;

import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexEnvCombine.Combine;
import dev.lucerna.state.TexEnvCombine.Operand;
import dev.lucerna.state.TexEnvCombine.Source;
import org.jspecify.annotations.Nullable;

/** Turns any texture environment into the two combiner codes that {@code fragment.glsl} reads. */
final class Combiners {
    private static final int TEXTURE = argument(Source.TEXTURE, Operand.SRC_COLOR);
    private static final int TEXTURE_ALPHA = argument(Source.TEXTURE, Operand.SRC_ALPHA);
    private static final int PREVIOUS = argument(Source.PREVIOUS, Operand.SRC_COLOR);
    private static final int CONSTANT = argument(Source.CONSTANT, Operand.SRC_COLOR);
    private static final int UNCHANGED = code(Combine.REPLACE, PREVIOUS, 0, 0);

    private Combiners() {}

    static int rgb(@Nullable StateAttribute environment, Channels channels) {
        if (environment instanceof TexEnvCombine given) {
            return code(
                    given.getCombineRgb(),
                    argument(given.getSourceRgb(0), given.getOperandRgb(0)),
                    argument(given.getSourceRgb(1), given.getOperandRgb(1)),
                    argument(given.getSourceRgb(2), given.getOperandRgb(2)));
        }
        TexEnv.Function function = functionOf(environment);
        if (channels == Channels.ALPHA || (function == TexEnv.Function.DECAL && channels.isGrey())) {
            return UNCHANGED;
        }
        return plain(function == TexEnv.Function.DECAL && !channels.hasAlpha() ? TexEnv.Function.REPLACE : function);
    }

    static int alpha(@Nullable StateAttribute environment, Channels channels) {
        if (environment instanceof TexEnvCombine given) {
            return code(
                    given.getCombineAlpha(),
                    argument(given.getSourceAlpha(0), given.getOperandAlpha(0)),
                    argument(given.getSourceAlpha(1), given.getOperandAlpha(1)),
                    argument(given.getSourceAlpha(2), given.getOperandAlpha(2)));
        }
        TexEnv.Function function = functionOf(environment);
        if (!channels.hasAlpha() || function == TexEnv.Function.DECAL) {
            return UNCHANGED;
        }
        boolean likeColor = function == TexEnv.Function.REPLACE || channels == Channels.INTENSITY;
        return plain(likeColor ? function : TexEnv.Function.MODULATE);
    }

    private static TexEnv.Function functionOf(@Nullable StateAttribute environment) {
        return environment instanceof TexEnv given ? given.getMode() : TexEnv.Function.MODULATE;
    }

    private static int plain(TexEnv.Function function) {
        return switch (function) {
            case REPLACE -> code(Combine.REPLACE, TEXTURE, 0, 0);
            case MODULATE -> code(Combine.MODULATE, TEXTURE, PREVIOUS, 0);
            case ADD -> code(Combine.ADD, TEXTURE, PREVIOUS, 0);
            case DECAL -> code(Combine.INTERPOLATE, TEXTURE, PREVIOUS, TEXTURE_ALPHA);
            case BLEND -> code(Combine.INTERPOLATE, CONSTANT, PREVIOUS, TEXTURE);
        };
    }

    private static int code(Combine function, int first, int second, int third) {
        return function.ordinal() | first << 3 | second << 9 | third << 15;
    }

    private static int argument(Source source, Operand operand) {
        return source.ordinal() | operand.ordinal() << 4;
    }
}
