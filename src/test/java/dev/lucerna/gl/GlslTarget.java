package dev.lucerna.gl;

import dev.lucerna.state.Shader;
import dev.lucerna.state.ShaderException;

/** Lets the fuzzer reach {@link LegacyGlsl}. */
public final class GlslTarget {
    public static final String SEED = LegacyGlslTest.VERTEX
            + "/* Note */ attribute float a; vec4 b() { return shadow2DProj(c, texture2DLod(d, gl_FragData[0])); }";

    private GlslTarget() {}

    /** Returns whether a source can be rewritten for both stages. */
    public static boolean accepts(String source) {
        try {
            LegacyGlsl.forCore(new Shader(Shader.Stage.VERTEX, source), 0);
            LegacyGlsl.forCore(new Shader(Shader.Stage.FRAGMENT, source), LegacyGlsl.ALL_DUTIES);
            return true;
        } catch (ShaderException refusal) {
            return false;
        }
    }
}
