package dev.colonnade.internal.state.save;

import dev.colonnade.ComponentDefinition;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.StructDefinition;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.spi.ColumnKind;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/** Defines again a run-time component that a file has and the world lacks. */
final class SavedDefinitions {
  private static final Set<ColumnKind> DEFINABLE =
      EnumSet.complementOf(EnumSet.of(ColumnKind.BYTE, ColumnKind.SHORT, ColumnKind.CHAR));

  private SavedDefinitions() {}

  /** A checked definition, whose columns are the saved ones. The world changes when it is built. */
  static ComponentDefinition prepare(ComponentRegistry registry, SavedValue saved) {
    try {
      StructDefinition definition = new StructDefinition(registry, saved.name(), () -> {});
      for (SavedColumn column : saved.columns()) {
        if (!DEFINABLE.contains(column.kind())
            || column.structured()
            || (column.cells() instanceof Object[] cells
                && !Arrays.stream(cells)
                    .allMatch(cell -> cell == null || cell instanceof String))) {
          throw Refusal.invalid(
              String.format(
                  "The field %s.%s is of a type that no run-time component has.",
                  saved.name(), column.path()));
        }
        definition.field(
            column.path(),
            column.kind() == ColumnKind.REFERENCE ? String.class : column.kind().type);
      }
      return definition;
    } catch (IllegalArgumentException e) {
      throw Refusal.invalid("It defines a component wrongly: " + e.getMessage());
    }
  }
}
