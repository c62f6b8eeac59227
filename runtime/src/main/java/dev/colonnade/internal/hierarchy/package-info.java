/** Parents and children. */
@NullMarked
package dev.colonnade.internal.hierarchy;

import org.jspecify.annotations.NullMarked;
