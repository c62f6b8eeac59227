package dev.colonnade.internal.state.save.prefab;

import dev.colonnade.ComponentKey;
import dev.colonnade.LoadException;
import dev.colonnade.World;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.state.save.SavedNames.Destination;
import dev.colonnade.internal.state.save.json.JsonNode;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.DataType;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One component of a template. */
final class PrefabPart {
  final Destination destination;

  /** By column; null where the default holds. */
  final @Nullable Recipe[] recipes;

  private final DataType<?> type;
  private final List<ColumnSchema> columns;
  private final boolean refers;

  // A single row with the cells that all entities share, and the columns that each makes anew.
  private final Object[] row;
  private final int[] varying;

  PrefabPart(Destination destination, List<ColumnSchema> columns, @Nullable Recipe[] recipes) {
    this.destination = destination;
    this.columns = columns;
    this.recipes = recipes;
    type = destination.base().type();
    refers = Arrays.stream(recipes).anyMatch(recipe -> recipe != null && recipe.refers());
    row = Columns.allocate(type.columns(), 1);
    varying = IntStream.range(0, row.length).filter(this::varies).toArray();
    for (int i = 0; i < row.length; i++) {
      if (recipes[i] instanceof Recipe.Constant constant) {
        Columns.set(columns.get(i).column(), row[i], 0, constant.value);
      }
    }
  }

  /**
   * The arguments that spawn one entity. Each value is new, since a constructor may make objects
   * that must not be shared.
   */
  static Object[] newValues(
      Collection<PrefabPart> parts, World world, ValueMaker maker, Object... overrides) {
    return Stream.concat(
            parts.stream().map(part -> part.newValue(world, maker)), Arrays.stream(overrides))
        .toArray();
  }

  boolean refers() {
    return refers;
  }

  void forEachReference(Consumer<Reference> action) {
    for (Recipe recipe : recipes) {
      if (recipe != null) {
        recipe.forEachReference(action);
      }
    }
  }

  /** Makes the component once, so that what its constructors refuse is reported with a line. */
  void check(ValueMaker trial, JsonNode node) {
    Object[] made = trial.refusingFailures(node.line(), () -> newRow(trial));
    try {
      type.read(made, 0, 0);
    } catch (RuntimeException e) {
      throw new Refusal(
          LoadException.Reason.INVALID,
          node.line(),
          "The constructor of " + type.name() + " refuses these values: " + e,
          e);
    }
  }

  private boolean varies(int column) {
    return recipes[column] == null
        ? columns.get(column).hasDefault()
        : !(recipes[column] instanceof Recipe.Constant);
  }

  private Object newValue(World world, ValueMaker maker) {
    Object value = type.read(newRow(maker), 0, 0);
    return destination.variant().isEmpty() ? value : bind(destination.key(world), value);
  }

  Object[] newRow(ValueMaker maker) {
    Object[] own = varying.length == 0 ? row : row.clone();
    for (int i : varying) {
      Column column = columns.get(i).column();
      own[i] = Columns.allocate(column, 1);
      Columns.set(column, own[i], 0, maker.make(columns.get(i), recipes[i]));
    }
    return own;
  }

  private static <T> Object bind(ComponentKey<T> key, Object value) {
    return key.of(key.type().cast(value));
  }
}
