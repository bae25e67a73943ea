package dev.lucerna.io.osg;

import static dev.lucerna.io.osg.NodeScenes.grid;
import static dev.lucerna.io.osg.NodeScenes.solid;
import static dev.lucerna.testing.Scenes.at;
import static dev.lucerna.testing.Scenes.color;
import static dev.lucerna.testing.Scenes.inBin;
import static dev.lucerna.testing.Scenes.with;

import dev.lucerna.animation.AnimationPath;
import dev.lucerna.animation.AnimationPathCallback;
import dev.lucerna.animation.ControlPoint;
import dev.lucerna.scene.Camera;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.LightSource;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.Comparison;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
import dev.lucerna.state.Face;
import dev.lucerna.state.Fog;
import dev.lucerna.state.FrontFace;
import dev.lucerna.state.Light;
import dev.lucerna.state.LightModel;
import dev.lucerna.state.Material;
import dev.lucerna.state.PolygonMode;
import dev.lucerna.state.PolygonOffset;
import dev.lucerna.state.Program;
import dev.lucerna.state.RenderBinDetails;
import dev.lucerna.state.RenderBinDetails.SortMode;
import dev.lucerna.state.ShadeModel;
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
import dev.lucerna.testing.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/** Scenes that show what state does. */
final class StateScenes {
    private StateScenes() {}

    /** A room seen through its near walls, under a spot and an animated bulb. */
    static Node room() {
        var root = new Group(solid(2));
        for (int side = 0; side < 6; side++) {
            Geometry wall = with(Shapes.grid(6, 6, 30, 30), new CullFace());
            wall.setColor(color(Scenes.WHITE));
            var turn = side < 4
                    ? new Matrix4d().rotationX(side * Math.PI / 2)
                    : new Matrix4d().rotationY((side - 4.5) * Math.PI);
            root.addChild(new MatrixTransform(turn.translate(0, 0, -3), wall));
        }
        LightSource spot = lamp(root, 0, Scenes.RED, new Vector4d(-3, -3, 3, 1));
        spot.getLight().setDirection(new Vector3d(1, 1, -1));
        spot.getLight().setSpotCutoff(30);
        spot.getLight().setSpotExponent(12);
        LightSource bulb = lamp(root, 1, 0x00FFFF, new Vector4d(0, 0, 0, 1));
        bulb.getLight().setLinearAttenuation(0.2);
        var path = new AnimationPath(AnimationPath.LoopMode.SWING);
        path.insert(0, new ControlPoint(new Vector3d(2, -2, -2)));
        path.insert(1, new ControlPoint(new Vector3d(-2, 2, 2)));
        MatrixTransform carrier = at(0, 0, 0, bulb);
        carrier.addUpdateCallback(new AnimationPathCallback(path));
        root.addChild(spot);
        root.addChild(carrier);
        return root;
    }

    static Node materials() {
        var nodes = new ArrayList<Node>();
        for (Material.ColorMode mode : Material.ColorMode.values()) {
            var material = new Material(color(0xC08040));
            material.setSpecular(Face.FRONT_AND_BACK, color(0x808080));
            material.setShininess(Face.FRONT_AND_BACK, 20);
            material.setColorMode(mode);
            nodes.add(with(solid(3), material));
        }
        var twoSided = new LightModel();
        twoSided.setTwoSided(true);
        twoSided.setLocalViewer(true);
        nodes.add(with(solid(1), twoSided, new CullFace(Face.FRONT)));
        nodes.add(with(solid(2), new ShadeModel(ShadeModel.Shading.FLAT)));
        var overriding =
                new Group(with(at(0, 0, 0.6, solid(2)), new Material(color(Scenes.RED))), at(0, 0, -0.6, solid(2)));
        overriding.getOrCreateStateSet().setAttribute(new Material(color(Scenes.GREEN)), StateValue.OVERRIDE);
        overriding
                .getChild(1)
                .getOrCreateStateSet()
                .setAttribute(new Material(color(Scenes.BLUE)), StateValue.PROTECTED);
        nodes.add(overriding);
        nodes.add(Scenes.unlit(solid(4)));
        Group root = grid(nodes.toArray(Node[]::new));
        root.addChild(lamp(root, 3, 0x606090, new Vector4d(-1, 0, 2, 0)));
        return root;
    }

    static Node textures() {
        var nodes = new ArrayList<Node>();
        for (TexEnv.Function function : TexEnv.Function.values()) {
            nodes.add(with(solid(nodes.size()), checker(), new TexEnv(function)));
        }
        for (var mapping : List.of(TexGen.Mapping.OBJECT_LINEAR, TexGen.Mapping.SPHERE_MAP)) {
            nodes.add(with(solid(3), checker(), new TexGen(mapping)));
        }
        nodes.add(with(
                solid(0), checker(), new TexMat(new Matrix4d().rotationZ(0.5).scale(2))));
        var sky = new TextureCubeMap();
        for (TextureCubeMap.Side side : TextureCubeMap.Side.values()) {
            sky.setImage(side, Scenes.image(1, 0x3FA0FF * (side.ordinal() + 1)));
        }
        sky.setWrap(Texture.Wrap.CLAMP_TO_EDGE);
        nodes.add(with(solid(3), sky, new TexGen(TexGen.Mapping.REFLECTION_MAP), new TexEnv(TexEnv.Function.REPLACE)));
        var subtract = new TexEnvCombine();
        subtract.setCombineRgb(TexEnvCombine.Combine.SUBTRACT);
        Geometry layered = with(solid(0), checker());
        layered.setTexCoordArray(1, layered.getTexCoordArray(0));
        layered.getStateSet().setTextureAttributeAndModes(1, Scenes.texture(2, 0xFFFFFF, 0x80FFC0));
        layered.getStateSet().setTextureAttribute(1, subtract);
        nodes.add(layered);
        Program program = Scenes.program(
                "varying vec3 n; void main() { n = gl_NormalMatrix * gl_Normal; gl_Position = ftransform(); }",
                "varying vec3 n; uniform vec4 tint; uniform float osg_SimulationTime;\n"
                        + "void main() { gl_FragColor = vec4(abs(n) * osg_SimulationTime, 1.0) * tint; }");
        nodes.add(with(solid(2), program));
        nodes.get(nodes.size() - 1).getStateSet().addUniform(new Uniform("tint", color(0x804060)));
        return grid(nodes.toArray(Node[]::new));
    }

