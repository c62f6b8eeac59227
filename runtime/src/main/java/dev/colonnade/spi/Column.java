package dev.colonnade.spi;

import java.util.List;

/**
 * One stored field, after flattening.
 *
 * @param path its name, like {@code "pos.x"}; empty for the one column of a by-reference type
 * @param kind how it is stored
 * @param type its declared type, erased
 * @param formerPaths the paths that older files may have for it
 */
public record Column(String path, ColumnKind kind, Class<?> type, List<String> formerPaths) {}
