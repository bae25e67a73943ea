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
    /** Room is looked for in no more than this many stacks of a shape. */
    private static final int STACKS_TO_TRY = 64;

    private final Driver driver;
    private final TextureBindings units;
    private final Floats floats = new Floats();
    private final List<TextureStack> filled = new ArrayList<>();
    private final Map<TextureStack.Shape, List<TextureStack>> byShape = new HashMap<>();
    private final Map<Image, StackedImage> images = new WeakHashMap<>();
    private final Resources<Texture, Use> uses = new Resources<>(texture -> new Use(), Use::end, GlTexture::bytesOf);
    private long frame;

    /** What one texture shows. */
    private final class Use {
        /** A new setting means another stack, and so an upload. One that keeps changing is better off flat. */
        private static final int LEAST_FRAMES_FLAT = 64;

        @Nullable
        StackedImage shown;

        long flatUntil = Long.MIN_VALUE;
        private int changes;

        StackedImage show(Image image) {
            StackedImage stacked = shown;
            if (stacked == null || !stacked.is(image)) {
                end();
                stacked = images.computeIfAbsent(image, StackedImage::new);
                stacked.users++;
                shown = stacked;
            }
            return stacked;
        }

        void stayFlat() {
            end();
            flatUntil = frame + ((long) LEAST_FRAMES_FLAT << (2 * changes));
            changes++;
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
        frame = number;
        uses.beginFrame(number);
        closeSparseStacks();
    }

    /** Returns null if the image cannot be stacked, has too few like it, or is stacked with other settings. */
    @Nullable
    Layer layerOf(Texture2D texture) {
        InternalFormat format = texture.stackedFormat();
        Image image = texture.source();
        if (format == null || image == null || !driverStacks(texture, image)) {
            uses.release(texture);
            return null;
        }
        Use use = uses.of(texture);
        if (frame < use.flatUntil) {
            return null;
        }
        StackedImage stacked = use.show(image);
        TextureStack stack = stacked.openStack();
        if (stack != null && !stack.samplesLike(texture)) {
            use.stayFlat();
            return null;
        }
        if (stack == null || stacked.revision != image.revision()) {
            stack = place(stacked, texture, TextureStack.Shape.of(texture, image, format, driver));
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
        closeSparseStacks();
    }

    int size() {
        return filled.size();
    }

    void close() {
        uses.closeAll();
        closeSparseStacks();
    }

    /** The anisotropic filter of llvmpipe does not give the same texels for a layer as for a flat texture. */
    private boolean driverStacks(Texture2D texture, Image image) {
        return (driver.dxt() || !image.getLayout().format().isCompressed())
                && !(driver.llvmpipe() && texture.getMaxAnisotropy() > 1);
    }

    private TextureStack place(StackedImage stacked, Texture2D texture, TextureStack.Shape shape) {
        TextureStack stack = stacked.openStack();
        if (stack == null || !stack.shape.equals(shape)) {
            takeOut(stacked);
            stack = withRoom(shape, texture);
            stacked.enter(stack);
        }
        return stack;
    }

    private void takeOut(StackedImage stacked) {
        TextureStack stack = stacked.openStack();
        stacked.leave();
        if (stack != null && !stack.isFilled() && stack.isEmpty()) {
            forget(stack);
        }
    }

    private void send(StackedImage stacked, TextureStack stack, Image image) {
        if (!stack.isFilled()) {
            filled.add(stack);
        }
        units.select(ReservedUnit.SPARE);
        try {
            stack.fill(stacked.index(), image, floats);
            stacked.sent = true;
        } finally {
            units.select(0);
        }
    }

    private TextureStack withRoom(TextureStack.Shape shape, Texture2D texture) {
        List<TextureStack> alike = byShape.computeIfAbsent(shape, key -> new ArrayList<>());
        boolean first = true;
        for (int i = Math.max(0, alike.size() - STACKS_TO_TRY); i < alike.size(); i++) {
            if (alike.get(i).samplesLike(texture)) {
                if (alike.get(i).hasRoom()) {
                    return alike.get(i);
                }
                first = false;
            }
        }
        var stack = new TextureStack(shape, texture, first, driver);
        alike.add(stack);
        return stack;
    }

    /** Their images go into others when they are next drawn. */
    private void closeSparseStacks() {
        for (int i = filled.size() - 1; i >= 0; i--) {
            if (filled.get(i).isSparse()) {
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
