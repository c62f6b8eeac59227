package dev.colonnade.processor.plan;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Access;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Key;
import dev.colonnade.processor.model.RowModel;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.model.WorldModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says whether two systems of one world could tell that they had overlapped. */
final class ConflictRule {
  private final Map<ClassName, List<ComponentModel>> familyMembers = new HashMap<>();
  private final Set<Key> watched = new HashSet<>();

  ConflictRule(WorldModel world) {
    for (ComponentModel component : world.components()) {
      ClassName family = component.family();
      if (family != null) {
        familyMembers.computeIfAbsent(family, unused -> new ArrayList<>()).add(component);
      }
    }
    Stream.concat(
            world.classes().stream()
                .flatMap(owner -> owner.systems().stream())
                .map(SystemModel::filters),
            world.rows().stream().map(RowModel::filters))
        .flatMap(filters -> filters.watched().stream())
        .flatMap(component -> membersOf(component).stream())
        .forEach(component -> watched.add(Key.of(component)));
  }

  /** Replaces each family by its members, as {@link #reason} expects. */
  Footprint expandFamilies(Footprint footprint) {
    List<Access> accesses = new ArrayList<>();
    for (Access access : footprint.components()) {
      for (ComponentModel member : membersOf(access.component())) {
        boolean writes = access.writes() && (!access.component().isFamily() || member.mutable());
        accesses.add(new Access(member, access.variant(), writes, access.where()));
      }
    }
    return footprint.withComponents(accesses);
  }

  private List<ComponentModel> membersOf(ComponentModel component) {
    return component.isFamily()
        ? familyMembers.getOrDefault(component.type(), List.of())
        : List.of(component);
  }

  /** Why {@code later} must wait for {@code earlier}, or empty if they may overlap. */
  Optional<String> reason(Footprint earlier, Footprint later) {
    if (earlier.takesWorld() || later.takesWorld()) {
      return Optional.of("World");
    }
    if (earlier.takesCommands()) {
      return Optional.of("Commands");
    }
    Set<String> contested = new LinkedHashSet<>();
    for (Access first : earlier.components()) {
      for (Access second : later.components()) {
        if (conflict(first, second)) {
          contested.add(first.key().label());
        }
      }
    }
    for (Footprint.Shared first : earlier.shared()) {
      for (Footprint.Shared second : later.shared()) {
        if ((first.writes() || second.writes()) && first.id().equals(second.id())) {
          contested.add(first.label());
        }
      }
    }
    if (!contested.isEmpty()) {
      return Optional.of(String.join(", ", contested));
    }
    return holdsBack(earlier, later) || holdsBack(later, earlier)
        ? Optional.of("@MainThread")
        : Optional.empty();
  }

  private boolean conflict(Access first, Access second) {
    if (!(first.writes() || second.writes())
        || !first.component().type().equals(second.component().type())
        || !first.variant().equals(second.variant())) {
      return false;
    }
    // The runtime keeps one write stamp for a watched component, whichever entities are written.
    return (first.writes() && second.writes() && watched.contains(first.key()))
        || !first.where().isDisjointFrom(second.where());
  }

  /** Main-thread systems keep their order, and may send any event through the world. */
  private static boolean holdsBack(Footprint system, Footprint other) {
    return system.mainThread()
        && (other.mainThread() || other.shared().stream().anyMatch(Footprint.Shared::isEvent));
  }
}
