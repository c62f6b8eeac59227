/** Small tools that the other packages share. */
@NullMarked
package dev.colonnade.internal.util;

import org.jspecify.annotations.NullMarked;
