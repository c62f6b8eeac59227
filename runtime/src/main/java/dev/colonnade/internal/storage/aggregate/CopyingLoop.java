package dev.colonnade.internal.storage.aggregate;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.storage.ChunkHandle;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.SystemAccess;
import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Block;
import dev.colonnade.spi.EntityIndex;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Part;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.Store;
import dev.colonnade.spi.SystemBody;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@code @ForEachChunk} system on game objects, by copying batches of them into columns and
 * back. A batch ends at fixed places in the list of matches, and wherever an optional component
 * comes or goes, so the batches are the same on any number of threads.
 */
final class CopyingLoop implements SystemLoop {
  private static final int BATCH_ROWS = 512;

  // A batch of one row has two more: the fields as they were copied in, and as the object has them
  // now.
  private static final int ORIGINAL_ROW = 1;
  private static final int CURRENT_ROW = 2;

  private final AggregateStorage storage;
  private final Matcher matcher;
  private final SystemBody body;
  private final ComponentInfo[] components;
  private final Store[] stores;
  private final List<ComponentInfo> written;
  private final int batchRows;
  private final boolean aliased;
  private final IntList locations = new IntList();

  // Its monitor guards it, since slices run on several threads.
  private final Queue<Batch> idleBatches = new ArrayDeque<>();

  CopyingLoop(AggregateStorage storage, Matcher matcher, SystemBody body, SystemAccess access) {
    this.storage = storage;
    this.matcher = matcher;
    this.body = body;
    components = access.parameters().toArray(new ComponentInfo[0]);
    stores = access.parameters().stream().map(storage::store).toArray(Store[]::new);
    written = access.written();
    // A lookup reaches the objects and not the copies. In a batch of one row, the two can disagree
    // only about the current entity, which copyOut reconciles.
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
    Batch idle;
    synchronized (idleBatches) {
      idle = idleBatches.poll();
    }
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
    synchronized (idleBatches) {
      idleBatches.add(batch);
    }
    return to - from;
  }

  /** One thread's columns. */
  private final class Batch {
    final ChunkHandle chunk;
    final @Nullable Block[] arguments = new Block[components.length];

    private final int[] indexes = new int[batchRows];
    private final Object[][] arrays = new Object[components.length][];
    private final Block[] blocks = new Block[components.length];
    private final @Nullable Part[][] parts = new Part[components.length][batchRows];

    Batch(EntityIndex entities) {
      chunk = new ChunkHandle(entities);
      for (int i = 0; i < components.length; i++) {
        arrays[i] =
            Columns.allocate(components[i].type().columns(), aliased ? CURRENT_ROW + 1 : batchRows);
        blocks[i] = components[i].type().newBlock(arrays[i], 0);
      }
    }

    /** Copies in the matches from {@code start} that have the same components as the first. */
    int copyIn(int start, int limit) {
      int size = 0;
      while (start + size < limit && gather(storage.objects[locations.get(start + size)], size)) {
        size++;
      }
      for (int i = 0; i < components.length; i++) {
        arguments[i] = parts[i][0] == null ? null : blocks[i];
        for (int row = 0; row < size && arguments[i] != null; row++) {
          components[i].type().store(Objects.requireNonNull(parts[i][row]), arrays[i], 0, row);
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
      for (int i = 0; i < components.length; i++) {
        if (arguments[i] != null && written.contains(components[i])) {
          for (int row = 0; row < size; row++) {
            Part part = Objects.requireNonNull(parts[i][row]);
            if (aliased) {
              keepOtherWrites(components[i], part, arrays[i]);
            }
            components[i].type().load(part, arrays[i], 0, row);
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
    private void keepOtherWrites(ComponentInfo component, Part part, Object[] columns) {
      component.type().store(part, columns, 0, CURRENT_ROW);
      for (Object column : columns) {
        if (Columns.sameCells(column, 0, ORIGINAL_ROW)) {
          Columns.copy(column, CURRENT_ROW, column, 0);
        }
      }
    }

    private boolean gather(GameObject object, int row) {
      indexes[row] = (int) object.id();
      for (int i = 0; i < components.length; i++) {
        parts[i][row] = object.get(stores[i]);
        if ((parts[i][row] == null) != (parts[i][0] == null)) {
          return false;
        }
      }
      return true;
    }
  }
}
