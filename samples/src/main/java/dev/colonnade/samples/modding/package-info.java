/** A mod that adds a component to a running game, and a console that edits any component. */
@NullMarked
package dev.colonnade.samples.modding;

import org.jspecify.annotations.NullMarked;
