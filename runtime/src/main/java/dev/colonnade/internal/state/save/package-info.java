/**
 * Takes a world to its saved form and back. Whatever can refuse a file runs before the world
 * changes.
 */
@NullMarked
package dev.colonnade.internal.state.save;

import org.jspecify.annotations.NullMarked;
