package dev.colonnade.processor.check;

import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.model.SystemModel;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules for what each kind of system may take. */
final class SystemChecks {
  private SystemChecks() {}

  static void run(SystemModel system, Problems problems) {
    Signature signature = system.signature();
    for (Parameter parameter : signature.parameters()) {
      Message misfit = misfit(system.kind(), parameter.binding());
      if (misfit != null) {
        problems.add(parameter.site(), misfit, parameter.name(), Names.brief(parameter.type()));
      }
    }
    MatchChecks.run(signature.site(), signature, system.match(), problems);
    IndexChecks.run(signature, problems);
    checkSparse(system, signature.site(), ComponentModel::sparse, problems);
    Double interval = system.interval();
    if (interval != null && !(interval > 0 && Double.isFinite(interval))) {
      problems.add(signature.site(), Message.BAD_INTERVAL, interval);
    }
    if (system.parallel()) {
      ParallelChecks.run(system, problems);
    }
  }

  /** Reports the first sparse component that a chunk system takes or filters on. */
  static void checkSparse(
      SystemModel system, Site site, Predicate<ComponentModel> isSparse, Problems problems) {
    if (system.kind() == SystemModel.Kind.FOR_EACH_CHUNK) {
      Signature signature = system.signature();
      Stream.concat(
              signature.components().stream()
                  .filter(SystemChecks::isOfChunk)
                  .map(Binding.OfComponent::component),
              system.filters().named().stream())
          .filter(isSparse)
          .findFirst()
          .ifPresent(
              sparse ->
                  problems.add(
                      site, Message.SPARSE_IN_CHUNK_SYSTEM, signature.name(), sparse.name()));
    }
  }

  private static @Nullable Message misfit(SystemModel.Kind kind, Binding binding) {
    if (binding.equals(Binding.Builtin.WORLD)) {
      return kind == SystemModel.Kind.ONCE ? null : Message.WORLD_IN_LOOP;
    }
    if (binding.equals(Binding.Builtin.CAUSE)) {
      return Message.CAUSE_OUTSIDE_HOOK;
    }
    if (isOfChunk(binding)) {
      if (kind != SystemModel.Kind.FOR_EACH_CHUNK) {
        return Message.NEEDS_CHUNK_SYSTEM;
      }
      return binding instanceof Binding.OfComponent use && use.fromParent()
          ? Message.NEEDS_ENTITY_SYSTEM
          : null;
    }
    if (binding.isEntity()
        || binding instanceof Binding.OfComponent
        || binding instanceof Binding.OfParent) {
      return switch (kind) {
        case FOR_EACH -> null;
        case FOR_EACH_CHUNK -> Message.NEEDS_ENTITY_SYSTEM;
        case ONCE -> Message.NO_CURRENT_ENTITY;
      };
    }
    return null;
  }

  private static boolean isOfChunk(Binding binding) {
    return binding.equals(Binding.Builtin.CHUNK)
        || (binding instanceof Binding.OfComponent use && use.form() == Binding.Form.COLUMNS);
  }
}
