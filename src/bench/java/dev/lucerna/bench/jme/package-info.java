/** Runs jobs with jMonkeyEngine, on a translation of the scene that Lucerna reads. */
@NullMarked
package dev.lucerna.bench.jme;

import org.jspecify.annotations.NullMarked;
