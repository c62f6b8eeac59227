/**
 * A world of its own for the workload on collections, so that the others do not know its component.
 */
@NullMarked
package dev.colonnade.benchmarks.colonnade.packs;

import org.jspecify.annotations.NullMarked;