    static Node fragments() {
        var fog = new Fog();
        fog.setDensity(0.05);
        fog.setColor(color(Scenes.WHITE));
        var mark = new Stencil();
        mark.setFunction(Comparison.ALWAYS, 1, ~0);
        mark.setDepthPassOperation(Stencil.Operation.REPLACE);
        var inside = new Stencil();
        inside.setFunction(Comparison.EQUAL, 1, ~0);
        // The main camera does not clear the stencil, so a camera of the scene does.
        var masked = new Camera();
        masked.setRenderOrder(Camera.RenderOrder.POST_RENDER);
        masked.setClearMask(Set.of(Camera.Buffer.DEPTH, Camera.Buffer.STENCIL));
        masked.addChild(with(
                solid(2), mark, new ColorMask(false, false, false, false), new Depth(Comparison.ALWAYS, 0, 1, false)));
        masked.addChild(inBin(with(solid(3), inside), new RenderBinDetails(1, SortMode.BY_STATE)));
        return grid(
                masked,
                with(solid(0), fog),
                with(solid(3), new ColorMask(false, true, true, true)),
                with(Scenes.unlit(solid(0)), new PolygonMode(Face.FRONT_AND_BACK, PolygonMode.Style.LINE)),
                new Group(solid(0), with(solid(4), new PolygonOffset(-1, -1))),
                new Group(solid(1), with(solid(2), new Depth(Comparison.ALWAYS))),
                with(solid(0), new FrontFace(FrontFace.Winding.CLOCKWISE), new CullFace()),
                with(solid(3), new BlendFunc(BlendFunc.Factor.ONE, BlendFunc.Factor.ONE)),
                new Group(
                        with(pane(0, 0), new AlphaFunc(Comparison.GREATER, 0.9)),
                        with(pane(1, 1), new AlphaFunc(Comparison.LESS, 0.9))));
    }

    /** Overlapping panes, whose colours tell in which order they were drawn. */
    static Node bins() {
        var nodes = new ArrayList<Node>();
        for (SortMode mode : SortMode.values()) {
            Group panes = inBin(panes(), new RenderBinDetails(4 + mode.ordinal(), mode));
            panes.getChild(2).setStateSet(panes.getChild(0).getOrCreateStateSet());
            nodes.add(panes);
        }
        nodes.add(numbered(3, -1, 1));
        nodes.add(inBin(numbered(100, 2, -5), new RenderBinDetails(1, SortMode.BY_STATE)));
        Group nesting = numbered(20, 20, 12);
        nesting.setChild(0, inBin(new Group(nesting.getChild(0)), new RenderBinDetails(11, SortMode.BY_STATE)));
        nodes.add(nesting);
        var override =
                new RenderBinDetails(30, SortMode.TRAVERSAL_ORDER, true, StateValue.ON.with(StateValue.OVERRIDE));
        nodes.add(inBin(numbered(3, 2, 1), override));
        nodes.add(inBin(panes(), RenderBinDetails.TRANSPARENT));
        return grid(nodes.toArray(Node[]::new));
    }

    private static Group numbered(int... numbers) {
        Group panes = panes();
        for (int i = 0; i < numbers.length; i++) {
            inBin(panes.getChild(i), new RenderBinDetails(numbers[i], SortMode.BY_STATE));
        }
        return panes;
    }

    private static Group panes() {
        Group panes = Scenes.unlit(pane(0, 0), pane(1, -0.3), pane(2, 0.3));
        return with(panes, new BlendFunc(), new Depth(Comparison.ALWAYS));
    }

    private static Node pane(int index, double depth) {
        Geometry pane = Scenes.square(1.5);
        pane.setColor(color(0xFF << 8 * index, 0.8));
        return new MatrixTransform(
                new Matrix4d().translation(0.3 * index - 0.3, depth, 0).rotateX(Math.PI / 2), pane);
    }

    private static Texture2D checker() {
        Texture2D texture = Scenes.texture(2, 0xFFFFFF, 0x304080, 0x208020, 0xFFC0C0);
        texture.setMinFilter(Texture.Filter.LINEAR_MIPMAP_LINEAR);
        texture.setMagFilter(Texture.Filter.LINEAR);
        return texture;
    }

    private static LightSource lamp(Group root, int number, int rgb, Vector4dc position) {
        var light = new Light(number);
        light.setDiffuse(color(rgb));
        light.setSpecular(color(rgb));
        light.setPosition(position);
        var source = new LightSource(light);
        source.setStateSetModes(root.getOrCreateStateSet(), StateValue.ON);
        return source;
    }
}
