package dev.lucerna.io;

import java.io.IOException;

/** A scene could not be read or written. The message names the file, the place in it and the cause. */
public class SceneFileException extends IOException {
    private static final long serialVersionUID = 1;

    public SceneFileException(String file, String problem) {
        super(file + ": " + problem);
    }

    /** A problem at a place such as "line 12" or "byte 4096". */
    public SceneFileException(String file, String place, String problem) {
        this(file + ", " + place, problem);
    }

    public SceneFileException(String file, String problem, Throwable cause) {
        super(file + ": " + problem, cause);
    }
}
