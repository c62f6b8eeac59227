/** The shooter's components, events and resources: all the state that the game has. */
@NullMarked
package dev.colonnade.samples.shooter.data;

import org.jspecify.annotations.NullMarked;
