package dev.lucerna.io;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the losses of one read or write, keeping only the first for each subject. */
public final class Losses {
    private final Map<String, Loss> bySubject = new LinkedHashMap<>();

    public void report(Loss.Kind kind, String subject, String detail) {
        bySubject.putIfAbsent(subject, new Loss(kind, subject, detail));
    }

    /** Returns a snapshot, in the order of reporting. */
    public List<Loss> toList() {
        return List.copyOf(bySubject.values());
    }
}
