/** Structural changes: direct, queued and bulk, with their hooks. */
@NullMarked
package dev.colonnade.internal.command;

import org.jspecify.annotations.NullMarked;
