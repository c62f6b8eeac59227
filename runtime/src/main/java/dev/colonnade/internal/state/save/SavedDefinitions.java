package dev.colonnade.internal.state.save;

import dev.colonnade.ComponentDefinition;
import dev.colonnade.World;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.spi.ColumnKind;
import java.util.Arrays;
import java.util.Map;
import java.util.function.BiFunction;

/** Defines again a run-time component that a file has and the world lacks. */
final class SavedDefinitions {
  private static final Map<ColumnKind, BiFunction<ComponentDefinition, String, ComponentDefinition>>
      FIELDS =
          Map.of(
              ColumnKind.BOOLEAN, ComponentDefinition::booleanField,
              ColumnKind.INT, ComponentDefinition::intField,
              ColumnKind.LONG, ComponentDefinition::longField,
              ColumnKind.FLOAT, ComponentDefinition::floatField,
              ColumnKind.DOUBLE, ComponentDefinition::doubleField,
              ColumnKind.ENTITY, ComponentDefinition::entityField,
              ColumnKind.REFERENCE, ComponentDefinition::stringField);

  private SavedDefinitions() {}

  /** A checked definition, whose columns are the saved ones. The world changes when it is built. */
  static ComponentDefinition prepare(World world, SavedValue saved) {
    try {
      ComponentDefinition definition = world.define(saved.name());
      for (SavedColumn column : saved.columns()) {
        var addField = FIELDS.get(column.kind());
        if (addField == null
            || (column.cells() instanceof Object[] cells
                && !Arrays.stream(cells)
                    .allMatch(cell -> cell == null || cell instanceof String))) {
          throw Refusal.invalid(
              "The field "
                  + saved.name()
                  + "."
                  + column.path()
                  + " is of a type that no run-time component has.");
        }
        definition = addField.apply(definition, column.path());
      }
      return definition;
    } catch (IllegalArgumentException e) {
      throw Refusal.invalid("It defines a component wrongly: " + e.getMessage());
    }
  }
}
