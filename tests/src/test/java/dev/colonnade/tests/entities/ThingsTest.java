package dev.colonnade.tests.entities;

import dev.colonnade.Entity;
import dev.colonnade.WorldBuilder;
import dev.colonnade.tests.entities.Components.Level;
import dev.colonnade.tests.entities.Components.Mass;
import dev.colonnade.tests.entities.Components.Things;
import dev.colonnade.tests.support.WorldTest;
import java.util.List;

/** A test on the {@link Things} world. */
abstract class ThingsTest extends WorldTest<Things> {
  ThingsTest() {
    super(Things.class);
  }

  @Override
  protected WorldBuilder<Things> builder() {
    return super.builder().resource(new Level(1));
  }

  /** Spawns entities whose mass is their place in the list. */
  final List<Entity> spawnNumbered(int count) {
    return world.spawnEach(count, i -> new Object[] {new Mass(i)});
  }
}
