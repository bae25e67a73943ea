package dev.lucerna.io;

/**
 * Something that was left out or changed on the way between a file and a scene.
 *
 * @param subject the class, field or file concerned, such as {@code osgText::Text}
 * @param detail what happened to it
 */
public record Loss(Kind kind, String subject, String detail) {
    /** What a loss concerns. */
    public enum Kind {
        /** A class that the other side does not have. */
        CLASS,
        /** A field, mode or value that the other side cannot hold. */
        VALUE,
        /** An image or scene that is referred to, and is missing or unreadable. */
        FILE
    }

    /** Returns one line that is ready to print. */
    @Override
    public String toString() {
        return subject + ": " + detail;
    }
}
