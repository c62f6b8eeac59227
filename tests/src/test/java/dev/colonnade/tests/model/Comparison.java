package dev.colonnade.tests.model;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.tests.model.Components.Change;
import dev.colonnade.tests.model.Components.Subject;
import dev.colonnade.tests.model.Components.Unflagged;
import dev.colonnade.tests.model.Components.Unmarked;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Log;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Compares a world with its model. */
final class Comparison {
  private final Subject world;
  private final Model model;

  Comparison(Subject world, Model model) {
    this.world = world;
    this.model = model;
  }

  /** Like {@code containsExactlyElementsIn}, in linear time and with a short message. */
  static void assertSameElements(String what, List<?> actual, List<?> expected) {
    Map<Object, Integer> surplus = new HashMap<>();
    actual.forEach(element -> surplus.merge(element, 1, Integer::sum));
    expected.forEach(element -> surplus.merge(element, -1, Integer::sum));
    assertWithMessage("%s: surplus (or, if negative, lack)", what)
        .that(surplus.entrySet().stream().filter(entry -> entry.getValue() != 0).limit(5).toList())
        .isEmpty();
  }

  /** The order among the hooks of one change is open, so calls are compared as a bag. */
  void hookCalls() {
    assertSameElements("hook calls", world.resource(Log.class).take(), model.calls);
    model.calls.clear();
  }

  void changes() {
    watcher("@Changed", world::seeChanges, model.changed);
  }

  void additions() {
    watcher("@Added", world::seeAdditions, model.added);
  }

  private void watcher(String filter, Runnable step, Set<Change> pending) {
    step.run();
    assertSameElements(
        filter,
        world.resource(Log.class).take(),
        pending.stream()
            .filter(
                change ->
                    model.find(change.entity(), change.component()) != null
                        && model.find(change.entity(), "Disabled") == null)
            .toList());
    pending.clear();
  }

  void state() {
    Internals.checkInvariants(world);
    assertThat(world.entityCount()).isEqualTo(model.entities.size());
    for (Entity entity : model.issued) {
      expect(entity, "life", world.isAlive(entity), model.isAlive(entity));
      expect(entity, "parent", world.parent(entity), model.parent(entity));
      expect(entity, "children", world.children(entity), model.children(entity));
    }
    for (ComponentKey<?> key : world.components()) {
      Lookup<?> lookup = world.lookup(key);
      model.entities.forEach(
          (entity, components) ->
              expect(entity, key.name(), lookup.find(entity), components.get(key.name())));
    }
    rows();
    interfaceRows();
  }

  private void rows() {
    List<Entity> visited = new ArrayList<>();
    for (Unmarked row : world.query(Unmarked.class)) {
      visited.add(row.entity());
      expect(row.entity(), "row's level", row.level().get(), model.find(row.entity(), "Level"));
      expect(row.entity(), "row's body", row.body(), model.find(row.entity(), "Body"));
    }
    assertSameElements(
        "query",
        visited,
        model.matching(
            names ->
                names.contains("Level") && !names.contains("Mark") && !names.contains("Disabled")));
  }

  private void interfaceRows() {
    List<Entity> visited = new ArrayList<>();
    world
        .query(Unflagged.class)
        .forEach(
            row -> {
              visited.add(row.entity());
              expect(
                  row.entity(), "row's charge", row.charge(), model.find(row.entity(), "Charge"));
            });
    assertSameElements(
        "query of interface rows",
        visited,
        model.matching(
            names ->
                !Collections.disjoint(names, Set.of("Mark", "Angry", "Calm"))
                    && Collections.disjoint(names, Set.of("Flag", "Disabled"))));
  }

  private static void expect(Entity entity, String what, Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError(
          "The " + what + " of " + entity + " is " + actual + ", not " + expected);
    }
  }
}
