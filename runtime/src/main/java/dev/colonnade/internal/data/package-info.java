/**
 * Data types: what the processor has described of them, and the walks that copy and show their
 * values.
 */
@NullMarked
package dev.colonnade.internal.data;

import org.jspecify.annotations.NullMarked;
