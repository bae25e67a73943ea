package dev.lucerna.viewer;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** A view's event handlers, in order. A handler may add or remove others while it runs. */
final class Handlers {
    private final List<Entry> entries = new CopyOnWriteArrayList<>();

    /** {@code help} is a line for the help screen, or empty. */
    private record Entry(Class<? extends Event> type, EventHandler handler, String help) {}

    /** Adds a handler that is given only events of one type, and returns it. */
    EventHandler add(Class<? extends Event> type, EventHandler handler, String help) {
        entries.add(new Entry(type, Objects.requireNonNull(handler, "handler"), help));
        return handler;
    }

    void remove(EventHandler handler) {
        entries.removeIf(entry -> entry.handler() == handler);
    }

    /** Returns whether any handler would be given an event. */
    boolean hear(Event event) {
        return entries.stream().anyMatch(entry -> entry.type().isInstance(event));
    }

    /** Offers an event to each in turn, and returns whether one kept it. */
    boolean handle(Event event) {
        for (Entry entry : entries) {
            if (entry.type().isInstance(event) && entry.handler().handle(event)) {
                return true;
            }
        }
        return false;
    }

    List<String> help() {
        return entries.stream().map(Entry::help).filter(line -> !line.isEmpty()).toList();
    }
}
