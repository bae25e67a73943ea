/**
 * Other programs' model formats. Every reader fills a {@code Model}, from which {@code SceneBuilder} makes nodes, and
 * every writer starts from the {@code Model} that {@code SceneCapture} takes of a graph.
 */
@NullMarked
package dev.lucerna.io.model;

import org.jspecify.annotations.NullMarked;
