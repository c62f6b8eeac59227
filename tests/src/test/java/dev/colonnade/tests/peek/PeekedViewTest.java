package dev.colonnade.tests.peek;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadState;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.World;
import dev.colonnade.tests.peek.Components.Aim;
import dev.colonnade.tests.peek.Components.Boss;
import dev.colonnade.tests.peek.Components.Health;
import dev.colonnade.tests.peek.Components.Range;
import dev.colonnade.tests.support.ChunkedWorldTest;
import dev.colonnade.tests.support.NeedsAssertions;
import org.junit.jupiter.api.Test;

/** Only chunks reuse a view. On the aggregation layout a view is the component itself. */
final class PeekedViewTest extends ChunkedWorldTest<Range> {
  PeekedViewTest() {
    super(Range.class);
  }

  @Test
  void nextPeekReusesTheViewOrUnderAssertionsMakesItStale() {
    Entity first = world.spawn(new Health(1));
    Entity second = world.spawn(new Health(2), new Boss());
    Lookup<HealthView> healths = world.lookup(HealthView.class);
    HealthView earlier = healths.peek(first);
    HealthView later = healths.peek(second);

    if (World.class.desiredAssertionStatus()) {
      assertBadState(earlier::points, "stale", "peeked again");
    } else {
      assertThat(later).isSameInstanceAs(earlier);
    }
    assertThat(later.points()).isEqualTo(2);
  }

  @Test
  @NeedsAssertions
  void viewEndsWithAPeekThatFindsNothingOrAStructuralChange() {
    Entity entity = world.spawn(new Health(1));
    Lookup<HealthView> healths = world.lookup(HealthView.class);
    HealthView first = healths.peek(entity);
    assertThat(healths.peek(Entity.NONE)).isNull();
    assertBadState(first::points, "stale");

    HealthView second = healths.peek(entity);
    world.spawn();
    assertBadState(second::points, "stale");
  }

  @Test
  @NeedsAssertions
  void viewEndsWithItsSystem() {
    world.spawn(new Aim(world.spawn(new Health(1)), 0));
    world.systems().run("Probes.keep", 0);
    assertBadState(((HealthView) logged().get(0))::points, "stale");
  }
}
