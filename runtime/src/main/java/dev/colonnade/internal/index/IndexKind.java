package dev.colonnade.internal.index;

import java.util.function.Function;

/**
 * One of the three kinds of index.
 *
 * @param <I> its class
 */
public record IndexKind<I extends ComponentIndex>(
    Class<I> type, Function<ComponentIndex.Source, I> maker) {
  public static final IndexKind<ValueIndex> VALUES =
      new IndexKind<>(ValueIndex.class, ValueIndex::new);
  public static final IndexKind<LinkIndex> LINKS =
      new IndexKind<>(LinkIndex.class, LinkIndex::ofAllLinks);
  public static final IndexKind<SpatialIndex> SPACE =
      new IndexKind<>(SpatialIndex.class, SpatialIndex::new);
}
