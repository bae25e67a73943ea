package dev.lucerna.viewer;

/** Reacts to events on the viewer's thread, before the frame's update. It may edit the graph. */
@FunctionalInterface
public interface EventHandler {
    /** Returns true to keep the event from later handlers, the manipulator and the viewer's own keys. */
    boolean handle(Event event);
}
