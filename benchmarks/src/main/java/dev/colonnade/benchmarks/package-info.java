/** The command line and the demo. */
@NullMarked
package dev.colonnade.benchmarks;

import org.jspecify.annotations.NullMarked;
