/**
 * Keeps clients' worlds in step with a server's. A {@link dev.colonnade.replication.Replicator}
 * writes packets, and a {@link dev.colonnade.replication.Replica} applies them. Neither does any
 * I/O.
 */
@NullMarked
package dev.colonnade.replication;

import org.jspecify.annotations.NullMarked;
