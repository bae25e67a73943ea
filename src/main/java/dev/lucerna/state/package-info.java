/** How things are drawn: state sets, their modes and attributes, lights, and the rules of inheritance. */
@NullMarked
package dev.lucerna.state;

import org.jspecify.annotations.NullMarked;
