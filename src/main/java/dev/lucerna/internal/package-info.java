/** Plumbing shared by Lucerna's packages. Not public API: it may change in any release. */
@Internal
@NullMarked
package dev.lucerna.internal;

import org.jspecify.annotations.NullMarked;
