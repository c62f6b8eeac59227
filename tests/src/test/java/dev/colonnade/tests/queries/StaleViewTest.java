package dev.colonnade.tests.queries;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.tests.queries.Components.Arena;
import dev.colonnade.tests.queries.Components.Boss;
import dev.colonnade.tests.queries.Components.Health;
import dev.colonnade.tests.queries.Components.Victim;
import dev.colonnade.tests.support.ChunkedWorldTest;
import dev.colonnade.tests.support.NeedsAssertions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Misuse that chunks detect under {@code -ea}. On aggregation a view is the component itself. */
@NeedsAssertions
final class StaleViewTest extends ChunkedWorldTest<Arena> {
  StaleViewTest() {
    super(Arena.class);
  }

  private static void assertStale(Executable use) {
    Throwable thrown = assertThrows(Throwable.class, use);
    assertThat(thrown.getClass()).isAnyOf(AssertionError.class, IllegalStateException.class);
    assertThat(thrown).hasMessageThat().ignoringCase().contains("view");
  }

  @Test
  void viewCannotReachTheEntityThatTookItsRow() {
    Entity gone = world.spawn(new Health(1));
    Entity moved = world.spawn(new Health(2));
    MutableHealth view = world.lookup(MutableHealth.class).get(gone);
    world.despawn(gone);

    assertStale(view::points);
    assertStale(view::get);
    assertStale(() -> view.points(9));
    assertStale(() -> view.addPoints(9));
    assertStale(() -> view.set(new Health(9)));
    assertThat(world.get(moved, Health.class)).isEqualTo(new Health(2));
  }

  @Test
  void rowViewEndsWithAStructuralChange() {
    Entity entity = world.spawn(new Health(1));
    Victim row = world.query(Victim.class).single();
    world.set(entity, new Boss());
    assertStale(() -> row.health().points());
  }

  @Test
  void viewEndsWithItsSystem() {
    world.spawn(new Health(1));
    world.systems().run("Combat.leak", 0);

    List<Object> leaked = logged();
    assertThat(leaked).hasSize(2);
    leaked.forEach(view -> assertStale(((HealthView) view)::points));
  }

  @Test
  void replacingAValueKeepsViewsValid() {
    Entity entity = world.spawn(new Health(1));
    HealthView view = world.lookup(HealthView.class).get(entity);
    world.set(entity, new Health(2));
    assertThat(view.points()).isEqualTo(2);
  }

  @Test
  void parameterViewEndsWithItsCall() {
    world.spawn(new Health(1));
    world.systems().run("Combat.keep", 0);
    assertStale(((HealthView) logged().get(0))::points);
  }
}
