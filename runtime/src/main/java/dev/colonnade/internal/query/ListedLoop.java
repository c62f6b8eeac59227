package dev.colonnade.internal.query;

import dev.colonnade.internal.change.ChangeClock;
import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.SystemLoop;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;

/**
 * Runs a {@code @ForEach} system on matches that are listed first, so its own writes cannot change
 * them.
 */
final class ListedLoop implements SystemLoop {
  // Rows whose locations differ only in these bits share a word of change marks.
  private static final int MARK_WORD_BITS = 6;

  private final Storage storage;
  private final StructureVersion structure;
  private final MatchLister lister;
  private final SystemBody body;
  private final ChangeClock.Watcher watcher;
  private final boolean stampsChanges;
  private final IntList locations = new IntList();

  // The version of the structure for which the locations were listed.
  private long listedAt = -1;

  ListedLoop(
      Storage storage,
      StructureVersion structure,
      MatchLister lister,
      SystemBody body,
      ChangeClock.Watcher watcher,
      boolean stampsChanges) {
    this.storage = storage;
    this.structure = structure;
    this.lister = lister;
    this.body = body;
    this.watcher = watcher;
    this.stampsChanges = stampsChanges;
  }

  @Override
  public int prepare() {
    if (listedAt != structure.version() || !lister.followsFromStructure()) {
      lister.select(watcher.lastRun, locations);
      lister.arrange(locations);
      listedAt = structure.version();
    }
    return locations.size();
  }

  @Override
  public int cutAtOrBefore(int unit) {
    if (!stampsChanges) {
      return unit;
    }
    int cut = lister.isSorted() ? 0 : unit;
    while (cut > 0
        && locations.get(cut) >>> MARK_WORD_BITS == locations.get(cut - 1) >>> MARK_WORD_BITS) {
      cut--;
    }
    return cut;
  }

  @Override
  public int run(Run run, int from, int to) {
    if (from < to) {
      storage.runListed(body, run, locations.array(), lister.parents(), from, to);
    }
    return to - from;
  }

  @Override
  public void trim() {
    lister.trim();
    locations.release();
    listedAt = -1;
  }
}
