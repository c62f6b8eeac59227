/** The workloads and their targets, and the measuring and judging of them. */
@NullMarked
package dev.colonnade.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
