package dev.lucerna.scene;

import dev.lucerna.data.Copier;
import dev.lucerna.math.BoundingBox;
import dev.lucerna.math.BoundingSphere;
import dev.lucerna.math.BoxView;
import org.jspecify.annotations.Nullable;

/** A leaf that draws something. {@link Geometry} is the usual one; a subclass may call OpenGL itself. */
public abstract class Drawable extends Node {
    private final BoundingBox box = new BoundingBox();
    private boolean boxValid;
    private boolean writeReported;
    private @Nullable BoundingBox initialBox;
    private @Nullable DrawCallback drawCallback;

    protected Drawable() {}

    /** Copies {@code original}, for {@link #duplicate}. */
    protected Drawable(Drawable original, Copier copier) {
        super(original, copier);
        initialBox = original.initialBox;
        drawCallback = original.drawCallback;
    }

    @Override
    protected void dispatch(NodeVisitor visitor) {
        visitor.apply(this);
    }

    @Override
    public final void traverse(NodeVisitor visitor) {}

    /** Draws, with the context current and this drawable's state and matrices applied. */
    public abstract void drawImplementation(RenderInfo info);

    public final @Nullable DrawCallback getDrawCallback() {
        return drawCallback;
    }

    /** Sets a callback that runs instead of {@link #drawImplementation}. The drawable is then never batched. */
    public final void setDrawCallback(@Nullable DrawCallback callback) {
        drawCallback = callback;
        changed(Change.ROLE);
    }

    /** Returns the box that the bounding box always includes. It is empty by default. */
    public final BoxView getInitialBoundingBox() {
        return initialBox == null ? new BoundingBox() : initialBox;
    }

    /** Reserves room that the vertices do not show, as when a shader moves them. */
    public final void setInitialBoundingBox(BoxView value) {
        initialBox = value.isValid() ? new BoundingBox().set(value) : null;
        changed(Change.VERTICES);
    }

    /** Returns the box around what is drawn, in local space, as a read-only object that later calls reuse. */
    public final BoxView getBoundingBox() {
        if (writeReported) {
            listenForWrites();
            writeReported = false;
        }
        if (!boxValid) {
            computeBoundingBox(box.clear());
            if (initialBox != null) {
                box.expandBy(initialBox);
            }
            boxValid = true;
        }
        return box;
    }

    /** Grows the empty {@code dest} around what is drawn. A subclass reports {@link Change#VERTICES} if that moves. */
    protected abstract void computeBoundingBox(BoundingBox dest);

    @Override
    protected final void computeBound(BoundingSphere dest) {
        dest.set(getBoundingBox());
    }

    final boolean isBoxSettled() {
        return boxValid && !writeReported;
    }

    final boolean isWriteReported() {
        return writeReported;
    }

    /** Asks to be told of the next write to whatever it is made from. */
    void listenForWrites() {}

    /** Reports the first of a run of writes, so that the others cost nothing however widely this is shared. */
    final void reportWrite() {
        if (!writeReported) {
            writeReported = true;
            NodeObserver.report(this, Change.VERTICES);
        }
    }

    @Override
    final void report(Change change) {
        boxValid &= change == Change.ROLE;
        super.report(change);
    }
}
