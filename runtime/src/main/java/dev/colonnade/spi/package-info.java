/**
 * What generated code calls. It is not for hand-written code, but it lives on in users' jars, so it
 * changes only with {@link dev.colonnade.spi.Version}.
 *
 * <p>A <i>location</i> says where a living entity is: on the chunked layout, its chunk's id and its
 * row; on the aggregation layout, its place in the list of game objects. It is -1 for no entity.
 *
 * <p>Classes that generated code extends declare no member types, and those that also implement a
 * view declare no instance methods, so a user's names cannot collide with them.
 */
@NullMarked
package dev.colonnade.spi;

import org.jspecify.annotations.NullMarked;
