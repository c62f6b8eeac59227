/** The game suite on other libraries. Fleks's part is in Kotlin. */
@NullMarked
package dev.colonnade.benchmarks.gamesuite.peers;

import org.jspecify.annotations.NullMarked;
