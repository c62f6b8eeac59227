package dev.colonnade.tests.failures;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toSet;

import dev.colonnade.Entity;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Makes one operation fail in every way. It runs inside a {@link FaultyLoader}. */
public final class Trials {
  private final Layout layout;
  private final Operation operation;
  private final Random random = new Random(13);

  public Trials(String layout, String operation) {
    assertThat(Internals.MAX_ROWS).isEqualTo(1 << FaultyLoader.ROW_BITS);
    this.layout = Layout.valueOf(layout);
    this.operation = Operation.valueOf(operation);
  }

  /**
   * Fails the first allocation at each site by itself, and any one with all that follow it, as in a
   * heap that stays full. Returns how many calls threw.
   */
  public int runOutOfMemory() {
    Village unharmed = layout.create(Village.class);
    Runnable call = operation.prepare(unharmed);
    Contents before = Contents.of(unharmed);
    call.run();
    Contents after = Contents.of(unharmed);
    int failures = 0;
    for (Fault fault : choose(Faults.trace(operation.prepare(layout.create(Village.class))))) {
      Village world = layout.create(Village.class);
      OutOfMemoryError failure =
          Faults.fail(fault.allocation, fault.andAllLater, operation.prepare(world));
      try {
        Internals.checkInvariants(world);
        checkPromise(before, after, Contents.of(world), failure != null);
        checkUsable(world);
      } catch (RuntimeException | Error e) {
        e.addSuppressed(new AssertionError("after " + fault, failure));
        throw e;
      }
      failures += failure != null ? 1 : 0;
    }
    return failures;
  }

  /** Gives the call no more chunks, then one, and so on. Returns how many times it was refused. */
  public int runIntoTheLimit() {
    for (int room = 0; ; room++) {
      Village world = layout.create(Village.class);
      Runnable call = operation.prepare(world);
      Contents before = Contents.of(world);
      Faults.chunkLimit = Internals.chunkIdsInUse(world) + room;
      try {
        call.run();
        return room;
      } catch (IllegalStateException e) {
        assertThat(e).hasMessageThat().contains("chunks, and each set of components takes one");
      } finally {
        Faults.chunkLimit = Integer.MAX_VALUE;
      }
      Internals.checkInvariants(world);
      if (operation == Operation.SPAWN_A_PREFAB
          || operation == Operation.SPAWN_A_PREFAB_WITH_REFERENCES) {
        assertThat(Contents.of(world).entities).isEqualTo(before.entities);
      } else if (!operation.givesCommands()) {
        assertThat(Contents.of(world)).isEqualTo(before);
      }
      checkUsable(world);
    }
  }

  private List<Fault> choose(List<Integer> sites) {
    Map<Integer, List<Integer>> bySite = new LinkedHashMap<>();
    for (int i = 0; i < sites.size(); i++) {
      bySite.computeIfAbsent(sites.get(i), unused -> new ArrayList<>()).add(i);
    }
    List<Fault> chosen = new ArrayList<>();
    for (List<Integer> allocations : bySite.values()) {
      chosen.add(new Fault(allocations.get(0), false));
      chosen.add(new Fault(allocations.get(random.nextInt(allocations.size())), true));
    }
    return chosen;
  }

  private void checkPromise(Contents before, Contents after, Contents now, boolean threw) {
    if (!threw || now.equals(after)) {
      assertThat(now).isEqualTo(after);
      return;
    }
    switch (operation.promise) {
      case ALL_OR_NOTHING -> assertThat(now).isEqualTo(before);
      case SAME_ENTITIES -> assertThat(now.entities).isEqualTo(before.entities);
      case ALL_OR_NOTHING_OR_EMPTY -> assertThat(now.entities).isAnyOf(before.entities, Map.of());
      case EACH_ENTITY -> {
        Set<Entity> all = new HashSet<>(before.order);
        all.addAll(now.order);
        for (Entity entity : all) {
          assertWithMessage("%s", entity)
              .that(now.entities.get(entity))
              .isAnyOf(before.entities.get(entity), after.entities.get(entity));
        }
      }
      case VALID -> {}
    }
  }

  /** No command or exception of the failed call is left for a later one. */
  private static void checkNothingWaits(Village world) {
    Set<Entity> living = world.select().stream().collect(toSet());
    world.systems().disable(Village.Chores.class);
    world.update();
    world.systems().enable(Village.Chores.class);
    assertThat(world.select().stream().collect(toSet())).isEqualTo(living);
  }

  private void checkUsable(Village world) {
    checkNothingWaits(world);
    for (Entity stall : world.select(Village.Stall.class)) {
      Village.Stall at = world.get(stall, Village.Stall.class);
      assertThat(world.nearby(Village.Stall.class).within(at.x(), at.y(), 0))
          .containsExactly(stall);
      assertThat(world.index(Village.Stall.class).all(at)).containsExactly(stall);
    }
    world.update();
    Internals.checkInvariants(world);
    long checksum = world.checksum();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.save(file);
    Village other = layout.create(Village.class);
    other.load(new ByteArrayInputStream(file.toByteArray()));
    assertThat(other.checksum()).isEqualTo(checksum);
  }

  private record Fault(int allocation, boolean andAllLater) {}

  /** All that a program can see of a world's entities. */
  private record Contents(List<Entity> order, Map<Entity, Object> entities, long nextId) {
    static Contents of(Village world) {
      Map<Entity, Object> entities = new LinkedHashMap<>();
      for (Entity entity : world.select()) {
        entities.put(entity, List.of(Internals.componentsOf(world, entity), world.parent(entity)));
      }
      return new Contents(List.copyOf(entities.keySet()), entities, Internals.nextId(world));
    }
  }
}
