/** Entity templates from JSON files. */
@NullMarked
package dev.colonnade.internal.save.prefab;

import org.jspecify.annotations.NullMarked;
