package dev.lucerna.viewer;

import java.util.List;

/** A version of OpenGL's core profile. */
record CoreVersion(int major, int minor) {
    /** What to ask for, in turn. Instances need 4.3, and some drivers give no more than they are asked for. */
    static final List<CoreVersion> WANTED = List.of(new CoreVersion(4, 3), new CoreVersion(3, 3));
}
