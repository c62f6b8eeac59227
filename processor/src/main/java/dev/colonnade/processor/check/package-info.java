/** The catalogue of compile errors, and the rules that a model must keep. */
@NullMarked
package dev.colonnade.processor.check;

import org.jspecify.annotations.NullMarked;
