/** All that the replication module may see of a world, starting from {@code ReplicationPort}. */
@NullMarked
package dev.colonnade.internal.replication;

import org.jspecify.annotations.NullMarked;
