/** Reads OSG's older text format, {@code .osg}, whose fields are named, optional and in any order. */
@NullMarked
package dev.lucerna.io.osg.legacy;

import org.jspecify.annotations.NullMarked;
