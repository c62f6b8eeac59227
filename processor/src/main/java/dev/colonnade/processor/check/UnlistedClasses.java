package dev.colonnade.processor.check;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Declaration;
import dev.colonnade.processor.model.SystemClassModel;
import dev.colonnade.processor.model.WorldModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the classes of one compilation whose systems or hooks none of its worlds runs. */
public final class UnlistedClasses {
  private final List<SystemClassModel> classes = new ArrayList<>();
  private final Set<ClassName> scheduled = new HashSet<>();
  private final Set<ClassName> hooked = new HashSet<>();
  private boolean hasWorld;

  /** Takes account of a declaration of this compilation. */
  public void add(Declaration declaration) {
    if (declaration instanceof SystemClassModel owner) {
      classes.add(owner);
    } else if (declaration instanceof WorldModel world) {
      hasWorld = true;
      world.classes().forEach(owner -> addWithParents(owner, hooked));
      world.schedules().stream()
          .flatMap(schedule -> schedule.classes().stream())
          .forEach(owner -> addWithParents(owner, scheduled));
    }
  }

  /** Adds a note for each. A compilation without a world is a library, and gets none. */
  public void report(Problems problems) {
    if (!hasWorld) {
      return;
    }
    for (SystemClassModel owner : classes) {
      if (!owner.systems().isEmpty() && !scheduled.contains(owner.type())) {
        problems.note(owner.site(), Message.UNLISTED_SYSTEMS, owner.type().simpleName());
      } else if (!hooked.contains(owner.type())) {
        problems.note(owner.site(), Message.UNLISTED_HOOKS, owner.type().simpleName());
      }
    }
  }

  private static void addWithParents(SystemClassModel owner, Set<ClassName> types) {
    types.add(owner.type());
    owner.inherited().forEach(part -> types.add(part.parent().type()));
  }
}
