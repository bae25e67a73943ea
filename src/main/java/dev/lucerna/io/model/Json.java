package dev.lucerna.io.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON object under construction. Values are strings, booleans, finite numbers, lists and other objects. */
final class Json {
    /** An empty object that {@link #put} does not leave out. */
    static final Json EMPTY = new Json();

    private final Map<String, Object> members = new LinkedHashMap<>();

    /** Sets a member. An empty string, list or object is left out, as glTF requires. */
    Json put(String name, Object value) {
        boolean empty = "".equals(value)
                || (value instanceof List<?> list && list.isEmpty())
                || (value instanceof Json object && object != EMPTY && object.members.isEmpty());
        if (!empty) {
            members.put(name, value);
        }
        return this;
    }

    Json putNumbers(String name, double... numbers) {
        return put(name, Arrays.stream(numbers).boxed().toList());
    }

    /** Appends to a member that is a list, and returns the value's index in it. */
    @SuppressWarnings("unchecked") // Only this method makes such members.
    int add(String name, Object value) {
        var list = (List<Object>) members.computeIfAbsent(name, key -> new ArrayList<>());
        list.add(value);
        return list.size() - 1;
    }

    @Override
    public String toString() {
        var text = new StringBuilder();
        write(this, text);
        return text.toString();
    }

    private static void write(Object value, StringBuilder text) {
        if (value instanceof Json object) {
            int start = text.append('{').length();
            object.members.forEach((name, member) -> {
                write(name, text.append(text.length() == start ? "" : ","));
                write(member, text.append(':'));
            });
            text.append('}');
        } else if (value instanceof List<?> list) {
            int start = text.append('[').length();
            list.forEach(item -> write(item, text.append(text.length() == start ? "" : ",")));
            text.append(']');
        } else if (value instanceof String string) {
            text.append('"');
            for (int i = 0; i < string.length(); i++) {
                char next = string.charAt(i);
                text.append(next < ' ' || next == '"' || next == '\\' ? String.format("\\u%04x", (int) next) : next);
            }
            text.append('"');
        } else {
            text.append(value);
        }
    }
}
