/** Programs to read and run. They use only the public API. */
@NullMarked
package dev.lucerna.examples;

import org.jspecify.annotations.NullMarked;
