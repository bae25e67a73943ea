/**
 * OpenSceneGraph's .osgt and .osgb files. Each class has one {@link dev.lucerna.io.osg.Schema}, a versioned list of
 * fields that serves both encodings and both directions. The {@code Legacy} classes read the older .osg, whose fields
 * have other names, are optional and come in any order.
 */
@NullMarked
package dev.lucerna.io.osg;

import org.jspecify.annotations.NullMarked;
