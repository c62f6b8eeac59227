package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.ChangeClock;
import dev.colonnade.internal.storage.Matcher;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.storage.Sweep;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Run;
import dev.colonnade.spi.SystemBody;

/**
 * Runs a {@code @ForEach} system on matches that are listed first, so its own writes cannot change
 * them.
 */
public final class ListedSweep implements Sweep {
  // Rows whose locations differ only in these bits share a word of change marks.
  private static final int MARK_WORD_BITS = 6;

  private final Storage storage;
  private final Listing listing;
  private final SystemBody body;
  private final ChangeClock.Watcher watcher;
  private final boolean marksChanges;
  private final IntList locations = new IntList();

  public ListedSweep(
      QueryTerms terms,
      Matcher matcher,
      SystemBody body,
      ChangeClock.Watcher watcher,
      boolean marksChanges) {
    this.storage = terms.context.storage();
    this.listing = new Listing(terms, matcher);
    this.body = body;
    this.watcher = watcher;
    this.marksChanges = marksChanges;
  }

  @Override
  public int prepare() {
    listing.select(watcher.lastRun, locations);
    listing.sort(locations);
    return locations.size();
  }

  @Override
  public int cutAtOrBefore(int unit) {
    if (!marksChanges) {
      return unit;
    }
    int cut = listing.isSorted() ? 0 : unit;
    while (cut > 0
        && locations.get(cut) >>> MARK_WORD_BITS == locations.get(cut - 1) >>> MARK_WORD_BITS) {
      cut--;
    }
    return cut;
  }

  @Override
  public int run(Run run, int from, int to) {
    if (from < to) {
      storage.runListed(body, run, locations.array(), from, to);
    }
    return to - from;
  }
}
