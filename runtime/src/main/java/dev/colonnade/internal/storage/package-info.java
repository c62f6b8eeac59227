/** The interface that both layouts implement. */
@NullMarked
package dev.colonnade.internal.storage;

import org.jspecify.annotations.NullMarked;
