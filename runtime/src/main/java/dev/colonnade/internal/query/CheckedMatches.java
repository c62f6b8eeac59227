package dev.colonnade.internal.query;

import dev.colonnade.internal.change.StructureVersion;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.storage.Runs;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.spi.Matches;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The runs of one iteration, which a structural change ends. */
final class CheckedMatches implements Matches {
  private final Runs runs;
  private final EntityTable entities;
  private final Storage storage;
  private final StructureVersion structure;
  private final long version;

  CheckedMatches(Runs runs, EntityTable entities, Storage storage, StructureVersion structure) {
    this.runs = runs;
    this.entities = entities;
    this.storage = storage;
    this.structure = structure;
    this.version = structure.version();
  }

  /** A stream whose iteration begins with its terminal operation. */
  static <T> Stream<T> stream(Supplier<Iterator<T>> source) {
    int traits = Spliterator.ORDERED | Spliterator.NONNULL;
    return StreamSupport.stream(
        () -> Spliterators.spliteratorUnknownSize(source.get(), traits), traits, false);
  }

  @Override
  public int nextRun() {
    return runs.next();
  }

  @Override
  public int runLength() {
    return runs.length();
  }

  @Override
  public void checkUnchanged() {
    structure.checkUnchanged(version);
  }

  @Override
  public long idAt(int location) {
    return entities.idAt(storage.indexAt(location));
  }
}
