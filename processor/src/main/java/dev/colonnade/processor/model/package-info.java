/**
 * An immutable description of the user's program. It holds no compiler element, so it outlives
 * rounds.
 */
@NullMarked
package dev.colonnade.processor.model;

import org.jspecify.annotations.NullMarked;
