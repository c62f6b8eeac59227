package dev.colonnade.internal.query;

import dev.colonnade.internal.change.StructureVersion;
import java.util.Iterator;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Walks locations, and throws rather than hand out one that a structural change has made stale. */
abstract class FailFastIterator<T> implements Iterator<T> {
  private final StructureVersion structure;
  private final int version;
  private final PrimitiveIterator.OfInt locations;

  FailFastIterator(StructureVersion structure, PrimitiveIterator.OfInt locations) {
    this.structure = structure;
    this.version = structure.version();
    this.locations = locations;
  }

  static <T> Stream<T> stream(Iterable<T> source) {
    int traits = Spliterator.ORDERED | Spliterator.NONNULL;
    return StreamSupport.stream(
        () -> Spliterators.spliteratorUnknownSize(source.iterator(), traits), traits, false);
  }

  abstract T at(int location);

  @Override
  public final boolean hasNext() {
    structure.checkUnchanged(version);
    return locations.hasNext();
  }

  @Override
  public final T next() {
    structure.checkUnchanged(version);
    return at(locations.nextInt());
  }
}
