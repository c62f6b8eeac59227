package dev.colonnade.replication;

import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a client knows of one entity of the server. A packet works on copies, so that the originals
 * are as they were if it is refused.
 */
final class RemoteEntity {
  /**
   * One component.
   *
   * @param sent its fields as the server sent them
   * @param stored its fields as the client's world should hold them; null until it is constructed
   */
  record Value(Row sent, @Nullable Row stored) {}

  final long id;
  final SortedMap<ComponentId, Value> components = new TreeMap<>();

  /** The server's id of its parent, or 0. */
  long parent;

  /** Its id in the client's world, or 0 until it has one. */
  long local;

  RemoteEntity(long id) {
    this.id = id;
  }

  RemoteEntity copy() {
    RemoteEntity copy = new RemoteEntity(id);
    copy.components.putAll(components);
    copy.parent = parent;
    copy.local = local;
    return copy;
  }
}
