/** Entity templates from JSON files. */
@NullMarked
package dev.colonnade.internal.state.save.prefab;

import org.jspecify.annotations.NullMarked;
