/** Building a world and holding its parts together. */
@NullMarked
package dev.colonnade.internal.world;

import org.jspecify.annotations.NullMarked;
