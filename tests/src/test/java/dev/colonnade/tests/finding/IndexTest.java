package dev.colonnade.tests.finding;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.Index;
import dev.colonnade.tests.finding.Land.Audit;
import dev.colonnade.tests.finding.Land.Crate;
import dev.colonnade.tests.finding.Land.Drift;
import dev.colonnade.tests.finding.Land.Mood;
import dev.colonnade.tests.finding.Land.Target;
import dev.colonnade.tests.finding.Land.Team;
import dev.colonnade.tests.finding.Land.Tile;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class IndexTest extends WorldTest<Land> {
  private static final Tile HOME = new Tile(0, 0);
  private static final Tile AWAY = new Tile(1, 0);

  IndexTest() {
    super(Land.class);
  }

  @Test
  void valueThatNobodyHasFindsNothing() {
    world.spawn(HOME);
    Index<Tile> tiles = world.index(Tile.class);

    assertThat(tiles.all(AWAY)).isEmpty();
    assertThat(tiles.count(AWAY)).isEqualTo(0);
    assertThat(tiles.find(AWAY)).isEqualTo(Entity.NONE);
  }

  @Test
  void listStaysAsItWasAndCannotBeChanged() {
    Entity first = world.spawn(HOME);
    List<Entity> before = world.index(Tile.class).all(HOME);
    world.despawn(first);
    Entity second = world.spawn(HOME);

    assertThat(world.index(Tile.class).all(HOME)).containsExactly(second);
    assertThat(before).containsExactly(first);
    assertThrows(UnsupportedOperationException.class, before::clear);
  }

  @Test
  void viewThatIsOlderThanTheIndexStillKeepsItCurrent() {
    Entity entity = world.spawn(new Drift(1));
    MutableDrift view = world.lookup(MutableDrift.class).get(entity);
    assertThat(world.index(Drift.class).find(new Drift(1))).isEqualTo(entity);

    view.step(2);

    assertThat(world.index(Drift.class).find(new Drift(2))).isEqualTo(entity);
  }

  @Test
  void rowsMayBeWrittenAndSearchedInTurn() {
    world.spawnMany(3, HOME);

    for (Land.Standing row : world.query(Land.Standing.class)) {
      if (world.index(Tile.class).count(AWAY) < 2) {
        row.tile().set(AWAY);
      }
    }

    assertThat(world.index(Tile.class).count(HOME)).isEqualTo(1);
  }

  @Test
  void parameterStandsStillWhileItsSystemChangesTheWorld() {
    Entity first = world.spawn(HOME);
    List<List<Entity>> seen = new ArrayList<>();
    world.resource(Audit.class).meddler =
        (direct, tiles) -> {
          direct.set(first, AWAY);
          seen.add(direct.index(Tile.class).all(HOME));
          direct.trim();
          seen.add(tiles.all(HOME));
        };

    world.meddle();

    assertThat(seen).containsExactly(List.of(), List.of(first)).inOrder();
  }

  @Test
  void systemWithoutTheWorldMustTakeAParameter() {
    Index<Tile> kept = world.index(Tile.class);
    world.resource(Audit.class).check = searches -> kept.count(HOME);

    assertBadState(world::audit, "Auditing.audit", "Index<Tile>");
  }

  @Test
  void takingTheFirstAgainAndAgainEmptiesALargeGroupInOrder() {
    List<Entity> queue = world.spawnMany(5_000, Team.RED);
    Index<Team> teams = world.index(Team.class);

    for (Entity expected : queue) {
      assertThat(teams.find(Team.RED)).isEqualTo(expected);
      world.despawn(expected);
    }
  }

  @Test
  void indexIsCountedUntilItIsTrimmed() {
    world.spawnEach(10_000, i -> new Object[] {new Drift(i)});
    world.trim();
    long without = world.stats().bytes();
    assertThat(world.index(Drift.class).count(new Drift(5))).isEqualTo(1);
    assertThat(world.stats().bytes()).isGreaterThan(without + 10_000 * 50);

    world.trim();

    assertThat(world.stats().bytes()).isLessThan(without + 1000);
  }

  @Test
  void wrongComponentsAndNullProbesAreRefused() {
    assertBadArgument(() -> world.index(Crate.class), "Crate", "may change");
    assertBadArgument(() -> world.index(Mood.class), "Mood", "family");
    assertBadArgument(() -> world.index(String.class), "not a component");
    assertBadArgument(() -> world.links(Tile.class), "Tile", "@Link");
    assertBadArgument(() -> world.nearby(Tile.class), "Tile", "@Spatial");
    assertNullRefused(() -> world.index(Tile.class).all(null), "value");
    assertNullRefused(() -> world.links(Target.class).to(null), "Entity.NONE");
  }

  @Test
  void keptIndexOfAClosedWorldRefusesToAnswer() {
    Land other = builder().build();
    Index<Tile> kept = other.index(Tile.class);
    other.close();

    assertBadState(() -> kept.count(HOME), "closed");
  }
}
