package dev.lucerna.data;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Anything in a scene that can be named, shared and annotated. Objects are equal only to themselves.
 *
 * <p>Nothing in a scene is thread-safe. Any thread may build a detached graph; once a viewer shows it, it belongs to
 * the thread that runs that viewer's frames.
 */
public abstract class SceneObject {
    private String name = "";
    private @Nullable Annotations annotations;

    /** Apart from the object because most objects have none. */
    private static final class Annotations {
        final Map<String, Object> values = new LinkedHashMap<>();
        List<String> descriptions = List.of();

        @Nullable
        Object data;
    }

    protected SceneObject() {}

    /** Returns the name, which is empty by default and need not be unique. */
    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        this.name = requireNonNull(name, "name");
    }

    /** Returns the application's own object. Files do not store it. */
    public final @Nullable Object getUserData() {
        return annotations == null ? null : annotations.data;
    }

    public final void setUserData(@Nullable Object data) {
        annotations().data = data;
    }

    /** Returns the named values, read-only and in the order they were first set. */
    public final Map<String, Object> getUserValues() {
        return annotations == null ? Map.of() : Collections.unmodifiableMap(annotations.values);
    }

    /** Sets a named value, or removes it if null. Files store strings, booleans, numbers, vectors and matrices. */
    public final void setUserValue(String key, @Nullable Object value) {
        if (value == null) {
            annotations().values.remove(key);
        } else {
            annotations().values.put(key, value);
        }
    }

    /** Returns the free-text notes that files carry with an object. */
    public final List<String> getDescriptions() {
        return annotations == null ? List.of() : annotations.descriptions;
    }

    public final void setDescriptions(List<String> descriptions) {
        annotations().descriptions = List.copyOf(descriptions);
    }

    /**
     * Returns a new object of the same class with the same settings, passing each scene object that this one holds
     * through {@link Copier#part}. Only a {@link Copier} calls it, which then adds the name and annotations.
     */
    protected SceneObject duplicate(Copier copier) {
        throw cannotBeCopied();
    }

    final UnsupportedOperationException cannotBeCopied() {
        return new UnsupportedOperationException(
                this + " cannot be copied: " + getClass().getName() + " does not override duplicate");
    }

    final void takeAnnotationsOf(SceneObject original) {
        name = original.name;
        if (original.annotations != null) {
            annotations().values.putAll(original.annotations.values);
            annotations().descriptions = original.annotations.descriptions;
            annotations().data = original.annotations.data;
        }
    }

    private Annotations annotations() {
        if (annotations == null) {
            annotations = new Annotations();
        }
        return annotations;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return System.identityHashCode(this);
    }

    /** Returns the class and the name, as error messages show them. */
    @Override
    public String toString() {
        Class<?> type = getClass().isAnonymousClass() ? getClass().getSuperclass() : getClass();
        return name.isEmpty() ? type.getSimpleName() : type.getSimpleName() + " '" + name + "'";
    }
}
