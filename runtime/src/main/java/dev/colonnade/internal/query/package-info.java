/** Queries, selections, and the order in which entities are visited. */
@NullMarked
package dev.colonnade.internal.query;

import org.jspecify.annotations.NullMarked;
