/** The entry point, which takes each declaration through read, check, plan and write. */
@NullMarked
package dev.colonnade.processor;

import org.jspecify.annotations.NullMarked;
