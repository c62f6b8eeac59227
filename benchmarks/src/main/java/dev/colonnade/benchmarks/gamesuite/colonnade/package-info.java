/** The game suite on Colonnade, on either layout. */
@NullMarked
package dev.colonnade.benchmarks.gamesuite.colonnade;

import org.jspecify.annotations.NullMarked;
