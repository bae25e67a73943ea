package dev.lucerna.cli;

/** A width and a height, both above 0. */
record Size(int width, int height) {}
