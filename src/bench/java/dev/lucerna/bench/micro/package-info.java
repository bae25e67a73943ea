/** JMH benchmarks of single operations. */
@NullMarked
package dev.lucerna.bench.micro;

import org.jspecify.annotations.NullMarked;
