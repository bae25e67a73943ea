package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Image;
import dev.lucerna.data.InternalFormat;
import dev.lucerna.draw.Layer;
import dev.lucerna.internal.Resources;
import dev.lucerna.state.Texture;
import dev.lucerna.state.Texture2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Gives the images that instances bring their layers, one for each, and keeps those up to date. */
final class TextureStacks {
    private final Driver driver;
    private final TextureBindings units;
    private final Floats floats = new Floats();
    private final List<TextureStack> filled = new ArrayList<>();
    private final Map<TextureStack.Shape, List<TextureStack>> byShape = new HashMap<>();
    private final Map<StackedImage.Storing, Map<Image, StackedImage>> images = new HashMap<>();
    private final Resources<Texture, Use> uses = new Resources<>(texture -> new Use(), Use::end, GlTexture::bytesOf);

    /** What one texture shows. */
    private final class Use {
        private @Nullable StackedImage shown;

        StackedImage show(Image image, Texture2D texture, InternalFormat format) {
            StackedImage stacked = shown;
            if (stacked == null || !stacked.is(image) || !stacked.storing.suits(texture, format)) {
                end();
                var storing = new StackedImage.Storing(texture, format);
                stacked = images.computeIfAbsent(storing, key -> new WeakHashMap<>())
                        .computeIfAbsent(image, key -> new StackedImage(key, storing));
                stacked.users++;
                shown = stacked;
            }
            return stacked;
        }

        void end() {
            if (shown != null && --shown.users == 0) {
                takeOut(shown);
            }
            shown = null;
        }
    }

    TextureStacks(Driver driver, TextureBindings units) {
        this.driver = driver;
        this.units = units;
    }

    void beginFrame(long number) {
        uses.beginFrame(number);
        closeEmptyStacks();
        for (int i = 0; i < filled.size(); i++) {
            if (filled.get(i).isSparse()) {
                filled.get(i).shrink();
            }
        }
    }

    /** Returns null if the image cannot be stacked, or has too few like it. */
    @Nullable
    Layer layerOf(Texture2D texture) {
        InternalFormat format = texture.stackedFormat();
        Image image = texture.source();
        if (format == null || image == null || !driverStacks(texture, image)) {
            uses.release(texture);
            return null;
        }
        StackedImage stacked = uses.of(texture).show(image, texture, format);
        TextureStack stack = stacked.stack;
        if (stack == null || stacked.revision != image.revision()) {
            stack = place(stacked, TextureStack.Shape.of(image, stacked.storing, driver));
            stacked.revision = image.revision();
            stacked.sent = false;
        }
        if (!stacked.sent && stack.isWorthFilling()) {
            send(stacked, stack, image);
        }
        return stacked.sent ? stacked : null;
    }

    void release(Texture texture) {
        uses.release(texture);
        closeEmptyStacks();
    }

    int size() {
        return filled.size();
    }

    void close() {
        uses.closeAll();
        closeEmptyStacks();
    }

    /** The anisotropic filter of llvmpipe does not give the same texels for a layer as for a flat texture. */
    private boolean driverStacks(Texture2D texture, Image image) {
        return (driver.dxt() || !image.getLayout().format().isCompressed())
                && !(driver.llvmpipe() && texture.getMaxAnisotropy() > 1);
    }

    private TextureStack place(StackedImage stacked, TextureStack.Shape shape) {
        TextureStack stack = stacked.stack;
        if (stack == null || !stack.shape.equals(shape)) {
            takeOut(stacked);
            stack = withRoom(shape);
            stack.add(stacked);
        }
        return stack;
    }

    /** A stack that has been filled stays for now, since calls may wait for it. */
    private void takeOut(StackedImage stacked) {
        TextureStack stack = stacked.stack;
        if (stack != null) {
            stack.remove(stacked);
            if (!stack.isFilled() && stack.isEmpty()) {
                forget(stack);
            }
        }
    }

    private void send(StackedImage stacked, TextureStack stack, Image image) {
        if (!stack.isFilled()) {
            filled.add(stack);
        }
        units.select(ReservedUnit.SPARE);
        try {
            stack.fill(stacked, image, floats);
        } finally {
            units.select(0);
        }
    }

    private TextureStack withRoom(TextureStack.Shape shape) {
        List<TextureStack> alike = byShape.computeIfAbsent(shape, key -> new ArrayList<>());
        for (TextureStack stack : alike) {
            if (stack.hasRoom()) {
                return stack;
            }
        }
        var stack = new TextureStack(shape, alike.isEmpty(), driver);
        alike.add(stack);
        return stack;
    }

    private void closeEmptyStacks() {
        for (int i = filled.size() - 1; i >= 0; i--) {
            if (filled.get(i).isEmpty()) {
                forget(filled.remove(i));
            }
        }
    }

    private void forget(TextureStack stack) {
        List<TextureStack> alike = requireNonNull(byShape.get(stack.shape));
        alike.remove(stack);
        if (alike.isEmpty()) {
            byShape.remove(stack.shape);
        }
        stack.close();
    }
}
