/** The aggregation layout: game objects that hold their components. */
@NullMarked
package dev.colonnade.internal.storage.aggregate;

import org.jspecify.annotations.NullMarked;
