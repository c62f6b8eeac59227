package dev.colonnade.processor.check;

import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.HookModel;
import dev.colonnade.processor.model.Key;
import dev.colonnade.processor.model.Parameter;

/** The rules for what a hook may take. */
final class HookChecks {
  private HookChecks() {}

  static void run(HookModel hook, Problems problems) {
    Key subject = Key.of(hook.subject(), hook.variant());
    for (Parameter parameter : hook.signature().parameters()) {
      if (!isAllowed(parameter.binding())) {
        problems.add(parameter.site(), Message.BAD_HOOK_PARAMETER, parameter.name());
      } else if (parameter.binding() instanceof Binding.OfComponent use
          && !use.optional()
          && !subject.implies(use.key())) {
        problems.add(
            parameter.site(),
            Message.HOOK_NEEDS_MAYBE,
            parameter.name(),
            use.key().label(),
            subject.label());
      }
    }
    MatchChecks.checkDuplicates(hook.signature(), problems);
    IndexChecks.run(hook.signature(), problems);
  }

  private static boolean isAllowed(Binding binding) {
    if (binding instanceof Binding.OfComponent use) {
      return use.form() != Binding.Form.COLUMNS && !use.fromParent();
    }
    if (binding instanceof Binding.OfEvents events) {
      return events.sends();
    }
    return binding instanceof Binding.OfLookup
        || binding instanceof Binding.OfResource
        || binding instanceof Binding.OfIndex
        || binding.isEntity()
        || binding.equals(Binding.Builtin.HIERARCHY)
        || binding.equals(Binding.Builtin.COMMANDS)
        || binding.equals(Binding.Builtin.CAUSE);
  }
}
