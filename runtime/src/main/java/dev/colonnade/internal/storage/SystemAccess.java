package dev.colonnade.internal.storage;

import dev.colonnade.internal.component.ComponentInfo;
import java.util.List;

/**
 * What a {@code @ForEachChunk} system takes.
 *
 * @param components the component of each columns parameter
 * @param written those that it may write
 * @param aliased whether a lookup or query also reaches one of them, and either side writes
 */
public record SystemAccess(
    List<ComponentInfo> components, List<ComponentInfo> written, boolean aliased) {}
