/** The chunked layout: archetypes whose rows are kept in columns. */
@NullMarked
package dev.colonnade.internal.storage.chunk;

import org.jspecify.annotations.NullMarked;
