/**
 * Which dynamic lights shine on what. A {@link dev.lucerna.light.LightManager} is told of each step of a frame and
 * switches the {@link dev.lucerna.light.DriverLights}; {@link dev.lucerna.light.Lighting} holds a viewer's choice.
 */
@NullMarked
package dev.lucerna.light;

import org.jspecify.annotations.NullMarked;
