package dev.colonnade.internal.query;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.Entity;
import dev.colonnade.internal.change.ChangeTerm;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Filter;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import dev.colonnade.internal.storage.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Puts into words why an entity does not match a system's terms. It only reads. */
public final class Mismatches {
  private final EntityTable entities;
  private final Storage storage;
  private final Hierarchy hierarchy;
  private final ComponentInfo disabled;

  public Mismatches(
      EntityTable entities, Storage storage, Hierarchy hierarchy, ComponentInfo disabled) {
    this.entities = entities;
    this.storage = storage;
    this.hierarchy = hierarchy;
    this.disabled = disabled;
  }

  /**
   * A clause, like "it lacks Velocity", for each term that the entity fails.
   *
   * @param since the stamp up to which the system has seen changes
   */
  public List<String> of(QueryTerms terms, long since, Entity entity) {
    int location = entities.locate(entity.id());
    if (location < 0) {
      return List.of("it is not alive");
    }
    List<String> reasons = new ArrayList<>();
    checkFilter(terms.filter(), location, reasons);
    if (terms.needsParent) {
      checkParent(terms.parentNeeds, entity, reasons);
    }
    terms.changes.forEach(term -> checkChange(term, since, location, reasons));
    return reasons;
  }

  private void checkFilter(Filter filter, int location, List<String> reasons) {
    List<ComponentInfo> missing = missing(filter.all(), location);
    if (!missing.isEmpty()) {
      reasons.add("it lacks " + names(missing, " and "));
    }
    for (ComponentInfo excluded : filter.none()) {
      ComponentInfo present = storage.present(location, excluded);
      if (present == disabled) {
        reasons.add("it is Disabled, and the system does not ask for disabled entities");
      } else if (present != null) {
        String family = excluded.isFamily() ? " of the family " + excluded : "";
        reasons.add("it has " + present + family + ", which @Without excludes");
      }
    }
    for (List<ComponentInfo> group : filter.anyOf()) {
      if (missing(group, location).containsAll(group)) {
        reasons.add("it has nothing that @AnyOf asks for, which is " + names(group, " or "));
      }
    }
  }

  private void checkParent(List<ComponentInfo> needs, Entity entity, List<String> reasons) {
    int parent = hierarchy.parentOf(entity.index());
    if (parent == Hierarchy.NONE) {
      String with = needs.isEmpty() ? "" : " with " + names(needs, " and ");
      reasons.add("it has no parent, and @FromParent needs one" + with);
      return;
    }
    List<ComponentInfo> missing = missing(needs, entities.locationAt(parent));
    if (!missing.isEmpty()) {
      reasons.add(
          String.format(
              "its parent, %s, lacks %s, which @FromParent needs",
              new Entity(entities.idAt(parent)), names(missing, " and ")));
    }
  }

  private void checkChange(ChangeTerm term, long since, int location, List<String> reasons) {
    ComponentInfo present = storage.present(location, term.component());
    if (present != null && storage.stampAt(location, present, term.added()) <= since) {
      reasons.add(
          term.added()
              ? "it has not gained " + present + " since the system last ran, which @Added needs"
              : "its "
                  + present
                  + " has not changed since the system last ran, which @Changed needs");
    }
  }

  private List<ComponentInfo> missing(List<ComponentInfo> components, int location) {
    return components.stream()
        .filter(component -> !storage.has(location, component))
        .collect(toReadOnlyList());
  }

  private static String names(List<ComponentInfo> components, String conjunction) {
    return components.stream()
        .map(component -> (component.isFamily() ? "a member of the family " : "") + component)
        .distinct()
        .collect(Collectors.joining(conjunction));
  }
}
