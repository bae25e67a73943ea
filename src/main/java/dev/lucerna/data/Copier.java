package dev.lucerna.data;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Copies scene objects, and decides which of their parts are copied too and which are shared with the original. One
 * copier copies each object once, so what the originals shared among themselves, the copies share too.
 */
public final class Copier {
    private final Predicate<? super SceneObject> copiesPart;
    private final Map<SceneObject, SceneObject> copies = new HashMap<>();

    /** Copies the parts that pass a test, such as {@code part -> !(part instanceof Image)}, and shares the rest. */
    public Copier(Predicate<? super SceneObject> copiesPart) {
        this.copiesPart = copiesPart;
    }

    /** Returns a copier whose copies share all their parts with the originals. */
    public static Copier shallow() {
        return new Copier(part -> false);
    }

    /** Returns a copier whose copies share nothing that can change, but for the application's own objects. */
    public static Copier deep() {
        return new Copier(part -> true);
    }

    /** Returns the copy of an object, with its name, descriptions, user values and user data. */
    @SuppressWarnings("unchecked") // The class is checked before a copy is stored.
    public <T extends SceneObject> T copy(T original) {
        SceneObject copy = copies.get(original);
        if (copy == null) {
            copy = original.duplicate(this);
            if (copy.getClass() != original.getClass()) {
                throw original.cannotBeCopied();
            }
            copy.takeAnnotationsOf(original);
            copies.put(original, copy);
        }
        return (T) copy;
    }

    /** Returns what a copy holds in place of one of the original's parts: a copy of it, or the part itself. */
    public <T extends SceneObject> T part(T part) {
        return copiesPart.test(part) ? copy(part) : part;
    }

    /** As {@link #part}, for a part that may be absent. */
    public <T extends SceneObject> @Nullable T optionalPart(@Nullable T part) {
        return part == null ? null : part(part);
    }
}
