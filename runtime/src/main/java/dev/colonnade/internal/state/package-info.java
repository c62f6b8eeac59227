/** The list of what a world consists of, for snapshots, checksums, clearing and trimming. */
@NullMarked
package dev.colonnade.internal.state;

import org.jspecify.annotations.NullMarked;
