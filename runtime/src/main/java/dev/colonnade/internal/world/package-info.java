/** Putting the parts of a world together. */
@NullMarked
package dev.colonnade.internal.world;

import org.jspecify.annotations.NullMarked;
