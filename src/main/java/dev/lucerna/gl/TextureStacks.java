package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Image;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.draw.Layer;
import dev.lucerna.internal.Resources;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the images that instances bring their layers, one for each, and keeps those up to date. */
final class TextureStacks {
    private final Driver driver;
    private final TextureBindings units;
    private final Floats floats = new Floats();
    private final List<TextureStack> stacks = new ArrayList<>();
    private final Resources<Image, Place> places = new Resources<>(
            image -> new Place(), Place::leave, image -> image.getLayout().totalBytes());
    private long frame;

    private static final class Place implements Layer {
        @Nullable
        TextureStack stack;

        int index;
        long revision;
        long usedIn;

        @Override
        public Stack stack() {
            return requireNonNull(stack);
        }

        @Override
        public int index() {
            return index;
        }

        void leave() {
            if (stack != null) {
                stack.giveBack(index);
                stack = null;
            }
        }
    }

    TextureStacks(Driver driver, TextureBindings units) {
        this.driver = driver;
        this.units = units;
    }

    void beginFrame(long number) {
        frame = number;
        places.beginFrame(number);
        closeEmptyStacks();
    }

    /** Returns null if the image cannot be stacked, or if a texture with other settings is using its layer. */
    @Nullable
    Layer layerOf(Texture2D texture) {
        InternalFormat format = texture.stackedFormat();
        Image image = texture.source();
        if (format == null || image == null || !driverStacks(texture, image)) {
            return null;
        }
        Place place = places.of(image);
        if (place.stack != null && !place.stack.samplesLike(texture)) {
            if (frame - place.usedIn <= 1) {
                return null;
            }
            place.leave();
        }
        if (place.stack == null || place.revision != image.revision()) {
            fill(place, texture, image, TextureStack.Shape.of(texture, image, format, driver));
        }
        place.usedIn = frame;
        return place;
    }

    void release(Texture texture) {
        Image image = texture instanceof Texture2D flat ? flat.source() : null;
        if (image != null && !stacks.isEmpty()) {
            places.release(image);
            closeEmptyStacks();
        }
    }

    int size() {
        return stacks.size();
    }

    void close() {
        places.closeAll();
        closeEmptyStacks();
    }

    /** The anisotropic filter of llvmpipe does not give the same texels for a layer as for a flat texture. */
    private boolean driverStacks(Texture2D texture, Image image) {
        return (driver.dxt() || !image.getLayout().format().isCompressed())
                && !(driver.llvmpipe() && texture.getMaxAnisotropy() > 1);
    }

    private void fill(Place place, Texture2D texture, Image image, TextureStack.Shape shape) {
        units.select(ReservedUnit.SPARE);
        try {
            TextureStack stack = place.stack;
            if (stack == null || !stack.has(shape)) {
                place.leave();
                stack = withRoom(shape, texture);
                place.index = stack.take(floats);
                place.stack = stack;
            }
            stack.fill(place.index, image, floats);
            place.revision = image.revision();
        } finally {
            units.select(0);
        }
    }

    private TextureStack withRoom(TextureStack.Shape shape, Texture2D texture) {
        for (TextureStack stack : stacks) {
            if (stack.has(shape) && stack.samplesLike(texture) && stack.hasRoom()) {
                return stack;
            }
        }
        var stack = new TextureStack(shape, texture, driver);
        stacks.add(stack);
        return stack;
    }

    private void closeEmptyStacks() {
        for (int i = stacks.size() - 1; i >= 0; i--) {
            if (stacks.get(i).isEmpty()) {
                stacks.remove(i).close();
            }
        }
    }
}
