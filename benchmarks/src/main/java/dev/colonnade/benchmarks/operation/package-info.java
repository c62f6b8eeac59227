/** What is timed: each task on each library, and the JMH classes that run them. */
@NullMarked
package dev.colonnade.benchmarks.operation;

import org.jspecify.annotations.NullMarked;
