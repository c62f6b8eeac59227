package dev.colonnade.tests.gaps;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;

import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Chunks close the gaps of direct changes only when systems run. Nothing may be able to tell. */
final class GapsTest {
  @Component
  record Serial(int number, String label) {}

  @Component
  record Flag() {}

  static final class Visiting {
    @ForEach
    @With(Serial.class)
    static void visit(Entity self, @Resource("order") List<Entity> order) {
      order.add(self);
    }
  }

  @Ecs
  interface Yard extends World {
    @Schedule(Visiting.class)
    void visit();
  }

  private final List<Entity> visited = new ArrayList<>();

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aSelectionHasTheOrderOfTheNextStep(Layout layout) {
    Yard world = filled(layout);
    for (int seed = 0; seed < 6; seed++) {
      churn(world, seed);
      List<Entity> selected = order(world);

      assertThat(world.select(Serial.class).count()).isEqualTo(selected.size());
      assertWithMessage("seed %s", seed).that(step(world).equals(selected)).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void readingBetweenChangesAltersNoLaterOrder(Layout layout) {
    Yard read = filled(layout);
    Yard unread = filled(layout);
    for (int seed = 0; seed < 3; seed++) {
      churn(read, seed);
      read.snapshot();
      read.save(new ByteArrayOutputStream());
      assertThat(read.stats().entities()).isGreaterThan(0);
      churn(unread, seed);
    }

    assertThat(step(read).equals(step(unread))).isTrue();
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aSnapshotKeepsItsGaps(Layout layout) {
    Yard world = filled(layout);
    churn(world, 1);
    Snapshot snapshot = world.snapshot();
    churn(world, 2);
    List<Entity> future = step(world);

    world.restore(snapshot);
    Internals.checkInvariants(world);
    churn(world, 2);

    assertThat(step(world).equals(future)).isTrue();
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void aLoadedWorldStepsInTheSavedOnesOrder(Layout layout) {
    Yard world = filled(layout);
    churn(world, 1);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.save(file);
    Yard loaded = filled(layout);

    loaded.load(new ByteArrayInputStream(file.toByteArray()));

    assertThat(step(loaded).equals(step(world))).isTrue();
  }

  @SuppressWarnings("unchecked")
  private Yard filled(Layout layout) {
    Yard world =
        layout
            .builder(Yard.class)
            .resource("order", (Class<List<Entity>>) (Class<?>) List.class, visited)
            .build();
    world.spawnEach(2 * MAX_ROWS + 9, i -> new Object[] {new Serial(i, "s")});
    return world;
  }

  // It picks by slot, not by iteration, so that it does not itself read in the way under test.
  private static void churn(Yard world, int seed) {
    Random random = new Random(seed);
    for (int i = 0; i < 9000; i++) {
      Entity entity = Internals.entityAt(world, random.nextInt(Internals.indexCount(world)));
      switch (entity.isNone() ? 0 : random.nextInt(6)) {
        case 0 -> world.spawn(new Serial(i, "t"));
        case 1 -> world.set(entity, new Flag());
        case 2 -> world.remove(entity, Flag.class);
        default -> world.despawn(entity);
      }
    }
    Internals.checkInvariants(world);
  }

  private static List<Entity> order(Yard world) {
    return world.select(Serial.class).stream().toList();
  }

  private List<Entity> step(Yard world) {
    visited.clear();
    world.visit();
    Internals.checkInvariants(world);
    return List.copyOf(visited);
  }
}
