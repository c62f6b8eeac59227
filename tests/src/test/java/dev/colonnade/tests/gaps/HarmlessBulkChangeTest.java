package dev.colonnade.tests.gaps;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.tests.gaps.GapsTest.Flag;
import dev.colonnade.tests.gaps.GapsTest.Serial;
import dev.colonnade.tests.gaps.HarmlessBulkChangeTest.Lot;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A bulk change that changes no structure ends no iterator, even while there are gaps. */
final class HarmlessBulkChangeTest extends WorldTest<Lot> {
  @Ecs(include = {Serial.class, Flag.class})
  interface Lot extends World {}

  HarmlessBulkChangeTest() {
    super(Lot.class);
  }

  @Test
  void spawningNone() {
    iterateWhile(() -> world.spawnMany(0, new Flag()));
  }

  @Test
  void despawningNone() {
    iterateWhile(() -> world.select(Flag.class).despawn());
  }

  @Test
  void removingWhatNoneHas() {
    iterateWhile(() -> world.select().remove(Flag.class));
  }

  @Test
  void replacing() {
    Serial fresh = new Serial(2, "fresh");
    iterateWhile(() -> world.select(Serial.class).set(fresh));

    assertThat(world.select().stream().map(entity -> world.get(entity, Serial.class)))
        .containsExactly(fresh, fresh);
  }

  private void iterateWhile(Runnable change) {
    List<Entity> spawned = world.spawnMany(3, new Serial(1, "old"));
    world.despawn(spawned.get(0));

    List<Entity> visited = new ArrayList<>();
    for (Entity entity : world.select(Serial.class)) {
      change.run();
      visited.add(entity);
    }

    assertThat(visited).containsExactlyElementsIn(spawned.subList(1, 3));
  }
}
