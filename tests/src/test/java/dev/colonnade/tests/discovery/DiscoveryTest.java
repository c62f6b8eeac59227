package dev.colonnade.tests.discovery;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.discovery.DiscoveryTest.Explorer;
import dev.colonnade.tests.discovery.included.Included;
import dev.colonnade.tests.discovery.named.Named;
import dev.colonnade.tests.discovery.unrelated.Stranger;
import dev.colonnade.tests.support.WorldTest;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Which components a world knows. */
final class DiscoveryTest extends WorldTest<Explorer> {
  @Component
  record Neighbour() {}

  @Ecs(include = Included.Listed.class)
  interface Explorer extends World {
    @Schedule(Named.class)
    void step();
  }

  DiscoveryTest() {
    super(Explorer.class);
  }

  @Test
  void knowsWhatIsNamedOrIncludedAndAllElseInThosePackages() {
    assertThat(world.components().stream().map(ComponentKey::name))
        .containsExactly("BesideListed", "BesideUsed", "Disabled", "Listed", "Neighbour", "Used")
        .inOrder();
  }

  @Test
  void runsSystemsOnComponentsThatOnlyTheirPackageSees() {
    ComponentKey<?> used = world.component("Used");
    Entity entity = world.spawn(used.create(Map.of()));
    world.step();
    assertThat(world.getField(entity, used, "times")).isEqualTo(1);
  }

  @Test
  void componentOfAnotherPackageIsRefusedWithTheFix() {
    assertBadArgument(() -> world.spawn(new Stranger()), "Stranger", "include");
  }
}
