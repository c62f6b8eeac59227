/** The game on other libraries, each as its manual recommends. Fleks's part is in Kotlin. */
@NullMarked
package dev.colonnade.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
