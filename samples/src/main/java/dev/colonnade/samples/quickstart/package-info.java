/** The program in the README. */
@NullMarked
package dev.colonnade.samples.quickstart;

import org.jspecify.annotations.NullMarked;
