/** The small game that every library plays, in terms that favour none. */
@NullMarked
package dev.colonnade.benchmarks.game;

import org.jspecify.annotations.NullMarked;
