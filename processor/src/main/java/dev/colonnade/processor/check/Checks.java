package dev.colonnade.processor.check;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.WorldModel;
import java.util.function.Predicate;

/** Applies to each declaration the rules for its kind. */
public final class Checks {
  private Checks() {}

  /**
   * Adds to {@code problems} what is wrong with a declaration. {@code isOwn} tells the types of
   * this compilation from those of libraries.
   */
  public static void run(Declaration declaration, Predicate<ClassName> isOwn, Problems problems) {
    if (declaration instanceof ComponentModel component) {
      ComponentChecks.run(component, problems);
    } else if (declaration instanceof RowModel row) {
      MatchChecks.run(row.site(), row.signature(), row.match(), problems);
    } else if (declaration instanceof SystemClassModel owner) {
      owner.systems().forEach(system -> SystemChecks.run(system, problems));
      owner.hooks().forEach(hook -> HookChecks.run(hook, problems));
    } else if (declaration instanceof WorldModel world && problems.isEmpty()) {
      // What is wrong with a world is often only the echo of a mistake in one of its parts.
      WorldChecks.run(world, isOwn, problems);
    }
  }
}
