/**
 * OpenSceneGraph's .osgt and .osgb files. Each class has one {@link dev.lucerna.io.osg.Schema}, a versioned list of
 * fields that serves both encodings and both directions.
 */
@NullMarked
package dev.lucerna.io.osg;

import org.jspecify.annotations.NullMarked;
