package dev.colonnade.internal.storage;

import java.util.List;

/**
 * What a {@code @ForEachChunk} system takes.
 *
 * @param slots the component of each columns parameter
 * @param written those that it may write
 * @param aliased whether a lookup or query also reaches one of them, and either side writes
 */
public record ColumnAccess(List<Slot> slots, List<Slot> written, boolean aliased) {}
