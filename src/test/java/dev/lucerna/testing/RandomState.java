package dev.lucerna.testing;

import dev.lucerna.data.Image;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.FrontFace;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.LineWidth;
import dev.lucerna.state.Material;
import dev.lucerna.state.Mode;
import dev.lucerna.state.Point;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.Program;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.ShadeModel;
import dev.lucerna.state.State;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Stencil;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureCubeMap;
import dev.lucerna.state.Uniform;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector4d;

/** Seeded edits of a state set, over every kind of state that is drawn. */
final class RandomState {
    private static final List<Mode> MODES = List.of(
            Mode.LIGHTING,
            Mode.LIGHT0,
            Mode.LIGHT1,
            Mode.LIGHT2,
            Mode.CULL_FACE,
            Mode.BLEND,
            Mode.FOG,
            Mode.CLIP_PLANE0);

    private final Dice random;
    private final Program shaded = Scenes.program(
            "varying vec3 p; void main() { p = gl_Vertex.xyz; gl_Position = ftransform(); }",
            "varying vec3 p; uniform vec4 tint; void main() { gl_FragColor = vec4(abs(p), 1.0) * tint; }");

    RandomState(Dice random) {
        this.random = random;
    }

    Vector4d color() {
        return new Vector4d(random.nextDouble(), random.nextDouble(), random.nextDouble(), random.nextDouble(0.4, 1));
    }

    void edit(StateSet set) {
        switch (random.nextInt(10)) {
            case 0, 1 -> set.setMode(random.pick(MODES), value());
            case 2, 3 -> set.setAttribute(material(), value());
            case 4, 5 -> set.setAttributeAndModes(attribute(), value());
            case 6 -> set.setTextureAttributeAndModes(random.nextInt(2), textureAttribute(), value());
            case 7 ->
                set.setRenderBin(
                        random.nextInt(3) == 0
                                ? null
                                : new RenderBinDetails(
                                        random.nextInt(-1, 3),
                                        random.pick(List.of(RenderBinDetails.SortMode.values()))));
            case 8 -> editValue(set);
            default -> {
                if (random.nextInt(4) == 0) {
                    set.setAttribute(shaded);
                    set.addUniform(new Uniform("tint", color()));
                } else {
                    set.setState(State.EMPTY);
                }
            }
        }
    }

    private void editValue(StateSet set) {
        if (set.getAttribute(StateAttribute.Type.MATERIAL) instanceof Material material) {
            material.setDiffuse(Face.FRONT_AND_BACK, color());
        }
        if (set.getTextureAttribute(0, StateAttribute.Type.TEXTURE) instanceof Texture2D texture) {
            texture.setImage(Scenes.image(2, random.nextInt(), random.nextInt()));
        }
    }

    private Material material() {
        var material = new Material(color());
        material.setSpecular(Face.FRONT, color());
        material.setShininess(Face.FRONT, random.nextDouble(4, 40));
        material.setColorMode(random.pick(List.of(Material.ColorMode.values())));
        return material;
    }

    private StateAttribute attribute() {
        var twoSided = new LightModel();
        twoSided.setTwoSided(true);
        var fog = new Fog();
        fog.setDensity(0.02);
        fog.setColor(color());
        var stencil = new Stencil();
        stencil.setFunction(Comparison.EQUAL, 0, ~0);
        stencil.setDepthPassOperation(Stencil.Operation.INCR);
        return random.pick(List.of(
                twoSided,
                fog,
                stencil,
                new ShadeModel(ShadeModel.Shading.FLAT),
                new CullFace(Face.FRONT),
                new FrontFace(FrontFace.Winding.CLOCKWISE),
                new BlendFunc(),
                new AlphaFunc(Comparison.GREATER, 0.55),
                new Depth(Comparison.LEQUAL),
                new Depth(Comparison.LESS, 0, 1, false),
                new ColorMask(true, false, true, true),
                new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE),
                new PolygonOffset(1, 1),
                new LineWidth(2),
                new Point(3)));
    }

    private StateAttribute textureAttribute() {
        Texture2D texture = Scenes.texture(2, random.nextInt(), random.nextInt(), random.nextInt(), random.nextInt());
        texture.setMinFilter(Texture.Filter.LINEAR);
        texture.setMagFilter(Texture.Filter.LINEAR);
        return random.pick(List.of(
                texture,
                texture,
                texture,
                cubeMap(),
                new TexEnv(TexEnv.Function.ADD),
                new TexEnvCombine(),
                new TexMat(new Matrix4d().rotationZ(random.nextDouble())),
                new TexGen(TexGen.Mapping.OBJECT_LINEAR),
                new TexGen(TexGen.Mapping.SPHERE_MAP)));
    }

    private TextureCubeMap cubeMap() {
        var cube = new TextureCubeMap();
        cube.setWrap(Texture.Wrap.CLAMP_TO_EDGE);
        // One colour, since rounding decides the face where two meet.
        Image face = Scenes.image(1, random.nextInt());
        for (TextureCubeMap.Side side : TextureCubeMap.Side.values()) {
            cube.setImage(side, face);
        }
        return cube;
    }

    private StateValue value() {
        return random.pick(List.of(
                StateValue.ON,
                StateValue.ON,
                StateValue.ON,
                StateValue.OFF,
                StateValue.INHERIT,
                StateValue.ON.with(StateValue.OVERRIDE),
                StateValue.ON.with(StateValue.PROTECTED)));
    }
}
