package dev.lucerna.gl;

import static org.lwjgl.opengl.GL21.GL_TEXTURE_CUBE_MAP;

import dev.lucerna.draw.Mesh;
import dev.lucerna.light.LightClusters;
import dev.lucerna.light.Lighting;
import dev.lucerna.light.Shadows;
import dev.lucerna.scene.VertexAttribute;
import dev.lucerna.state.Fog;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that makes one generated program differ from another. The shaders' logic is in GLSL files; a key becomes the
 * constants that are defined in front of them. One key is filled again for each lookup, and copied only to be stored.
 */
public final class ShaderKey {
    private static final List<Option> OPTIONS = List.of(Option.values());
    private static final List<TextureMode> GENERATOR_MODES = List.of(
            TextureMode.TEXTURE_GEN_S, TextureMode.TEXTURE_GEN_T, TextureMode.TEXTURE_GEN_R, TextureMode.TEXTURE_GEN_Q);
    private static final List<String> SAMPLER_TYPES =
            List.of("", "sampler2D", "sampler2DShadow", "samplerCube", "sampler2DArray");

    /** The words of each texture unit. One whose sampler type is 0 is off. */
    private static final int SAMPLER_TYPE = 0;

    private static final int GENERATED = 1;
    private static final int MAPPING = 2;
    private static final int CLAMPED = 3;
    private static final int RGB_COMBINER = 4;
    private static final int ALPHA_COMBINER = 5;
    private static final int UNIT_WORDS = 6;

    private final int[] words = new int[OPTIONS.size() + UNIT_WORDS * State.TEXTURE_UNITS];

    /** The constants of the GLSL files, by the same names. */
    public enum Option {
        COMPATIBILITY,
        INSTANCED,
        INSTANCE_MATERIAL,

        /** Whether that serves for the back too. */
        INSTANCE_BACK,
        INSTANCE_LIGHTS,
        INSTANCE_SKIN,

        /** Whether the first unit has a stack. A compatibility context then gets a fragment shader too. */
        LAYERED,
        POINTS,
        SMOOTH_POINTS,

        /** Whether a point's size is rounded, as OpenGL's fixed pipeline does without antialiasing. */
        WHOLE_POINTS,
        /** Whether a point shrinks with its depth, as in Mesa's fixed pipeline, and not with its distance. */
        POINTS_BY_DEPTH,
        LIGHTING,

        /** Three bits for each number: whether it is read, and its kind. */
        LIGHT_KINDS,
        PER_PIXEL,

        /** One more than the place in {@link Lighting.Assignment}, or 0 where there are no dynamic lights. */
        ASSIGNMENT,

        /** Whether some dynamic lights do not shine. */
        MASKED,
        SHADOWS,

        /** 1 to draw into a shadow map, and 2 if the surface is blended too. */
        CASTING,
        COLOR_MATERIAL,
        LOCAL_VIEWER,
        TWO_SIDED,
        SEPARATE_SPECULAR,
        FLAT,
        FOG,
        RADIAL_FOG,
        ALPHA_FAILS,
        CLIP_PLANES,
        OUTLINES,

        /** The place in the outlines' list of shapes. */
        LINE_SHAPE,
        FRONT_STYLE,
        BACK_STYLE,
        TEXTURE_UNITS
    }

    public int get(Option option) {
        return words[option.ordinal()];
    }

    public void set(Option option, int value) {
        words[option.ordinal()] = value;
    }

    public void set(Option option, boolean value) {
        set(option, value ? 1 : 0);
    }

    /** Starts afresh with what the vertex stage needs of a pipeline's current state. */
    public void describeVertices(GlPipeline pipeline) {
        describeClipping(pipeline);
        State state = pipeline.state();
        if (state.isOn(Mode.LIGHTING)) {
            describeLighting(pipeline);
        }
        if (state.isOn(Mode.FOG)) {
            Fog fog = (Fog) pipeline.applied(StateAttribute.Type.FOG);
            set(Option.FOG, fog.getMode().ordinal() + 1);
            set(Option.RADIAL_FOG, fog.isRadial());
        }
        for (int unit = 0; unit < state.textureUnitCount(); unit++) {
            GlTexture texture = pipeline.units.enabledTexture(unit, state);
            if (texture != null) {
                set(Option.TEXTURE_UNITS, unit + 1);
                words[at(unit, SAMPLER_TYPE)] = texture.target == GL_TEXTURE_CUBE_MAP ? 3 : 1;
                describeGenerator(unit, state);
            }
        }
    }

