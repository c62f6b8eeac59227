/** The game suite's rules, in terms that favour no library. */
@NullMarked
package dev.colonnade.benchmarks.gamesuite;

import org.jspecify.annotations.NullMarked;
