package dev.colonnade.processor.check;

import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.WorldModel;

/** Applies to each declaration the rules for its kind. */
public final class Checks {
  private Checks() {}

  /** Adds to {@code problems} what is wrong with a declaration. */
  public static void run(Declaration declaration, Problems problems) {
    if (declaration instanceof ComponentModel component) {
      ComponentChecks.run(component, problems);
    } else if (declaration instanceof RowModel row) {
      MatchChecks.run(row.site(), row.signature(), row.match(), problems);
    } else if (declaration instanceof SystemClassModel owner) {
      owner.systems().forEach(system -> SystemChecks.run(system, problems));
      owner.hooks().forEach(hook -> HookChecks.run(hook, problems));
    } else if (declaration instanceof WorldModel world && problems.isEmpty()) {
      // What is wrong with a world is often only the echo of a mistake in one of its parts.
      WorldChecks.run(world, problems);
    }
  }
}
