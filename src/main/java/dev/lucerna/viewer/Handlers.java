package dev.lucerna.viewer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A view's event handlers, in order. A handler may add or remove others while it runs. */
final class Handlers {
    private final List<Entry> entries = new CopyOnWriteArrayList<>();

    /** Only a handler of one key has that key, and perhaps a description. */
    private record Entry(
            Class<? extends Event> type,
            EventHandler handler,
            @Nullable Key key,
            String description) {}

    /** Adds a handler that is given only events of one type, and returns it. */
    EventHandler add(Class<? extends Event> type, EventHandler handler) {
        entries.add(new Entry(type, Objects.requireNonNull(handler, "handler"), null, ""));
        return handler;
    }

    /** Adds a handler that keeps the presses of a key, and returns it. */
    EventHandler add(Key key, String description, Runnable action) {
        EventHandler handler = event -> {
            boolean wanted = event instanceof Event.KeyPressed press && press.key() == key;
            if (wanted) {
                action.run();
            }
            return wanted;
        };
        entries.add(new Entry(Event.KeyPressed.class, handler, key, description));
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

    /** Returns a new map of the keys that have handlers, to their descriptions. */
    Map<Key, String> keys() {
        var keys = new LinkedHashMap<Key, String>();
        for (Entry entry : entries) {
            if (entry.key() != null) {
                keys.putIfAbsent(entry.key(), entry.description());
            }
        }
        return keys;
    }
}
