package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL11.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11.glBindTexture;
import static org.lwjgl.opengl.GL11.glDeleteTextures;
import static org.lwjgl.opengl.GL11.glFinish;
import static org.lwjgl.opengl.GL11.glGenTextures;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL42C.glTexStorage3D;
import static org.lwjgl.opengl.GL43C.glCopyImageSubData;

import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.draw.Layer;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An array texture whose layers are images of one size and format. It doubles as it fills, and shrinks as it empties.
 * What changes it leaves other textures bound on the active unit.
 */
final class TextureStack implements Layer.Stack {
    /** OpenGL 4.3 promises this many. */
    private static final int MOST_LAYERS = 2048;

    /** Growing to more would be a stall. */
    private static final int MOST_TEXELS = 4 << 20;

    /** Fewer images of a shape save few calls. They are only counted, and OpenGL holds nothing for them here. */
    private static final int FEWEST_LAYERS = 4;

    final Shape shape;

    private final Driver driver;
    private final TexelStorage storage;
    private final int mostLayers;
    private final int fewestImages;
    private final BitSet taken = new BitSet();
    private final Set<StackedImage> images = new LinkedHashSet<>();
    private int name;
    private int capacity;
    private TextureParameters parameters;

    /**
     * Each image passes through this texture, which resamples it and makes its mipmaps. For an array, OpenGL would make
     * those of all layers.
     */
    private @Nullable Staging staging;

    private record Staging(Texture2D texture, GlTexture object) {}

    /** How a layer is stored. */
    record Shape(int width, int height, int levels, InternalFormat format) {
        static Shape of(Image image, StackedImage.Storing storing, Driver driver) {
            ImageLayout layout = Resampler.fit(image.getLayout(), storing.powerOfTwo(), driver.longestSide());
            boolean generated = layout.levels() == 1 && storing.mipmapped();
            int levels = generated ? ImageLayout.mostLevels(layout.width(), layout.height()) : layout.levels();
            return new Shape(layout.width(), layout.height(), levels, storing.format());
        }
    }

    /** Makes the first stack of its shape, or one that follows a full one. */
    TextureStack(Shape shape, boolean first, Driver driver) {
        this.shape = shape;
        this.driver = driver;
        storage = new TexelStorage(PixelFormat.RGBA, DataType.UNSIGNED_BYTE, shape.format, driver.core());
        parameters = new TextureParameters(GL_TEXTURE_2D_ARRAY, driver);
        mostLayers = Math.min(MOST_LAYERS, MOST_TEXELS / (shape.width * shape.height));
        fewestImages = first ? FEWEST_LAYERS : 1;
    }

    boolean hasRoom() {
        return images.size() < mostLayers;
    }

    boolean isEmpty() {
        return images.isEmpty();
    }

    boolean isWorthFilling() {
        return isFilled() || images.size() >= fewestImages;
    }

    boolean isFilled() {
        return staging != null;
    }

    /** Returns whether less than a quarter of its storage is in use. */
    boolean isSparse() {
        return 4 * images.size() < capacity;
    }

    /** Returns a flat texture object that is stored like each layer, once one has been filled. */
    GlTexture example() {
        return requireNonNull(staging).object;
    }

    /** Binds it on the active unit, to be sampled as a texture says. */
    void bind(Texture settings, Floats floats) {
        glBindTexture(GL_TEXTURE_2D_ARRAY, name);
        parameters.apply(settings, storage, floats);
    }

    void add(StackedImage image) {
        image.stack = this;
        image.index = taken.nextClearBit(0);
        taken.set(image.index);
        images.add(image);
    }

    void remove(StackedImage image) {
        image.stack = null;
        taken.clear(image.index);
        images.remove(image);
    }

    void fill(StackedImage layer, Image image, Floats floats) {
        if (staging == null) {
            var texture = new Texture2D();
            // Copies between textures need formats with a size.
            texture.setInternalFormat(shape.format);
            staging = new Staging(texture, new GlTexture(texture, driver));
        }
        if (layer.index >= capacity) {
            grow();
        }
        staging.texture.setMinFilter(
                layer.storing.mipmapped() ? Texture.Filter.LINEAR_MIPMAP_LINEAR : Texture.Filter.LINEAR);
        staging.texture.setResizeNonPowerOfTwoHint(layer.storing.powerOfTwo());
        staging.texture.setImage(image);
        try {
            staging.object.bind(staging.texture, floats);
        } finally {
            staging.texture.setImage(null);
        }
        if (driver.llvmpipe() && image.getLayout().levels() < shape.levels) {
            // It draws mipmaps on other threads, and its copies do not wait for those.
            glFinish();
        }
        copy(staging.object.name, GL_TEXTURE_2D, 0, layer.index, 1);
        layer.sent = true;
    }

    /** Moves its images to the first layers of less storage. Calls that wait would have the wrong indices. */
    void shrink() {
        int former = allocate(images.size());
        taken.clear();
        taken.set(0, images.size());
        int next = 0;
        for (StackedImage image : images) {
            if (image.sent) {
                copy(former, GL_TEXTURE_2D_ARRAY, image.index, next, 1);
            }
            image.index = next++;
        }
        glDeleteTextures(former);
    }

    void close() {
        if (staging != null) {
            staging.object.close();
            glDeleteTextures(name);
        }
    }

    private void grow() {
        int layers = capacity;
        int former = allocate(taken.length());
        if (layers > 0) {
            copy(former, GL_TEXTURE_2D_ARRAY, 0, 0, layers);
            glDeleteTextures(former);
        }
    }

    /** Becomes a new object with room for at least some layers, and returns the name of the former, or 0. */
    private int allocate(int layers) {
        int former = name;
        name = glGenTextures();
        capacity = Math.min(Math.max(FEWEST_LAYERS, 2 * Integer.highestOneBit(layers - 1)), mostLayers);
        parameters = new TextureParameters(GL_TEXTURE_2D_ARRAY, driver);
        glBindTexture(GL_TEXTURE_2D_ARRAY, name);
        glTexStorage3D(GL_TEXTURE_2D_ARRAY, shape.levels, shape.format.glValue(), shape.width, shape.height, capacity);
        return former;
    }

    /** Copies {@code n} layers of another texture to some of its own. */
    private void copy(int source, int target, int from, int to, int n) {
        for (int level = 0; level < shape.levels; level++) {
            int width = Math.max(1, shape.width >> level);
            int height = Math.max(1, shape.height >> level);
            glCopyImageSubData(
                    source, target, level, 0, 0, from, name, GL_TEXTURE_2D_ARRAY, level, 0, 0, to, width, height, n);
        }
    }
}
