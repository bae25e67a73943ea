/** The command line. Its commands are thin callers of the public API. */
@NullMarked
package dev.lucerna.cli;

import org.jspecify.annotations.NullMarked;
