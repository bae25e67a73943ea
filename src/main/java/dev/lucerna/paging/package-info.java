/** Scenes larger than memory: loading and unloading the files of paged nodes as the view moves. */
@NullMarked
package dev.lucerna.paging;

import org.jspecify.annotations.NullMarked;
