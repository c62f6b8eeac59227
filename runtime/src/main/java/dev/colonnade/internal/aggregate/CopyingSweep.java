package dev.colonnade.internal.aggregate;

import dev.colonnade.internal.storage.ColumnAccess;
import dev.colonnade.internal.storage.Columns;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.RowBatch;
import dev.colonnade.internal.storage.Slot;
import dev.colonnade.internal.storage.Sweep;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.EntityIndex;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Part;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@code @ForEachChunk} system on game objects, by copying batches of them into columns and
 * back. A batch ends at fixed places in the list of matches, and wherever an optional component
 * comes or goes, so the batches are the same on any number of threads.
 */
final class CopyingSweep implements Sweep {
  private static final int BATCH_ROWS = 512;

  // A batch of one row has two more: the fields as they were copied in, and as the object has them
  // now.
  private static final int ORIGINAL_ROW = 1;
  private static final int CURRENT_ROW = 2;

  private final AggregateStorage storage;
  private final Matcher matcher;
  private final SystemBody body;
  private final Slot[] slots;
  private final List<Slot> written;
  private final int batchRows;
  private final boolean aliased;
  private final IntList locations = new IntList();
  private final Queue<Batch> idleBatches = new ConcurrentLinkedQueue<>();

  CopyingSweep(AggregateStorage storage, Matcher matcher, SystemBody body, ColumnAccess access) {
    this.storage = storage;
    this.matcher = matcher;
    this.body = body;
    slots = access.slots().toArray(Slot[]::new);
    written = access.written();
    // A lookup reaches the objects, not the copies; with one row, only the entity's own can differ.
    aliased = access.aliased();
    batchRows = aliased ? 1 : BATCH_ROWS;
  }

  @Override
  public int prepare() {
    locations.clear();
    matcher.collect(locations);
    return locations.size();
  }

  @Override
  public int cutAtOrBefore(int unit) {
    return unit - unit % batchRows;
  }

  @Override
  public int run(Run run, int from, int to) {
    Batch idle = idleBatches.poll();
    Batch batch = idle != null ? idle : new Batch(run.entities());
    for (int start = from; start < to; ) {
      int size = batch.copyIn(start, Math.min(to, cutAtOrBefore(start) + batchRows));
      try {
        body.runColumns(run, batch.chunk, batch.arguments);
      } finally {
        batch.copyOut(size);
      }
      start += size;
    }
    idleBatches.add(batch);
    return to - from;
  }

  /** One thread's columns. */
  private final class Batch {
    final RowBatch chunk;
    final @Nullable Block[] arguments = new Block[slots.length];

    private final int[] indexes = new int[batchRows];
    private final Object[][] arrays = new Object[slots.length][];
    private final Block[] blocks = new Block[slots.length];
    private final @Nullable Part[][] parts = new Part[slots.length][batchRows];

    Batch(EntityIndex entities) {
      chunk = new RowBatch(entities);
      for (int i = 0; i < slots.length; i++) {
        arrays[i] =
            Columns.allocate(slots[i].type().columns(), aliased ? CURRENT_ROW + 1 : batchRows);
        blocks[i] = slots[i].type().newBlock(arrays[i], 0);
      }
    }

    /** Copies in the matches from {@code start} that have the same components as the first. */
    int copyIn(int start, int limit) {
      int size = 0;
      while (start + size < limit && gather(storage.objects[locations.get(start + size)], size)) {
        size++;
      }
      for (int i = 0; i < slots.length; i++) {
        arguments[i] = parts[i][0] == null ? null : blocks[i];
        for (int row = 0; row < size && arguments[i] != null; row++) {
          slots[i].type().store(Objects.requireNonNull(parts[i][row]), arrays[i], 0, row);
        }
        if (aliased) {
          for (Object column : arrays[i]) {
            Columns.copy(column, 0, column, ORIGINAL_ROW);
          }
        }
      }
      chunk.pointAt(indexes, size, start);
      return size;
    }

    void copyOut(int size) {
      for (int i = 0; i < slots.length; i++) {
        if (arguments[i] != null && written.contains(slots[i])) {
          for (int row = 0; row < size; row++) {
            Part part = Objects.requireNonNull(parts[i][row]);
            if (aliased) {
              keepOtherWrites(slots[i], part, arrays[i]);
            }
            slots[i].type().load(part, arrays[i], 0, row);
            if (part.marks != null) {
              part.marks.touch(0);
            }
          }
        }
        Columns.forget(arrays[i], 0, aliased ? CURRENT_ROW + 1 : size);
        Arrays.fill(parts[i], 0, Math.min(size + 1, batchRows), null);
      }
    }

    /**
     * Where the system left a copied field alone, takes what it may have written through a lookup.
     */
    private void keepOtherWrites(Slot slot, Part part, Object[] columns) {
      slot.type().store(part, columns, 0, CURRENT_ROW);
      for (Object column : columns) {
        if (Columns.sameCells(column, 0, ORIGINAL_ROW)) {
          Columns.copy(column, CURRENT_ROW, column, 0);
        }
      }
    }

    private boolean gather(GameObject object, int row) {
      indexes[row] = (int) object.id();
      for (int i = 0; i < slots.length; i++) {
        parts[i][row] = object.get(slots[i]);
        if ((parts[i][row] == null) != (parts[i][0] == null)) {
          return false;
        }
      }
      return true;
    }
  }
}
