/** Results recorded from OpenSceneGraph 3.6.5, and the tests that hold Lucerna to them. */
@NullMarked
package dev.lucerna.values;

import org.jspecify.annotations.NullMarked;