    /** Adds what the fragment stage needs. */
    public void describeFragments(GlPipeline pipeline) {
        State state = pipeline.state();
        ShadeModel model = (ShadeModel) pipeline.applied(StateAttribute.Type.SHADE_MODEL);
        set(Option.FLAT, model.getShading() == ShadeModel.Shading.FLAT);
        set(Option.ALPHA_FAILS, AlphaTests.failingOutcomes(state));
        describeTexturing(pipeline);
    }

    /** Adds the part of that which a fragment shader has to do in any context. */
    public void describeTexturing(GlPipeline pipeline) {
        State state = pipeline.state();
        for (int unit = 0; unit < get(Option.TEXTURE_UNITS); unit++) {
            GlTexture object = pipeline.units.enabledTexture(unit, state);
            if (object != null
                    && state.getTextureAttribute(unit, StateAttribute.Type.TEXTURE) instanceof Texture texture) {
                StateAttribute environment = state.getTextureAttribute(unit, StateAttribute.Type.TEX_ENV);
                words[at(unit, RGB_COMBINER)] = Combiners.rgb(environment, object.channels());
                words[at(unit, ALPHA_COMBINER)] = Combiners.alpha(environment, object.channels());
                words[at(unit, CLAMPED)] = clamped(texture, pipeline.driver);
                if (unit == 0 && pipeline.isLayered()) {
                    set(Option.LAYERED, true);
                    words[at(unit, SAMPLER_TYPE)] = 4;
                }
                if (object.isDepth() && texture.isShadowComparison() && texture instanceof Texture2D) {
                    words[at(unit, SAMPLER_TYPE)] = 2;
                }
            }
        }
    }

    /** Starts afresh with what casting a shadow needs of a pipeline's current state: at most its alpha. */
    public void describeCaster(GlPipeline pipeline) {
        boolean blended = pipeline.state().isOn(Mode.BLEND);
        if (blended || pipeline.state().isOn(Mode.ALPHA_TEST)) {
            describeVertices(pipeline);
            describeFragments(pipeline);
            set(Option.LIGHT_KINDS, 0);
        } else {
            describeClipping(pipeline);
        }
        set(Option.CASTING, blended ? 2 : 1);
    }

    public void describeInstancing(Mesh.Instancing instancing, GlPipeline pipeline) {
        set(Option.INSTANCED, instancing != Mesh.Instancing.NONE);
        set(Option.INSTANCE_MATERIAL, instancing.material());
        set(Option.INSTANCE_BACK, !pipeline.readsMaterial(instancing));
        set(Option.INSTANCE_LIGHTS, instancing.lights());
        set(Option.INSTANCE_SKIN, instancing.skin());
    }

    ShaderKey copy() {
        var copy = new ShaderKey();
        System.arraycopy(words, 0, copy.words, 0, words.length);
        return copy;
    }

