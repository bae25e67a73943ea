package dev.lucerna.gl;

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

/**
 * An array texture whose layers are images of one size and format that are sampled alike. It doubles as it fills. What
 * changes it leaves other textures bound on the active unit.
 */
final class TextureStack implements Layer.Stack {
    /** OpenGL 4.3 promises this many. */
    private static final int MOST_LAYERS = 2048;

    /** Growing to more would be a stall. */
    private static final int MOST_TEXELS = 12 << 20;

    /**
     * Each image passes through this texture, which resamples it and makes its mipmaps. For an array, OpenGL would make
     * those of all layers.
     */
    final GlTexture staging;

    final Texture2D settings;
    int name;

    private final Shape shape;
    private final Texture2D staged;
    private final Driver driver;
    private final int mostLayers;
    private final BitSet taken = new BitSet();
    private int capacity;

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

    TextureStack(Shape shape, Texture2D example, Driver driver) {
        this.shape = shape;
        this.driver = driver;
        settings = example.blank();
        staged = example.blank();
        // Copies between textures need formats with a size.
        staged.setInternalFormat(shape.format);
        staging = new GlTexture(staged, driver);
        mostLayers = Math.min(MOST_LAYERS, MOST_TEXELS / (shape.width * shape.height));
    }

    boolean samplesLike(Texture2D texture) {
        return texture.hasSettingsOf(settings);
    }

    boolean has(Shape other) {
        return shape.equals(other);
    }

    boolean hasRoom() {
        return taken.nextClearBit(0) < mostLayers;
    }

    boolean isEmpty() {
        return taken.isEmpty();
    }

    /** Returns the index of a layer that was free. */
    int take(Floats floats) {
        int index = taken.nextClearBit(0);
        taken.set(index);
        if (index == capacity) {
            grow(Math.min(Math.max(1, 2 * capacity), mostLayers), floats);
        }
        return index;
    }

    void giveBack(int index) {
        taken.clear(index);
    }

    void fill(int index, Image image, Floats floats) {
        staged.setImage(image);
        try {
            staging.bind(staged, floats);
        } finally {
            staged.setImage(null);
        }
        if (driver.llvmpipe() && image.getLayout().levels() < shape.levels) {
            // It draws mipmaps on other threads, and its copies do not wait for those.
            glFinish();
        }
        copy(staging.name, GL_TEXTURE_2D, index, 1);
    }

    void close() {
        staging.close();
        glDeleteTextures(name);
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
