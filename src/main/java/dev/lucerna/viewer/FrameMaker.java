package dev.lucerna.viewer;

import dev.lucerna.draw.SceneRenderer;
import dev.lucerna.paging.DatabasePager;
import dev.lucerna.scene.FrameStamp;

/** The steps of a viewer's frame, in order, and the time and paging that go with them. */
final class FrameMaker {
    final FrameStamp stamp = new FrameStamp();
    final SimulationClock clock = new SimulationClock();
    final DatabasePager pager;

    private final Surface surface;
    private final Views views;
    private final Inbox inbox;
    private final StandardKeys keys;
    private final Runnable drawing = this::updateAndDraw;

    FrameMaker(Surface surface, Views views, Inbox inbox, StandardKeys keys) {
        this.surface = surface;
        this.views = views;
        this.inbox = inbox;
        this.keys = keys;
        pager = new DatabasePager(surface::release, inbox::requestFrame);
    }

    /** Makes a frame at the clock's time, unless a handler has just closed the viewer. */
    void make() {
        if (surface.isClosed()) {
            return;
        }
        views.claim();
        try {
            views.settle();
            inbox.frameBegins();
            stamp.advance(clock.time());
            surface.draw(drawing, views.mayLeaveGaps());
        } finally {
            views.release();
        }
        keys.frameDrawn();
    }

    private void updateAndDraw() {
        SceneRenderer renderer = surface.renderer();
        pager.beginFrame();
        renderer.update(views.cameras(), stamp);
        views.steer(clock.time(), clock.elapsed());
        renderer.draw(views.cameras(), stamp);
        pager.endFrame();
        keys.drawOverlay(renderer);
    }
}
