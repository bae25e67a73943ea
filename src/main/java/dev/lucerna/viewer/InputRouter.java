package dev.lucerna.viewer;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Takes each event to the view that it is meant for, in that view's coordinates, and tells clicks from drags. */
final class InputRouter {
    /** How far the pointer may stray in a click, in the desktop's units. */
    private static final double CLICK_SLACK = 4;

    private final Viewer viewer;
    private final Views views;
    private final BiConsumer<Key, View> unusedKeys;
    private final Set<Event.Button> held = EnumSet.noneOf(Event.Button.class);

    /** The view under the pointer, or the one in which a drag began. */
    private View focus;

    /** The press that is a click so far. */
    private Event.@Nullable ButtonPressed click;

    InputRouter(Viewer viewer, Views views, BiConsumer<Key, View> unusedKeys) {
        this.viewer = viewer;
        this.views = views;
        this.unusedKeys = unusedKeys;
        focus = viewer;
    }

    /** Delivers an event, and returns whether the picture may have changed. */
    boolean route(Event event) {
        if (!views.list().contains(focus)) {
            focus = viewer;
        }
        if (event instanceof Event.Pointer pointer) {
            return point(pointer);
        }
        boolean kept = (focus != viewer && focus.handlers.handle(event)) || viewer.handlers.handle(event);
        if (event instanceof Event.KeyReleased) {
            // Whoever saw the key go down must see it come up, wherever the pointer has gone since.
            List.copyOf(views.list()).forEach(view -> view.steer(event));
        } else if (!kept && !focus.steer(event) && event instanceof Event.KeyPressed press) {
            unusedKeys.accept(press.key(), focus);
        }
        return true;
    }

    private boolean point(Event.Pointer event) {
        if (held.isEmpty()) {
            focus = views.at(event.x(), event.y());
        }
        if (click != null && isFar(click, event)) {
            click = null;
        }
        if (event instanceof Event.ButtonPressed press) {
            held.add(press.button());
            click = held.size() == 1 ? press : null;
        } else if (event instanceof Event.ButtonReleased release) {
            held.remove(release.button());
        }
        boolean noticed = deliver(event);
        Event.ButtonPressed press = click;
        if (press != null && held.isEmpty()) {
            click = null;
            noticed |= deliver(new Event.Clicked(press.button(), press.x(), press.y(), press.shift()));
        }
        return noticed;
    }

    private boolean deliver(Event.Pointer inPicture) {
        View view = focus;
        Region region = view.getRegion();
        Event event = moved(inPicture, region.x(inPicture.x()), region.y(inPicture.y()));
        boolean heard = view.handlers.hear(event);
        // A manipulator that missed a release would drag for ever.
        boolean kept = view.handlers.handle(event) && !(event instanceof Event.ButtonReleased);
        return kept || view.steer(event) || heard;
    }

    private boolean isFar(Event.Pointer from, Event.Pointer to) {
        double pixels =
                Math.hypot((to.x() - from.x()) * viewer.getWidth(), (to.y() - from.y()) * viewer.getHeight()) / 2;
        return pixels > CLICK_SLACK * viewer.getPixelRatio();
    }

    private static Event moved(Event.Pointer event, double x, double y) {
        if (event instanceof Event.ButtonPressed press) {
            return new Event.ButtonPressed(press.button(), x, y, press.shift());
        } else if (event instanceof Event.ButtonReleased release) {
            return new Event.ButtonReleased(release.button(), x, y);
        } else if (event instanceof Event.Clicked clicked) {
            return new Event.Clicked(clicked.button(), x, y, clicked.shift());
        } else if (event instanceof Event.Scrolled scroll) {
            return new Event.Scrolled(scroll.notches(), x, y);
        }
        return new Event.PointerMoved(x, y);
    }
}
