package dev.lucerna.io.osg;

import dev.lucerna.data.SceneObject;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Holds the fields of an object whose counterpart is immutable, or is arranged otherwise than the file has it. */
abstract class Draft extends SceneObject {
    /** Returns the object that the fields describe, or null for none. An IllegalArgumentException drops it. */
    abstract @Nullable Object finish(ObjectReader reader) throws IOException;

    /** Fills the fields of this new draft from an object that is about to be written. */
    void start(Object value) {
        throw new IllegalStateException(this + " is only read");
    }

    /** Copies the name and the annotations. */
    static <T extends SceneObject> T describe(T target, SceneObject source) {
        target.setName(source.getName());
        if (!source.getDescriptions().isEmpty()) {
            target.setDescriptions(source.getDescriptions());
        }
        if (!source.getUserValues().isEmpty()) {
            source.getUserValues().forEach(target::setUserValue);
        }
        return target;
    }

    /** A value that exists only in files, and knows its class there. */
    interface Named {
        String className();
    }
}
