/** The one path by which entities and their components change, with commands and hooks. */
@NullMarked
package dev.colonnade.internal.mutation;

import org.jspecify.annotations.NullMarked;
