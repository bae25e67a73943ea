package dev.lucerna.gl;

import static java.util.Objects.requireNonNull;

import dev.lucerna.data.Image;
import dev.lucerna.draw.Layer;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** An image's place in a stack, which the textures that show it share. */
final class StackedImage implements Layer {
    /** How many textures show it. */
    int users;

    /** The revision that its place suits, and whether that has been sent. */
    long revision;

    boolean sent;

    private final WeakReference<Image> image;
    private @Nullable TextureStack stack;
    private int index;

    StackedImage(Image image) {
        this.image = new WeakReference<>(image);
    }

    @Override
    public Stack stack() {
        return requireNonNull(stack);
    }

    @Override
    public int index() {
        return index;
    }

    boolean is(Image other) {
        return image.refersTo(other);
    }

    /** Returns its stack, unless it has none or that has been closed. */
    @Nullable
    TextureStack openStack() {
        return stack == null || stack.isClosed() ? null : stack;
    }

    void enter(TextureStack next) {
        stack = next;
        index = next.take();
    }

    void leave() {
        if (stack != null) {
            stack.giveBack(index);
            stack = null;
        }
    }
}
