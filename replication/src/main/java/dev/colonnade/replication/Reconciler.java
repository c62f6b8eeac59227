package dev.colonnade.replication;

import static java.util.stream.Collectors.toList;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.LoadException.Reason;
import dev.colonnade.World;
import dev.colonnade.internal.replication.ReplicatedType;
import dev.colonnade.internal.replication.ReplicationPort;
import dev.colonnade.internal.replication.ReplicationPort.Edit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the server's entities as the packets so far describe them, and makes the client's world
 * equal to that. It compares with the world itself, so it changes only what differs, and undoes
 * what the client has done to replicated state.
 */
final class Reconciler {
  private final World world;
  private final ReplicationPort port;
  private final Definitions definitions;
  private final Mirror mirror;
  private final Map<Integer, RemoteEntity> byServerIndex = new HashMap<>();
  private final Set<ComponentId> variants = new HashSet<>();
  private @Nullable RemoteEntity[] byLocalIndex = {};
  // The mirror is captured before a packet's changes, so it would miss one that the client undoes.
  private List<Integer> lastEdited = List.of();
  // Some of these still live if the world ran out of room partway through the last packet.
  private List<Long> lastDespawned = List.of();
  private long checkedAt;

  /** How an entity of the world differs from the server's. */
  private record Mismatch(
      RemoteEntity entity,
      boolean isNew,
      Map<ComponentId, Object> values,
      List<ComponentId> removed) {}

  Reconciler(World world, ReplicationPort port, Definitions definitions) {
    this.world = world;
    this.port = port;
    this.definitions = definitions;
    mirror = new Mirror(port, definitions, index -> atLocalIndex(index) != null);
  }

  Update newUpdate() {
    return new Update(byServerIndex);
  }

  long localIdOf(long serverId) {
    RemoteEntity entity = byServerIndex.get((int) serverId);
    return entity != null && entity.id == serverId ? entity.local : 0;
  }

  long serverIdOf(long localId) {
    RemoteEntity entity = atLocalIndex((int) localId);
    return entity != null && entity.local == localId ? entity.id : 0;
  }

  /**
   * Constructs every value, which may refuse the update, and only then changes anything.
   *
   * @param onAccepted runs between the two, since a hook may throw after all has changed
   */
  void apply(Update update, Runnable onAccepted) {
    if (variants.size() + update.variants.stream().filter(id -> !variants.contains(id)).count()
        > PacketLimits.VARIANTS) {
      throw PacketInput.overLimit(PacketLimits.VARIANTS, "variants");
    }
    includeLocalChanges(update);
    List<Long> despawned =
        Stream.concat(
                lastDespawned.stream(), update.gone.values().stream().map(entity -> entity.local))
            .filter(port::isAlive)
            .collect(toList());
    List<Mismatch> mismatches = compare(update);
    accept(update, mismatches);
    lastDespawned = despawned;
    onAccepted.run();
    try {
      port.apply(
          mismatches.stream().map(this::editOf).collect(toList()),
          despawned,
          id -> serverIdOf(id) != 0);
    } finally {
      // Remove hooks could still ask whose replicas these were.
      update.gone.values().forEach(this::unlist);
    }
  }

  private void includeLocalChanges(Update update) {
    mirror.capture();
    lastEdited.forEach(update::edit);
    mirror.changedSince(checkedAt).stream().forEach(index -> includeLocalIndex(update, index));
    if (port.hasParents()) {
      for (RemoteEntity entity : update.gone.values()) {
        if (port.isAlive(entity.local)) {
          world
              .children(new Entity(entity.local))
              .forEach(child -> includeLocalIndex(update, child.index()));
        }
      }
    }
    if (update.changed.values().stream()
        .anyMatch(entity -> entity.local != 0 && !port.isAlive(entity.local))) {
      // It comes back under another id, and any entity may refer to it.
      update.editAll();
      for (RemoteEntity entity : update.changed.values()) {
        entity.components.replaceAll((id, value) -> new RemoteEntity.Value(value.sent(), null));
      }
    }
  }

  private void includeLocalIndex(Update update, int index) {
    RemoteEntity entity = atLocalIndex(index);
    if (entity != null) {
      update.edit((int) entity.id);
    }
  }

