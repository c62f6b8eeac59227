/** Running a step on several threads. Only {@code WorldBuilder.threads} reaches this package. */
@NullMarked
package dev.colonnade.internal.schedule.parallel;

import org.jspecify.annotations.NullMarked;
