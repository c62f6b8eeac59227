package dev.colonnade.replication;

import dev.colonnade.internal.replication.DataTrees;
import dev.colonnade.spi.ColumnKind;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes what a view shows, or what has changed in it since a time. It reuses its buffers. */
final class PacketWriter {
  private static final long WRITTEN = -1;

  private final Mirror mirror;
  private final Definitions definitions;
  private final PacketOutput start = new PacketOutput();
  private final PacketOutput records = new PacketOutput();
  private final List<@Nullable Object> trees = new ArrayList<>();
  // A packet names only the variants that it uses, since a name could tell of a hidden entity.
  private final Map<ComponentId, Integer> variantNumbers = new HashMap<>();
  // The start of the present record, which is written only once the record has something to say.
  private long pendingHead;
  private int componentsWritten;

  PacketWriter(Mirror mirror, Definitions definitions) {
    this.mirror = mirror;
    this.definitions = definitions;
  }

  /** Takes the view's time at the header's base, or 0 if it has none. */
  byte[] write(PacketHeader header, View view, long since) {
    if (view.count() > PacketLimits.ENTITIES) {
      throw PacketOutput.tooLarge(PacketLimits.ENTITIES, "entities");
    }
    start.clear();
    records.clear();
    trees.clear();
    variantNumbers.clear();
    componentsWritten = 0;
    Track[] tracks = mirror.tracks().toArray(new Track[0]);
    BitSet indexes = since == 0 ? view.shown() : view.changedSince(since);
    int next = 0;
    for (int index = indexes.nextSetBit(0); index >= 0; index = indexes.nextSetBit(index + 1)) {
      long head = (long) (index - next) * PacketCodes.RECORD_KINDS;
      if (view.cameOrWentSince(index, since)) {
        writeArrivalOrDeparture(head, view, tracks, index);
        next = index + 1;
      } else if (writeChanges(head, view, tracks, index, since)) {
        next = index + 1;
      }
    }
    header.write(start);
    writeTrees();
    byte[] packet = start.followedBy(records);
    PacketHeader.seal(packet);
    return packet;
  }

  private void writeArrivalOrDeparture(long head, View view, Track[] tracks, int index) {
    long id = view.idAt(index);
    if (id == 0) {
      records.varint(head + PacketCodes.GONE);
      return;
    }
    records.varint(head + PacketCodes.WHOLE);
    records.varint(id >>> Integer.SIZE);
    NumberCells parents = (NumberCells) view.cellsOf(mirror.parents);
    records.cell(ColumnKind.ENTITY, index < parents.bits.length ? parents.bits[index] : 0);
    pendingHead = WRITTEN;
    for (Track track : tracks) {
      if (track.has(index)) {
        writeAllFields(view, track, index);
      }
    }
    records.varint(PacketCodes.END);
  }

  /** Returns false, and writes nothing, if all that changed is hidden. */
  private boolean writeChanges(long head, View view, Track[] tracks, int index, long since) {
    pendingHead = head + PacketCodes.CHANGED;
    Cells parents = view.cellsOf(mirror.parents);
    if (index < parents.changedAt.length && parents.changedAt[index] > since) {
      pendingHead = WRITTEN;
      records.varint(head + PacketCodes.CHANGED_WITH_PARENT);
      writeCell(parents, index);
    }
    for (Track track : tracks) {
      boolean cameOrWent = track.cameOrWentSince(index, since);
      if (!track.has(index)) {
        if (cameOrWent) {
          beginEntry(track.id, PacketCodes.REMOVED);
        }
      } else if (cameOrWent) {
        writeAllFields(view, track, index);
      } else {
        writeChangedFields(view, track, index, since);
      }
    }
    if (pendingHead != WRITTEN) {
      return false;
    }
    records.varint(PacketCodes.END);
    return true;
  }

  private void writeAllFields(View view, Track track, int index) {
    beginEntry(track.id, PacketCodes.ALL_FIELDS);
    for (Cells field : track.fields) {
      writeCell(view.cellsOf(field), index);
    }
  }

  private void writeChangedFields(View view, Track track, int index, long since) {
    Cells[] fields = track.fields;
    int changed = 0;
    for (Cells field : fields) {
      changed += view.cellsOf(field).changedAt[index] > since ? 1 : 0;
    }
    if (changed == 0) {
      return;
    } else if (changed == fields.length) {
      writeAllFields(view, track, index);
      return;
    }
    beginEntry(track.id, PacketCodes.SOME_FIELDS);
    for (int first = 0; first < fields.length; first += Byte.SIZE) {
      int mask = 0;
      for (int i = first; i < Math.min(fields.length, first + Byte.SIZE); i++) {
        mask |= view.cellsOf(fields[i]).changedAt[index] > since ? 1 << (i - first) : 0;
      }
      records.int8(mask);
      for (; mask != 0; mask &= mask - 1) {
        writeCell(view.cellsOf(fields[first + Integer.numberOfTrailingZeros(mask)]), index);
      }
    }
  }

  private void beginEntry(ComponentId component, int kind) {
    if (++componentsWritten > PacketLimits.COMPONENTS) {
      throw PacketOutput.tooLarge(PacketLimits.COMPONENTS, "components");
    }
    if (pendingHead != WRITTEN) {
      records.varint(pendingHead);
      pendingHead = WRITTEN;
    }
    if (component.isVariant()) {
      beginVariant(component, kind);
    } else {
      writeEntryCode(component.type(), kind);
    }
  }

  private void beginVariant(ComponentId variant, int kind) {
    int unused = definitions.count() + variantNumbers.size();
    Integer number = variantNumbers.putIfAbsent(variant, unused);
    writeEntryCode(number != null ? number : unused, kind);
    if (number == null) {
      if (variantNumbers.size() > PacketLimits.VARIANTS) {
        throw PacketOutput.tooLarge(PacketLimits.VARIANTS, "variants");
      } else if (variant.variant().length() > PacketLimits.VARIANT_NAME) {
        throw PacketOutput.tooLarge(PacketLimits.VARIANT_NAME, "characters in a variant's name");
      }
      records.varint(variant.type());
      trees.add(variant.variant());
    }
  }

  private void writeEntryCode(int number, int kind) {
    records.varint(1L + (long) number * PacketCodes.ENTRY_KINDS + kind);
  }

  private void writeCell(Cells cells, int index) {
    if (cells instanceof NumberCells numbers) {
      records.cell(numbers.kind, numbers.bits[index]);
    } else {
      trees.add(((TreeCells) cells).trees[index]);
    }
  }

  private void writeTrees() {
    if (trees.isEmpty()) {
      start.varint(0);
      return;
    } else if (DataTrees.countValues(trees) > PacketLimits.DATA_VALUES) {
      throw PacketOutput.tooLarge(PacketLimits.DATA_VALUES, "values inside data");
    }
    ByteBuffer data = DataTrees.write(trees);
    start.varint(data.remaining());
    start.bytes(data);
  }
}
