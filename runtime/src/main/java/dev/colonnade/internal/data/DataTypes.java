package dev.colonnade.internal.data;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ComponentType;
import dev.colonnade.spi.DataType;
import dev.colonnade.spi.TypeInfo;
import dev.colonnade.spi.Version;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The schemas of one world's components, resources and events, each made when it is first needed.
 */
public final class DataTypes {
  public final Codecs codecs;

  // A system may spawn a prefab on any thread.
  private final Map<DataType<?>, List<ColumnSchema>> byType = new ConcurrentHashMap<>();
  private final Map<List<Object>, DataType<?>> wholeTypes = new HashMap<>();

  public DataTypes(Codecs codecs) {
    this.codecs = codecs;
  }

  /** One for each column. */
  public List<ColumnSchema> of(DataType<?> type) {
    return byType.computeIfAbsent(
        type,
        unused ->
            type.columns().stream()
                .map(column -> describe(type, column))
                .collect(toReadOnlyList()));
  }

  /** A type as one object, for a resource or system instance that only its codec can save. */
  public DataType<?> whole(Class<?> type, String name) {
    return wholeTypes.computeIfAbsent(
        List.of(type, name),
        unused -> ComponentType.reference(new TypeInfo<>(Version.CURRENT, type, name)));
  }

  /** Whether every value of a type can be saved, going by the declared types of its fields. */
  public boolean isSaveable(DataType<?> type) {
    return of(type).stream().allMatch(column -> column.schema().isSaveable());
  }

  private ColumnSchema describe(DataType<?> owner, Column column) {
    return new ColumnSchema(
        owner.name(),
        column,
        SchemaBuilder.build(owner, column, codecs),
        owner.isByReference(column),
        owner.defaultOf(column));
  }
}
