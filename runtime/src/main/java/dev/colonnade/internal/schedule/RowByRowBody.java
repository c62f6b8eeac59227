package dev.colonnade.internal.schedule;

import dev.colonnade.spi.Cursor;
import dev.colonnade.spi.GameObject;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;

/**
 * Under {@code -ea}, calls a loop for one row at a time. A loop ends its views when it returns, so
 * one that a system keeps is stale at the next entity. Renewing them inside the loop would stop
 * HotSpot from removing them, even with assertions off.
 */
final class RowByRowBody extends SystemBody {
  private static final boolean CHECKED = Cursor.class.desiredAssertionStatus();

  private final SystemBody body;

  private RowByRowBody(SystemBody body) {
    this.body = body;
  }

  /** The loops of a {@code @ForEach} system, as they are to be run. */
  static SystemBody ifChecked(SystemBody body) {
    return CHECKED ? new RowByRowBody(body) : body;
  }

  @Override
  public void runRows(Run run, int chunk, int[] components, int from, int to) {
    for (int row = from; row < to; row++) {
      body.runRows(run, chunk, components, row, row + 1);
    }
  }

  @Override
  public void runLocations(Run run, int[] locations, int from, int to) {
    for (int i = from; i < to; i++) {
      body.runLocations(run, locations, i, i + 1);
    }
  }

  @Override
  public int runObjects(Run run, GameObject[] objects, int from, int to) {
    return body.runObjects(run, objects, from, to);
  }
}
