/** A saved world as plain data, which knows neither a file format nor a program's types. */
@NullMarked
package dev.colonnade.internal.state.save.model;

import org.jspecify.annotations.NullMarked;
