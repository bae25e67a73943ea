package dev.lucerna.io.model;

import java.util.HashMap;
import java.util.Map;

/** Hands out names that are unique within a file. */
final class Names {
    private final Map<String, Integer> uses = new HashMap<>();

    /** Returns a name that cannot end or continue a line of a text file. */
    static String oneLine(String name) {
        return name.replaceAll("[\\p{Cc}\\\\#]", "_").strip();
    }

    /** Returns the name itself the first time, and then with a number. */
    String unique(String wanted) {
        String name = wanted;
        while (uses.putIfAbsent(name, 1) != null) {
            name = wanted + "." + uses.merge(wanted, 1, Integer::sum);
        }
        return name;
    }
}
