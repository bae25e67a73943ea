package dev.lucerna.testing;

import dev.lucerna.data.Image;
import dev.lucerna.data.PrimitiveMode;
import dev.lucerna.data.Vec2Array;
import dev.lucerna.data.Vec3Array;
import dev.lucerna.scene.Geode;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.scene.Node;
import dev.lucerna.shape.Shapes;
import dev.lucerna.state.AlphaFunc;
import dev.lucerna.state.BlendFunc;
import dev.lucerna.state.ColorMask;
import dev.lucerna.state.CullFace;
import dev.lucerna.state.Depth;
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
import dev.lucerna.state.Shader;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateValue;
import dev.lucerna.state.Stencil;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexEnvCombine;
import dev.lucerna.state.TexGen;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import dev.lucerna.state.TextureCubeMap;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Small pieces for tests to build scenes from. */
public final class Scenes {
    public static final int RED = 0xFF0000;
    public static final int GREEN = 0x00FF00;
    public static final int BLUE = 0x0000FF;
    public static final int WHITE = 0xFFFFFF;

    private Scenes() {}

    public static Vector4d color(int rgb) {
        return color(rgb, 1);
    }

    public static Vector4d color(int rgb, double alpha) {
        return new Vector4d((rgb >> 16 & 0xFF) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0, alpha);
    }

    /** A square about the origin that faces +Z, with texture coordinates and nothing else. */
    public static Geometry square(double side) {
        float half = (float) side / 2;
        var square = new Geometry(
                PrimitiveMode.QUADS, new Vec3Array(-half, -half, 0, half, -half, 0, half, half, 0, -half, half, 0));
        square.setTexCoordArray(0, new Vec2Array(0, 0, 1, 0, 1, 1, 0, 1));
        return square;
    }

    public static Geometry square(double side, int rgb) {
        Geometry square = square(side);
        square.setColor(color(rgb));
        return square;
    }

    public static MatrixTransform at(double x, double y, double z, Node... children) {
        return new MatrixTransform(new Matrix4d().translation(x, y, z), children);
    }

    public static Group unlit(Node... children) {
        var group = new Group(children);
        group.getOrCreateStateSet().setMode(Mode.LIGHTING, StateValue.OFF);
        return group;
    }

    /** Gives a node attributes and turns their modes on; those of textures go on unit 0. */
    public static <T extends Node> T with(T node, StateAttribute... attributes) {
        for (StateAttribute attribute : attributes) {
            if (attribute.getType().isPerUnit()) {
                node.getOrCreateStateSet().setTextureAttributeAndModes(0, attribute);
            } else {
                node.getOrCreateStateSet().setAttributeAndModes(attribute);
            }
        }
        return node;
    }

    public static <T extends Node> T inBin(T node, RenderBinDetails bin) {
        node.getOrCreateStateSet().setRenderBin(bin);
        return node;
    }

    /** An opaque image whose pixels are given as 0xRRGGBB, row by row from the top. */
    public static Image image(int width, int... pixels) {
        var picture = new BufferedImage(width, pixels.length / width, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, pixels.length / width, pixels, 0, width);
        return Image.of(picture);
    }

    /** An unfiltered texture of such an image. */
    public static Texture2D texture(int width, int... pixels) {
        var texture = new Texture2D(image(width, pixels));
        texture.setMinFilter(Texture.Filter.NEAREST);
        texture.setMagFilter(Texture.Filter.NEAREST);
        texture.setWrapS(Texture.Wrap.REPEAT);
        texture.setWrapT(Texture.Wrap.REPEAT);
        return texture;
    }

    /** Returns a texture of each colour. Their sizes differ, so no two can share a call. */
    public static List<Texture2D> unlikeTextures(int... colors) {
        return IntStream.range(0, colors.length)
                .mapToObj(i -> texture(
                        1 << i,
                        IntStream.generate(() -> colors[i]).limit(1L << i).toArray()))
                .toList();
    }

    public static Program program(String vertexSource, String fragmentSource) {
        return new Program(
                new Shader(Shader.Stage.VERTEX, vertexSource), new Shader(Shader.Stage.FRAGMENT, fragmentSource));
    }

    /** Short lines in the plane of {@link Rig#above}, each with a colour and a state set of its own. */
    public static Group roads(int count, List<LineWidth> widths) {
        var dice = new Dice(1);
        Group roads = unlit();
        for (int i = 0; i < count; i++) {
            var ends = dice.nextBoolean() ? new Vec3Array(0, 0, 0, 0.5f, 0, 0) : new Vec3Array(0, 0, 0, 0, 0.5f, 0);
            var road = new Geometry(PrimitiveMode.LINES, ends);
            road.setColor(color(dice.nextInt() | 0x80));
            Vector3d place = dice.vector(72).round().add(0.2, 0.2, 0).div(16);
            roads.addChild(with(at(place.x, place.y, 0, road), dice.pick(widths)));
        }
        return roads;
    }

    /** A square field of boxes, two units apart about the origin, in four materials. */
    public static Group field(int side) {
        var stock = new ArrayList<Node>();
        for (int rgb : new int[] {RED, GREEN, BLUE, WHITE}) {
            stock.add(with(new Geode(Shapes.box(1)), new Material(color(rgb))));
        }
        var field = new Group();
        for (int i = 0; i < side * side; i++) {
            field.addChild(at(2 * (i % side) - side + 1, 2 * (i / side) - side + 1, 0, stock.get(i % stock.size())));
        }
        return field;
    }

    /** A new attribute of each class but Program, with its defaults. */
    public static List<StateAttribute> everyAttribute() {
        return List.of(
                new AlphaFunc(),
                new BlendFunc(),
                new ColorMask(),
                new CullFace(),
                new Depth(),
                new Fog(),
                new FrontFace(),
                new LightModel(),
                new LineWidth(),
                new Material(),
                new Point(),
                new PolygonMode(),
                new PolygonOffset(),
                new ShadeModel(),
                new Stencil(),
                new TexEnv(),
                new TexEnvCombine(),
                new TexGen(),
                new TexMat(),
                new Texture2D(),
                new TextureCubeMap());
    }
}