  /** Reserves an id for each entity that the world lacks, unless it throws. */
  private List<Mismatch> compare(Update update) {
    List<RemoteEntity> missing =
        update.changed.values().stream()
            .filter(entity -> !port.isAlive(entity.local))
            .collect(toList());
    long[] reserved = port.reserve(missing.size());
    try {
      for (int i = 0; i < reserved.length; i++) {
        missing.get(i).local = reserved[i];
      }
      List<Mismatch> mismatches = new ArrayList<>();
      for (RemoteEntity entity : update.changed.values()) {
        Mismatch mismatch = compare(entity, update);
        if (!mismatch.values.isEmpty()
            || !mismatch.removed.isEmpty()
            || update.localIdOf(entity.parent) != port.parentAt((int) entity.local)) {
          mismatches.add(mismatch);
        }
      }
      return mismatches;
    } catch (Throwable refusal) {
      port.unreserve(reserved);
      throw refusal;
    }
  }

  private Mismatch compare(RemoteEntity entity, Update update) {
    boolean isNew = !port.isAlive(entity.local);
    int index = (int) entity.local;
    Map<ComponentId, Object> values = new TreeMap<>();
    for (Map.Entry<ComponentId, RemoteEntity.Value> entry : entity.components.entrySet()) {
      ReplicatedType type = definitions.typeOf(entry.getKey());
      Track track = isNew ? null : mirror.track(entry.getKey());
      Row sent = entry.getValue().sent();
      Row stored = entry.getValue().stored();
      if (stored != null && stored.isAt(type, track, index)) {
        continue;
      }
      Object value;
      try {
        value = sent.construct(type, update::localIdOf);
        stored = Row.of(type, value).orEqual(sent);
      } catch (RuntimeException e) {
        throw new LoadException(
            Reason.INVALID,
            String.format(
                "Cannot apply the packet: The %s of the server's %s cannot be made. Its constructors and codecs must accept whatever the server holds, and Entity.NONE. %s",
                type.key().name(), new Entity(entity.id), e.getMessage()),
            e);
      }
      entry.setValue(new RemoteEntity.Value(sent, stored));
      if (!stored.isAt(type, track, index)) {
        values.put(entry.getKey(), value);
      }
    }
    return new Mismatch(entity, isNew, values, isNew ? List.of() : surplusOf(entity));
  }

  /** The replicated components that the client's entity has and the server's lacks. */
  private List<ComponentId> surplusOf(RemoteEntity entity) {
    List<ComponentId> surplus = new ArrayList<>();
    for (Track track : mirror.tracks()) {
      if (track.has((int) entity.local)
          && !entity.components.containsKey(track.id)
          && (!track.id.isVariant() || variants.contains(track.id))
          && !isReplacedBySibling(track.id, entity)) {
        surplus.add(track.id);
      }
    }
    return surplus;
  }

  // Setting the new member of a family removes the old one, and tells the hooks so.
  private boolean isReplacedBySibling(ComponentId component, RemoteEntity entity) {
    Class<?> family = definitions.familyOf(component);
    return family != null
        && entity.components.keySet().stream().anyMatch(id -> definitions.familyOf(id) == family);
  }

  private void accept(Update update, List<Mismatch> mismatches) {
    variants.addAll(update.variants);
    if (byLocalIndex.length < port.slotCount()) {
      byLocalIndex =
          Arrays.copyOf(byLocalIndex, Math.max(port.slotCount(), 2 * byLocalIndex.length));
    }
    update.gone.keySet().forEach(byServerIndex::remove);
    for (RemoteEntity entity : update.changed.values()) {
      RemoteEntity old = byServerIndex.put((int) entity.id, entity);
      if (old != null) {
        unlist(old);
      }
      byLocalIndex[(int) entity.local] = entity;
    }
    lastEdited = mismatches.stream().map(mismatch -> (int) mismatch.entity.id).collect(toList());
    checkedAt = mirror.capturedAt();
  }

  private Edit editOf(Mismatch mismatch) {
    List<Object> values = new ArrayList<>();
    mismatch.values.forEach((component, value) -> values.add(bind(keyOf(component), value)));
    return new Edit(
        mismatch.entity.local,
        mismatch.isNew,
        localIdOf(mismatch.entity.parent),
        values,
        mismatch.removed.stream().<ComponentKey<?>>map(this::keyOf).collect(toList()));
  }

  /** Makes a variant if need be. */
  private ComponentKey<?> keyOf(ComponentId component) {
    ComponentKey<?> key = definitions.typeOf(component).key();
    return component.isVariant() ? world.variant(key.type(), component.variant()) : key;
  }

  private static <T> Object bind(ComponentKey<T> key, Object value) {
    return key.of(key.type().cast(value));
  }

  private @Nullable RemoteEntity atLocalIndex(int index) {
    return index >= 0 && index < byLocalIndex.length ? byLocalIndex[index] : null;
  }

  private void unlist(RemoteEntity entity) {
    if (byLocalIndex[(int) entity.local] == entity) {
      byLocalIndex[(int) entity.local] = null;
    }
  }
}
