package dev.colonnade.processor.check;

import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Match;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Signature;
import org.jspecify.annotations.Nullable;

/**
 * The rules for the {@code Index}, {@code Links} and {@code Nearby} that a system or hook takes.
 */
final class IndexChecks {
  private IndexChecks() {}

  static void run(Signature signature, Problems problems) {
    for (Parameter parameter : signature.parameters()) {
      if (parameter.binding() instanceof Binding.OfIndex index) {
        Message misfit = misfit(index);
        if (misfit != null) {
          problems.add(parameter.site(), misfit, parameter.name(), index.component().name());
        }
        MatchChecks.checkSatisfiable(
            parameter.site(), "Parameter '" + parameter.name() + "'", Match.of(index), problems);
      }
    }
  }

  private static @Nullable Message misfit(Binding.OfIndex index) {
    ComponentModel component = index.component();
    return switch (index.kind()) {
      case INDEX -> component.mutable() ? Message.MUTABLE_INDEX_KEY : null;
      case LINKS -> component.indexing().links().isEmpty() ? Message.NO_LINK : null;
      case NEARBY -> component.indexing().spatial() == null ? Message.NOT_SPATIAL : null;
    };
  }
}
