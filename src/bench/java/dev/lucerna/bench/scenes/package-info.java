/** The seeded scenes that are timed, and what user code does to them. */
@NullMarked
package dev.lucerna.bench.scenes;

import org.jspecify.annotations.NullMarked;
