/**
 * The components that a world knows: compiled types, their variants and families, and run-time
 * components.
 */
@NullMarked
package dev.colonnade.internal.component;

import org.jspecify.annotations.NullMarked;
