package dev.colonnade.processor.check;

import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.ViewMethod;
import java.util.HashSet;
import java.util.Set;

/** The rules for a component's columns and views. */
final class ComponentChecks {
  private ComponentChecks() {}

  static void run(ComponentModel component, Problems problems) {
    if (component.data().isTooLarge()) {
      problems.add(
          component.site(),
          Message.TOO_MANY_COLUMNS,
          component.name(),
          component.data().columns().size());
    }
    Set<String> taken = ViewMethod.reservedSignatures(component);
    Set<String> blamed = new HashSet<>();
    for (ViewMethod method : ViewMethod.of(component)) {
      String field = method.path().steps().get(0).name();
      if (!taken.add(method.signature()) && blamed.add(field)) {
        problems.add(
            component.site().field(field),
            Message.FIELD_NAME_CLASH,
            method.path().dotted(),
            method.signature(),
            component.name());
      }
    }
  }
}
