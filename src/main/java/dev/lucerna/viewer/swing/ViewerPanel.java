package dev.lucerna.viewer.swing;

import dev.lucerna.internal.Require;
import dev.lucerna.viewer.Viewer;
import dev.lucerna.viewer.ViewerBuilder;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JComponent;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * A lightweight component that shows an offscreen viewer, so menus, tabs and split panes work over it.
 *
 * <p>The viewer and its scene belong to Swing's event thread. A listener there may edit the graph and call
 * {@link #repaint()}; other threads use {@link Viewer#post}. Frames are drawn on demand. The panel holds an OpenGL
 * context only while it is in a window, so there is nothing to close.
 */
@SuppressWarnings("serial") // Like an OpenGL context, it cannot be serialised.
public final class ViewerPanel extends JComponent {
    private static final double NANOS_PER_MILLI = 1e6;
    private static final double NANOS_PER_SECOND = 1e9;

    private final Viewer viewer;
    private final AtomicBoolean pollQueued = new AtomicBoolean();
    private final Timer pacer = new Timer(0, event -> repaint());
    private double maximumFrameRate = 60;
    private long lastFrameNanos;
    private @Nullable Frame frame;

    /** An image, and the buffer through which its pixels are written. */
    private record Frame(BufferedImage image, IntBuffer pixels) {
        static Frame of(int width, int height) {
            var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            return new Frame(
                    image, IntBuffer.wrap(((DataBufferInt) image.getRaster().getDataBuffer()).getData()));
        }
    }

    /** A panel with the antialiasing that a window has. */
    public ViewerPanel() {
        this(Viewer.builder().samples(4));
    }

    /**
     * A panel with a builder's settings, whose size becomes the preferred one.
     *
     * @throws dev.lucerna.viewer.GraphicsUnavailableException if there is no OpenGL
     */
    public ViewerPanel(ViewerBuilder builder) {
        viewer = builder.offscreen();
        viewer.suspend();
        viewer.setOnDemand(true);
        setPreferredSize(new Dimension(viewer.getWidth(), viewer.getHeight()));
        setOpaque(true);
        setFocusable(true);
        pacer.setRepeats(false);
        new SwingInput(this, viewer).listen();
    }

    public Viewer getViewer() {
        return viewer;
    }

    public double getMaximumFrameRate() {
        return maximumFrameRate;
    }

    /** Sets how many frames a second the viewer may ask for, since no screen paces them. The default is 60. */
    public void setMaximumFrameRate(double perSecond) {
        maximumFrameRate = Require.positive(perSecond, "frame rate", "a viewer panel");
    }

    @Override
    public void addNotify() {
        super.addNotify();
        // Until now the scene was free to be built on any thread.
        viewer.setWakeListener(this::queuePoll);
        queuePoll();
    }

    @Override
    public void removeNotify() {
        super.removeNotify();
        // Later, so that a move to another parent keeps the context, and so that a callback may do the removing.
        EventQueue.invokeLater(this::suspendIfOutOfUse);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        var canvas = (Graphics2D) graphics.create();
        try {
            Frame drawn = viewer.isClosed() ? null : drawFrame();
            if (drawn == null) {
                canvas.setColor(Color.BLACK);
                canvas.fillRect(0, 0, getWidth(), getHeight());
            } else {
                canvas.setTransform(inPixels(canvas.getTransform()));
                canvas.drawImage(drawn.image(), 0, 0, null);
            }
        } finally {
            canvas.dispose();
            suspendIfOutOfUse();
        }
    }

    /** Returns the frame, or null if there is no room for one or a posted task has closed the viewer. */
    private @Nullable Frame drawFrame() {
        GraphicsConfiguration screen = getGraphicsConfiguration();
        double scale = screen == null ? 1 : screen.getDefaultTransform().getScaleX();
        int width = (int) Math.ceil(Math.max(getWidth(), 0) * scale);
        int height = (int) Math.ceil(Math.max(getHeight(), 0) * scale);
        lastFrameNanos = System.nanoTime();
        viewer.resize(width, height, scale);
        viewer.frame();
        if (width == 0 || height == 0 || viewer.isClosed()) {
            return null;
        }
        if (frame == null || frame.image().getWidth() != width || frame.image().getHeight() != height) {
            frame = Frame.of(width, height);
        }
        viewer.readColor(frame.pixels());
        if (isShowing()) {
            queuePoll();
        }
        return frame;
    }

    /** Undoes the screen's scale and starts on a whole pixel, so that the image is copied and not resampled. */
    private AffineTransform inPixels(AffineTransform given) {
        double scale = viewer.getPixelRatio();
        return new AffineTransform(
                given.getScaleX() / scale,
                given.getShearY() / scale,
                given.getShearX() / scale,
                given.getScaleY() / scale,
                Math.ceil(given.getTranslateX() - 0.5),
                Math.ceil(given.getTranslateY() - 0.5));
    }

    private void queuePoll() {
        if (pollQueued.compareAndSet(false, true)) {
            EventQueue.invokeLater(this::poll);
        }
    }

    /** Runs posted tasks even while the panel is hidden, so that they do not pile up. */
    private void poll() {
        pollQueued.set(false);
        if (viewer.isClosed() || !(viewer.poll() || !viewer.isOnDemand()) || !isShowing() || pacer.isRunning()) {
            return;
        }
        double earlyNanos = NANOS_PER_SECOND / maximumFrameRate - (System.nanoTime() - lastFrameNanos);
        if (earlyNanos < NANOS_PER_MILLI) {
            repaint();
        } else {
            pacer.setInitialDelay((int) (earlyNanos / NANOS_PER_MILLI));
            pacer.start();
        }
    }

    private void suspendIfOutOfUse() {
        if (!isDisplayable() && !viewer.isClosed()) {
            frame = null;
            viewer.suspend();
        }
    }
}