    /** Returns the lines that go in front of each stage's source. */
    String preamble() {
        var text =
                new StringBuilder(get(Option.COMPATIBILITY) == 0 ? "#version 330 core" : "#version 330 compatibility");
        for (Option option : OPTIONS) {
            text.append("\n#define ").append(option).append(' ').append(get(option));
        }
        text.append("\n#define MOST_SHADOW_MAPS " + Shadows.MOST_MAPS);
        text.append("\n#define TILES " + LightClusters.TILES + "\n#define SLICES " + LightClusters.SLICES);
        text.append("\n#define FOR_EACH_LIGHT(DO)");
        for (int number = 0; number < Mode.LIGHTS; number++) {
            int bits = get(Option.LIGHT_KINDS) >>> (3 * number);
            if ((bits & 4) != 0) {
                appendCall(text, number, bits & 3);
            }
        }
        text.append("\n#define FOR_EACH_CLIP_PLANE(DO)");
        for (int number = 0; number < get(Option.CLIP_PLANES); number++) {
            appendCall(text, number);
        }
        var textures = new StringBuilder("\n#define FOR_EACH_TEXTURE(DO)");
        text.append("\n#define FOR_EACH_COORDINATE_SET(DO)");
        for (int unit = 0; unit < get(Option.TEXTURE_UNITS); unit++) {
            int[] own = Arrays.copyOfRange(words, at(unit, 0), at(unit + 1, 0));
            if (own[SAMPLER_TYPE] != 0) {
                int location = GeneratedProgram.locationOf(VertexAttribute.texCoord(unit));
                appendCall(text, unit, own[GENERATED], own[MAPPING], location);
                String type = SAMPLER_TYPES.get(own[SAMPLER_TYPE]);
                appendCall(textures, unit, type, own[CLAMPED], own[RGB_COMBINER], own[ALPHA_COMBINER]);
            }
        }
        return text.append(textures).append('\n').toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ShaderKey key && Arrays.equals(words, key.words);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = at(get(Option.TEXTURE_UNITS), 0) - 1; i >= 0; i--) {
            hash = 31 * hash + words[i];
        }
        return hash;
    }

    /** Starts afresh with the clip planes. */
    private void describeClipping(GlPipeline pipeline) {
        Arrays.fill(words, 0);
        set(Option.POINTS_BY_DEPTH, pipeline.driver.mesa());
        int cutting = pipeline.clipPlanes.cutting(pipeline.state());
        set(Option.CLIP_PLANES, Integer.SIZE - Integer.numberOfLeadingZeros(cutting));
    }

    private void describeLighting(GlPipeline pipeline) {
        LightModel model = (LightModel) pipeline.applied(StateAttribute.Type.LIGHT_MODEL);
        Material material = (Material) pipeline.applied(StateAttribute.Type.MATERIAL);
        set(Option.LIGHTING, true);
        set(Option.LOCAL_VIEWER, model.isLocalViewer());
        set(Option.TWO_SIDED, model.isTwoSided());
        set(Option.SEPARATE_SPECULAR, model.isSeparateSpecular());
        set(
                Option.COLOR_MATERIAL,
                switch (material.getColorMode()) {
                    case OFF -> 0;
                    case AMBIENT -> 0b0001;
                    case DIFFUSE -> 0b0010;
                    case SPECULAR -> 0b0100;
                    case EMISSION -> 0b1000;
                    case AMBIENT_AND_DIFFUSE -> 0b0011;
                });
        int kinds = 0;
        for (int rest = pipeline.lights.read(pipeline.state()); rest != 0; rest &= rest - 1) {
            int number = Integer.numberOfTrailingZeros(rest);
            kinds |= (4 | pipeline.lights.kind(number)) << (3 * number);
        }
        set(Option.LIGHT_KINDS, kinds);
    }

    private void describeGenerator(int unit, State state) {
        for (int coordinate = 0; coordinate < GENERATOR_MODES.size(); coordinate++) {
            words[at(unit, GENERATED)] |= state.isOn(unit, GENERATOR_MODES.get(coordinate)) ? 1 << coordinate : 0;
        }
        if (state.getTextureAttribute(unit, StateAttribute.Type.TEX_GEN) instanceof TexGen generator) {
            words[at(unit, MAPPING)] = generator.getMode().ordinal();
        }
    }

    /**
     * Returns the bits by which {@code fragment.glsl} makes up for a core context's lack of GL_CLAMP. llvmpipe crashes
     * on a gradient for an anisotropic texture.
     */
    private static int clamped(Texture texture, Driver driver) {
        int bits = (texture.getWrapS() == Texture.Wrap.CLAMP ? 1 : 0)
                | (texture.getWrapT() == Texture.Wrap.CLAMP ? 2 : 0)
                | (driver.llvmpipe() && texture.getMaxAnisotropy() > 1 ? 4 : 0);
        return driver.core() ? bits : 0;
    }

    private static int at(int unit, int word) {
        return OPTIONS.size() + UNIT_WORDS * unit + word;
    }

    private static void appendCall(StringBuilder text, Object... arguments) {
        text.append(" DO(")
                .append(String.join(
                        ", ", Stream.of(arguments).map(String::valueOf).toList()))
                .append(')');
    }
}
