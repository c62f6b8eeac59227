/** Worlds that find entities by value and by link, with an index or with a map of their own. */
@NullMarked
package dev.colonnade.benchmarks.colonnade.keys;

import org.jspecify.annotations.NullMarked;
