/** The game on Colonnade, on either layout. */
@NullMarked
package dev.colonnade.benchmarks.colonnade;

import org.jspecify.annotations.NullMarked;
