/** The shooter in a libGDX window. It only reads the simulation, and sets the player's controls. */
@NullMarked
package dev.colonnade.samples.window;

import org.jspecify.annotations.NullMarked;
