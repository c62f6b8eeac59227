package dev.colonnade.processor.check;

import dev.colonnade.processor.model.Access;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.Parameter;
import dev.colonnade.processor.model.Signature;
import dev.colonnade.processor.model.SystemModel;
import java.util.List;

/**
 * The rules that keep the threads of one system from racing with each other. A mutable parent,
 * event or sort key is no error: the planner leaves such a system whole.
 */
final class ParallelChecks {
  private ParallelChecks() {}

  static void run(SystemModel system, Problems problems) {
    Signature signature = system.signature();
    if (signature.usesState()) {
      problems.add(signature.site(), Message.PARALLEL_NOT_STATIC, signature.name());
    }
    if (system.mainThread()) {
      problems.add(signature.site(), Message.PARALLEL_MAIN_THREAD, signature.name());
    }
    List<Binding.OfComponent> written =
        signature.components().stream().filter(use -> use.writes() && !use.fromParent()).toList();
    for (Parameter parameter : signature.parameters()) {
      Binding binding = parameter.binding();
      if (binding.equals(Binding.Builtin.COMMANDS)) {
        problems.add(parameter.site(), Message.PARALLEL_COMMANDS, parameter.name());
      } else if (binding instanceof Binding.OfResource resource && resource.writes()) {
        problems.add(
            parameter.site(),
            Message.PARALLEL_SHARED_WRITE,
            parameter.name(),
            Names.brief(resource.type()));
      } else if (!(binding instanceof Binding.OfIndex)) {
        // An index stands still while the system runs, whatever the system writes.
        checkReach(parameter, written, problems);
      }
    }
  }

  private static void checkReach(
      Parameter parameter, List<Binding.OfComponent> written, Problems problems) {
    boolean fromParent = parameter.binding() instanceof Binding.OfComponent use && use.fromParent();
    for (Access reached : Access.toOtherEntities(parameter.binding())) {
      if (reached.writes() && !fromParent) {
        problems.add(
            parameter.site(),
            Message.PARALLEL_SHARED_WRITE,
            parameter.name(),
            reached.key().label());
        return;
      }
      if (written.stream().anyMatch(use -> mayChange(use, reached))) {
        problems.add(
            parameter.site(),
            Message.PARALLEL_READS_OWN_WRITES,
            parameter.name(),
            reached.key().label());
        return;
      }
    }
  }

  private static boolean mayChange(Binding.OfComponent written, Access reached) {
    // Through a family, only a member that is mutable in itself can be changed.
    return written.key().implies(reached.key())
        || (reached.key().implies(written.key()) && reached.component().mutable());
  }
}
