package dev.lucerna.data;

import org.jspecify.annotations.Nullable;

/** A choice that OpenGL and OSG's files know by a number. */
public interface GlConstant {
    /** Returns the number that OpenGL and OSG's files use. */
    int glValue();

    /** Returns the constant that has a number, or null if none has. */
    static <E extends Enum<E> & GlConstant> @Nullable E find(Class<E> type, int glValue) {
        for (E constant : type.getEnumConstants()) {
            if (constant.glValue() == glValue) {
                return constant;
            }
        }
        return null;
    }
}
