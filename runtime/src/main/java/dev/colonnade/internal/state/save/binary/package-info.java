/** The binary format, as docs/formats.md describes it. */
@NullMarked
package dev.colonnade.internal.state.save.binary;

import org.jspecify.annotations.NullMarked;
