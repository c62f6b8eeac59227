package dev.colonnade.replication;

import dev.colonnade.ComponentKey;
import dev.colonnade.internal.replication.ReplicatedField;
import dev.colonnade.internal.replication.ReplicationPort;
import dev.colonnade.spi.ColumnKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a world's replicated state, with the time at which each value last changed. It finds
 * changes by comparing, so it does not matter how they were made.
 *
 * <p>Everything is by entity index, whichever entity has that index. Only the present values are
 * kept: a packet holds those that changed at any time after its base, and so it is right for a
 * client that has any state from the base on.
 */
final class Mirror {
  final NumberCells parents = new NumberCells(ColumnKind.ENTITY);

  private final ReplicationPort port;
  private final Definitions definitions;
  private final IntPredicate followsData;
  private final List<Track> tracks = new ArrayList<>();
  private final Map<ComponentId, Track> tracksById = new HashMap<>();
  private final List<Cells> fieldsWithEntities = new ArrayList<>();
  private final ChangeOrder changes = new ChangeOrder();
  private final BitSet replicated = new BitSet();
  // By the world's number for a component: whether it has been looked up, and its track if any.
  private boolean[] known = {};
  private @Nullable Track[] tracksByNumber = {};
  // What has changed since the last capture that succeeded.
  private final BitSet changed = new BitSet();
  // 0 where no replicated entity lives.
  private long[] ids = {};
  private boolean hadParents;
  private long clock;
  private long capturedAt;
  private boolean complete;

  /** Reads the strings and data of only those entity indexes that {@code followsData} accepts. */
  Mirror(ReplicationPort port, Definitions definitions, IntPredicate followsData) {
    this.port = port;
    this.definitions = definitions;
    this.followsData = followsData;
    needsMask(parents);
  }

  void capture() {
    complete = false;
    capturedAt = tick();
    tracks.forEach(Track::beginCapture);
    port.read(this::read);
    tracks.forEach(track -> track.endCapture(capturedAt, changed));
    findReplicated();
    readIds();
    readParents();
    changes.add(changed, capturedAt);
    changed.clear();
    complete = true;
  }

  /** A time after all so far. Views are dated by the same clock as captures. */
  long tick() {
    return ++clock;
  }

  long capturedAt() {
    return capturedAt;
  }

  /** False before the first capture, and after one that failed. */
  boolean isComplete() {
    return complete;
  }

  /** The indexes of the replicated entities. The caller only reads it. */
  BitSet replicated() {
    return replicated;
  }

  int indexLimit() {
    return ids.length;
  }

  long idAt(int index) {
    return ids[index];
  }

  BitSet changedSince(long time) {
    return changes.since(time);
  }

  /** In order of their ids. A component that no entity has had yet has none. */
  List<Track> tracks() {
    return tracks;
  }

  @Nullable Track track(ComponentId id) {
    return tracksById.get(id);
  }

  /** By {@link Cells#maskPlace}, starting with the parents. */
  List<Cells> fieldsWithEntities() {
    return fieldsWithEntities;
  }

  private void read(
      int number,
      ComponentKey<?> key,
      Object[] arrays,
      int first,
      int[] indexes,
      int from,
      int to) {
    if (number >= known.length) {
      tracksByNumber = Arrays.copyOf(tracksByNumber, 2 * number + 1);
      known = Arrays.copyOf(known, 2 * number + 1);
    }
    if (!known[number]) {
      ComponentId id = definitions.idOf(key);
      tracksByNumber[number] = id == null ? null : addTrack(id);
      known[number] = true;
    }
    Track track = tracksByNumber[number];
    if (track != null) {
      track.read(arrays, first, indexes, from, to, capturedAt, changed);
    }
  }

  private Track addTrack(ComponentId id) {
    Cells[] fields =
        definitions.typeOf(id).fields().stream().map(this::newCells).toArray(Cells[]::new);
    Track track = new Track(id, fields, definitions.selects(id));
    track.beginCapture();
    tracksById.put(id, track);
    tracks.add(track);
    tracks.sort(Comparator.comparing(each -> each.id));
    return track;
  }

  private Cells newCells(ReplicatedField field) {
    Cells cells =
        field.kind == ColumnKind.REFERENCE
            ? new TreeCells(field, followsData)
            : new NumberCells(field.kind);
    if (field.holdsEntities()) {
      needsMask(cells);
    }
    return cells;
  }

  private void needsMask(Cells cells) {
    cells.maskPlace = fieldsWithEntities.size();
    fieldsWithEntities.add(cells);
  }

  private void findReplicated() {
    if (changed.length() > ids.length) {
      ids = Arrays.copyOf(ids, Math.max(changed.length(), ids.length + ids.length / 2));
    }
    for (int index = changed.nextSetBit(0); index >= 0; index = changed.nextSetBit(index + 1)) {
      if (isSelected(index)) {
        replicated.set(index);
      } else {
        replicated.clear(index);
        ids[index] = 0;
      }
    }
  }

  private boolean isSelected(int index) {
    for (Track track : tracks) {
      if (track.selects && track.has(index)) {
        return true;
      }
    }
    return false;
  }

  // Another entity may have taken an index with the very same values.
  private void readIds() {
    for (int from = replicated.nextSetBit(0), to; from >= 0; from = replicated.nextSetBit(to)) {
      to = replicated.nextClearBit(from);
      for (int index = nextNewId(from, to); index < to; index = nextNewId(index + 1, to)) {
        ids[index] = port.idAt(index);
        changed.set(index);
      }
    }
  }

  private int nextNewId(int from, int to) {
    for (int index = from; index < to; index++) {
      if (ids[index] != port.idAt(index)) {
        return index;
      }
    }
    return to;
  }

  private void readParents() {
    if (hadParents || port.hasParents()) {
      parents.grow(ids.length);
      for (int index = 0; index < ids.length; index++) {
        if (parents.put(index, ids[index] == 0 ? 0 : port.parentAt(index), capturedAt)) {
          changed.set(index);
        }
      }
      hadParents = port.hasParents();
    }
  }
}
