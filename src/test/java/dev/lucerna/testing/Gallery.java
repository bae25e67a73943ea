package dev.lucerna.testing;

import dev.lucerna.data.Copier;
import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.scene.Geometry;
import dev.lucerna.scene.Group;
import dev.lucerna.scene.MatrixTransform;
import dev.lucerna.state.Skins;
import dev.lucerna.state.StateAttribute;
import dev.lucerna.state.StateSet;
import dev.lucerna.state.TexEnv;
import dev.lucerna.state.TexMat;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/** Squares for {@link Rig#above} with images and texture matrices of their own, and seeded edits of those. */
public final class Gallery {
    private static final int SIDE = 16;
    private static final double SPACING = 10.0 / SIDE;

    private final Dice dice;
    private final RandomState states;
    private final Group root = new Group();
    private final List<Style> styles;

    /** What the textures that can be in one stack have in common. */
    private record Style(ImageLayout layout, Texture2D settings) {}

    public Gallery(long seed) {
        dice = new Dice(seed);
        states = new RandomState(dice);
        styles = Stream.generate(this::style).limit(3).toList();
        boolean matrices = dice.nextBoolean();
        for (int i = 0; i < SIDE * SIDE; i++) {
            Geometry square = Scenes.square(0.8 * SPACING, dice.nextInt() | 0x808080);
            square.setTexCoordArray(1, square.getTexCoordArray(0));
            double x = (i % SIDE + 0.5) * SPACING - 5;
            MatrixTransform part = Scenes.at(x, (i / SIDE + 0.5) * SPACING - 5, dice.nextDouble(), square);
            root.addChild(matrices ? Scenes.with(part, texture(), matrix()) : Scenes.with(part, texture()));
        }
    }

    public Group root() {
        return root;
    }

    public void edit() {
        var part = (MatrixTransform) root.getChild(dice.nextInt(4) == 0 ? 0 : dice.nextInt(SIDE * SIDE));
        StateSet own = part.getOrCreateStateSet();
        Texture2D texture = Skins.texture(own.getState()) instanceof Texture2D flat ? flat : texture();
        switch (dice.nextInt(14)) {
            case 0 -> texture.getImages().forEach(image -> image.setImage(image.getLayout(), noise(image.getLayout())));
            case 1 -> texture.getImages().forEach(this::reshape);
            case 2 -> texture.setImage(dice.nextInt(4) == 0 ? null : anotherPartsImage());
            case 3 -> sample(texture);
            case 4 -> texture.setInternalFormat(dice.pick(List.of(InternalFormat.RGB, InternalFormat.LUMINANCE)));
            case 5 -> Scenes.with(part, dice.nextBoolean() ? texture() : matrix());
            case 6 -> {
                if (own.getTextureAttribute(0, StateAttribute.Type.TEX_MAT) instanceof TexMat known) {
                    known.setMatrix(new Matrix4d(matrix().getMatrix()).m03(dice.nextBoolean() ? 0 : 0.5));
                }
            }
            case 7 -> part.setMatrix(new Matrix4d(part.getMatrix()).translate(0, 0, 0.01));
            case 8 -> Scenes.with(root, new TexEnv(dice.pick(List.of(TexEnv.Function.values()))));
            case 9 -> states.edit(own);
            case 10 -> texture.setMaxAnisotropy(4);
            default -> states.edit(root.getOrCreateStateSet());
        }
    }

    private Style style() {
        PixelFormat format = dice.pick(List.of(
                PixelFormat.RGB,
                PixelFormat.RGBA,
                PixelFormat.BGR,
                PixelFormat.BGRA,
                PixelFormat.RGB_DXT1,
                PixelFormat.RGBA_DXT5));
        List<Integer> sides = format.isCompressed() ? List.of(4, 8, 16) : List.of(1, 3, 4, 7, 16);
        int width = dice.pick(sides);
        int height = dice.pick(sides);
        int levels = dice.nextBoolean() ? 1 : 1 + dice.nextInt(ImageLayout.mostLevels(width, height));
        var settings = new Texture2D();
        sample(settings);
        return new Style(new ImageLayout(width, height, format, DataType.UNSIGNED_BYTE, 4, levels), settings);
    }

    private void sample(Texture2D texture) {
        texture.setWrapS(dice.pick(List.of(Texture.Wrap.values())));
        texture.setWrapT(dice.pick(List.of(Texture.Wrap.values())));
        texture.setMinFilter(dice.pick(List.of(Texture.Filter.LINEAR, Texture.Filter.LINEAR_MIPMAP_LINEAR)));
        texture.setBorderColor(states.color());
        texture.setResizeNonPowerOfTwoHint(dice.nextBoolean());
        texture.setLodBias(dice.nextInt(3));
    }

    private Texture2D texture() {
        Style style = dice.pick(styles);
        Texture2D texture = Copier.shallow().copy(style.settings);
        texture.setImage(new Image(style.layout, noise(style.layout)));
        return texture;
    }

    private TexMat matrix() {
        return new TexMat(new Matrix4d().translation(dice.vector(0.5)).rotateZ(dice.nextDouble()));
    }

    private void reshape(Image image) {
        ImageLayout layout = dice.pick(styles).layout;
        image.setImage(layout, noise(layout));
    }

    private Image anotherPartsImage() {
        StateSet other = root.getChild(dice.nextInt(SIDE * SIDE)).getOrCreateStateSet();
        return Skins.texture(other.getState()) instanceof Texture2D flat ? flat.getImage() : null;
    }

    private ByteBuffer noise(ImageLayout layout) {
        var bytes = new byte[layout.totalBytes()];
        dice.nextBytes(bytes);
        return ByteBuffer.wrap(bytes);
    }
}
