package dev.colonnade.tests.copies.former;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A world interface that was written before {@code World} could copy keeps its own methods. */
class FormerNamesTest extends WorldTest<FormerNamesTest.Office> {
  @Component
  record Pages(int count) {}

  static final class Copier {
    private Copier() {}

    @ForEach
    static void print(MutablePages pages) {
      pages.addCount(1);
    }
  }

  @Ecs
  interface Office extends World {
    @Schedule(Copier.class)
    void copy();

    @Schedule(Copier.class)
    void copyFrom(float delta);

    @Override
    default Entity copy(Entity entity) {
      return spawn(new Pages(-1));
    }

    @Override
    default Map<Entity, Entity> copyFrom(World source, Iterable<Entity> entities) {
      return Map.of();
    }
  }

  FormerNamesTest() {
    super(Office.class);
  }

  @Test
  void schedulesKeepTheNames() {
    Entity book = world.spawn(new Pages(0));

    world.copy();
    world.copyFrom(1);

    assertThat(world.get(book, Pages.class).count()).isEqualTo(2);
  }

  @Test
  void defaultMethodsOfTheSameSignatureStillRun() {
    Entity book = world.spawn(new Pages(7));

    assertThat(world.get(world.copy(book), Pages.class).count()).isEqualTo(-1);
    assertThat(world.copyFrom(world, List.of(book))).isEmpty();
  }
}
