/** Turns a checked model into source files and diagrams. Nothing here reports errors. */
@NullMarked
package dev.colonnade.processor.write;

import org.jspecify.annotations.NullMarked;
