/** Turns compiler elements into the model, and reports what the model could not express. */
@NullMarked
package dev.colonnade.processor.read;

import org.jspecify.annotations.NullMarked;
