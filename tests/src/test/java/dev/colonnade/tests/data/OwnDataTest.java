package dev.colonnade.tests.data;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.annotations.ByReference;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.tests.saving.Format;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Mutable data belongs to one entity, and to one moment. */
class OwnDataTest extends WorldTest<OwnDataTest.Game> {
  @SuppressWarnings("ArrayRecordComponent")
  @Component
  record Place(float[] xy) {}

  @Component
  record Orders(List<String> queue, @ByReference List<String> board) {}

  @Component
  static final class Stock {
    final List<Integer> counts = new ArrayList<>();
  }

  @Component
  record Item(String name) {}

  @Component
  record Chest(List<Entity> items) {}

  @Event
  record Errands(List<String> left) {}

  @Resource
  static final class Score {
    int points;
    final List<String> feats = new ArrayList<>();
    transient String display = "";
  }

  static final class Rules {
    @Once
    static void run(EventReader<Errands> events, Score score) {
      for (Errands errands : events) {
        score.points += errands.left().size();
        score.feats.addAll(errands.left());
        errands.left().clear();
      }
    }

    @OnAdd(Chest.class)
    static void opened(Chest chest, Log log) {
      log.add(List.copyOf(chest.items()));
    }
  }

  @Ecs
  interface Game extends World {
    @Schedule(Rules.class)
    void update();
  }

  OwnDataTest() {
    super(Game.class);
  }

  @Test
  void entitiesThatAreSpawnedTogetherShareNothingMutable() {
    Place place = new Place(new float[2]);
    List<Entity> units = world.spawnMany(100, place, new Stock());

    for (Entity unit : units) {
      assertThat(++world.get(unit, Place.class).xy()[0]).isEqualTo(1f);
      world.get(unit, Stock.class).counts.add(1);
      assertThat(world.get(unit, Stock.class).counts).hasSize(1);
    }
    assertThat(place.xy()[0]).isEqualTo(0f);
  }

  @Test
  void selectionSetSharesOnlyWhatIsByReference() {
    List<Entity> units = new ArrayList<>(world.spawnMany(3, new Item("new")));
    units.add(world.spawn(new Item("replaced"), new Orders(null, null)));
    List<String> board = new ArrayList<>();

    world.select(Item.class).set(new Orders(new ArrayList<>(), board));

    for (Entity unit : units) {
      world.get(unit, Orders.class).queue().add("build");
      assertThat(world.get(unit, Orders.class).queue()).containsExactly("build");
      assertThat(world.get(unit, Orders.class).board()).isSameInstanceAs(board);
    }
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void mergedChestHoldsItsOwnItemsInAddHooksToo(Format format) {
    Entity sword = world.spawn(new Item("sword"));
    Entity rust = world.spawn();
    Entity chest = world.spawn(new Chest(List.of(sword, rust)));
    world.despawn(rust);
    logged();

    Map<Entity, Entity> merged = format.merge(world, format.save(world));

    List<Entity> own = List.of(merged.get(sword), Entity.NONE);
    assertThat(own).doesNotContain(sword);
    assertThat(world.get(merged.get(chest), Chest.class).items()).isEqualTo(own);
    assertThat(logged()).containsExactly(own);
  }

  @Test
  void waitingEventHasItsListAgainAfterEachRestore() {
    world.send(new Errands(new ArrayList<>(List.of("a", "b"))));
    Snapshot before = world.snapshot();

    for (int future = 0; future < 3; future++) {
      world.update();
      assertThat(world.resource(Score.class).feats).containsExactly("a", "b");
      world.restore(before);
    }
  }

  @ParameterizedTest
  @EnumSource(Format.class)
  void resourceThatADisplayKeepsFollowsRestoreAndLoad(Format format) {
    Score kept = world.resource(Score.class);
    List<String> feats = kept.feats;
    kept.points = 1;
    kept.display = "left panel";
    feats.add("first");
    Snapshot snapshot = world.snapshot();
    byte[] file = format.save(world);

    for (Runnable back :
        List.<Runnable>of(
            () -> world.restore(snapshot),
            () -> format.load(world, file),
            () -> world.restore(snapshot))) {
      kept.points = 99;
      feats.add("later");
      back.run();
      assertThat(world.resource(Score.class)).isSameInstanceAs(kept);
      assertThat(kept.points).isEqualTo(1);
      assertThat(feats).containsExactly("first");
      assertThat(kept.display).isEqualTo("left panel");
    }
  }

  @Test
  void describeShowsContents() {
    Stock stock = new Stock();
    stock.counts.add(7);
    String text =
        world.describe(
            world.spawn(new Place(new float[] {1, 2}), stock, new Orders(List.of("dig"), null)));

    assertThat(text).contains("xy=[1.0, 2.0]");
    assertThat(text).contains("Stock[counts=[7]]");
    assertThat(text).contains("queue=[dig]");
  }
}
