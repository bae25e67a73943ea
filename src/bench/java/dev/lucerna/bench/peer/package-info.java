/** The programs that run one job with one engine. The C++ ones are in {@code src/bench/cpp}. */
@NullMarked
package dev.lucerna.bench.peer;

import org.jspecify.annotations.NullMarked;
