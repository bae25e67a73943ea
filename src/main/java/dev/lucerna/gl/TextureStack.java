package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL11.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11.glBindTexture;
import static org.lwjgl.opengl.GL11.glDeleteTextures;
import static org.lwjgl.opengl.GL11.glFinish;
import static org.lwjgl.opengl.GL11.glGenTextures;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL42.glTexStorage3D;
import static org.lwjgl.opengl.GL43.glCopyImageSubData;

import dev.lucerna.data.DataType;
import dev.lucerna.data.Image;
import dev.lucerna.data.ImageLayout;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.data.PixelFormat;
import dev.lucerna.draw.Layer;
import dev.lucerna.state.Texture2D;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * An array texture whose layers are images of one size and format that are sampled alike. It doubles as it fills. What
 * changes it leaves other textures bound on the active unit.
 */
final class TextureStack implements Layer.Stack {
    /** OpenGL 4.3 promises this many. */
    private static final int MOST_LAYERS = 2048;

    /** Growing to more would be a stall. */
    private static final int MOST_TEXELS = 4 << 20;

    /** Fewer images of a kind save few calls. They are only counted, and OpenGL holds nothing for them here. */
    private static final int FEWEST_SMALL_IMAGES = 16;

    private static final int LEAST_CAPACITY = 4;

    final Shape shape;
    final Texture2D settings;
    int name;

    private final Driver driver;
    private final int mostLayers;
    private final int fewestImages;
    private final BitSet taken = new BitSet();
    private int count;
    private int capacity;
    private boolean closed;

    /**
     * Each image passes through this texture, which resamples it and makes its mipmaps. For an array, OpenGL would make
     * those of all layers.
     */
    private @Nullable Staging staging;

    private record Staging(Texture2D texture, GlTexture object) {}

    /** How a layer is stored. */
    record Shape(int width, int height, int levels, InternalFormat format) {
        static Shape of(Texture2D texture, Image image, InternalFormat format, Driver driver) {
            ImageLayout layout =
                    Resampler.fit(image.getLayout(), texture.isResizeNonPowerOfTwoHint(), driver.longestSide());
            boolean generated = layout.levels() == 1 && texture.getMinFilter().usesMipmaps();
            int levels = generated ? ImageLayout.mostLevels(layout.width(), layout.height()) : layout.levels();
            return new Shape(layout.width(), layout.height(), levels, format);
        }
    }

    /** Makes the first stack of its kind, or one that follows a full one. */
    TextureStack(Shape shape, Texture2D example, boolean first, Driver driver) {
        this.shape = shape;
        this.driver = driver;
        settings = example.blank();
        mostLayers = Math.min(MOST_LAYERS, MOST_TEXELS / (shape.width * shape.height));
        fewestImages = first ? Math.min(FEWEST_SMALL_IMAGES, mostLayers / 4) : 1;
    }

    boolean samplesLike(Texture2D texture) {
        return texture.hasSettingsOf(settings);
    }

    boolean hasRoom() {
        return count < mostLayers;
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean isWorthFilling() {
        return isFilled() || count >= fewestImages;
    }

    boolean isFilled() {
        return staging != null;
    }

    /** Returns whether less than a quarter of its storage is in use. */
    boolean isSparse() {
        return 4 * count < capacity;
    }

    boolean isClosed() {
        return closed;
    }

    /** Returns a flat texture object that is stored like each layer, once one has been filled. */
    GlTexture example() {
        return requireNonNull(staging).object;
    }

    /** Returns the index of a layer that was free. */
    int take() {
        int index = taken.nextClearBit(0);
        taken.set(index);
        count++;
        return index;
    }

    void giveBack(int index) {
        taken.clear(index);
        count--;
    }

    void fill(int index, Image image, Floats floats) {
        if (staging == null) {
            Texture2D texture = settings.blank();
            // Copies between textures need formats with a size.
            texture.setInternalFormat(shape.format);
            staging = new Staging(texture, new GlTexture(texture, driver));
        }
        if (index >= capacity) {
            grow(Math.min(Math.max(LEAST_CAPACITY, 2 * Integer.highestOneBit(index)), mostLayers), floats);
        }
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
        copy(staging.object.name, GL_TEXTURE_2D, index, 1);
    }

    void close() {
        closed = true;
        if (staging != null) {
            staging.object.close();
            glDeleteTextures(name);
        }
    }

    private void grow(int layers, Floats floats) {
        int former = name;
        name = glGenTextures();
        glBindTexture(GL_TEXTURE_2D_ARRAY, name);
        glTexStorage3D(GL_TEXTURE_2D_ARRAY, shape.levels, shape.format.glValue(), shape.width, shape.height, layers);
        var storage = new TexelStorage(PixelFormat.RGBA, DataType.UNSIGNED_BYTE, shape.format, driver.core());
        new TextureParameters(GL_TEXTURE_2D_ARRAY, driver).apply(settings, storage, floats);
        if (capacity > 0) {
            copy(former, GL_TEXTURE_2D_ARRAY, 0, capacity);
            glDeleteTextures(former);
        }
        capacity = layers;
    }

    /** Copies the first layers of another texture to those from an index on. */
    private void copy(int source, int target, int index, int layers) {
        for (int level = 0; level < shape.levels; level++) {
            int width = Math.max(1, shape.width >> level);
            int height = Math.max(1, shape.height >> level);
            glCopyImageSubData(
                    source,
                    target,
                    level,
                    0,
                    0,
                    0,
                    name,
                    GL_TEXTURE_2D_ARRAY,
                    level,
                    0,
                    0,
                    index,
                    width,
                    height,
                    layers);
        }
    }
}
