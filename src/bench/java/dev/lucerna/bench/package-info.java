/** Times Lucerna beside its peers, each in a process of its own, and writes the tables of the performance page. */
@NullMarked
package dev.lucerna.bench;

import org.jspecify.annotations.NullMarked;
