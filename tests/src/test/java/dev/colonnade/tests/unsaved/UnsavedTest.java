package dev.colonnade.tests.unsaved;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Saves.load;
import static dev.colonnade.tests.support.Saves.loadJson;
import static dev.colonnade.tests.support.Saves.merge;
import static dev.colonnade.tests.support.Saves.prefabs;
import static dev.colonnade.tests.support.Saves.save;
import static dev.colonnade.tests.support.Saves.saveJson;
import static dev.colonnade.tests.support.Saves.stopAndReload;

import dev.colonnade.Codec;
import dev.colonnade.Commands;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.EventReader;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.Unsaved;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.Event;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Resource;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.With;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.WorldTest;
import dev.colonnade.tests.unsaved.UnsavedTest.Battle;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class UnsavedTest extends WorldTest<Battle> {
  @Component
  record Unit(int health) {}

  @Component
  record Bar(int width) {}

  @Component
  record Target(Entity entity) {}

  @Component
  record Spark(int stepsLeft) {}

  @Component
  record Skin(Thread painter) {}

  @Resource
  record Focus(Entity entity) {}

  @Event
  record Recruit() {}

  @Event
  record Strike(Entity victim) {}

  static final class Rules {
    @OnAdd(Unit.class)
    static void addBar(Entity self, Commands commands) {
      Entity bar = commands.spawn(new Bar(10), new Unsaved());
      commands.setParent(bar, self);
      commands.set(self, new Target(bar));
    }

    @ForEach
    @With(Unsaved.class)
    static void fade(Entity self, MutableSpark spark, Commands commands) {
      spark.addStepsLeft(-1);
      if (spark.stepsLeft() == 0) {
        commands.despawn(self);
      }
    }

    @ForEach
    static void show(Bar bar, Unsaved unused, Log log) {
      log.add(bar);
    }

    @Once
    static void obey(
        EventReader<Recruit> recruits, EventReader<Strike> strikes, Commands commands) {
      recruits.forEach(unused -> commands.spawn(new Unit(5)));
      strikes.forEach(strike -> commands.despawn(strike.victim()));
    }
  }

  @Ecs(include = Focus.class)
  interface Battle extends World {
    @Schedule(Rules.class)
    void update();
  }

  UnsavedTest() {
    super(Battle.class);
  }

  @Test
  void childThatAHookSpawnsIsThereOnceAfterEveryLoad() {
    Entity unit = world.spawn(new Unit(5));
    long checksum = world.checksum();

    for (int i = 0; i < 5; i++) {
      load(world, save(world));
      loadJson(world, saveJson(world));
    }

    assertThat(world.children(unit)).containsExactly(world.get(unit, Target.class).entity());
    assertThat(world.entityCount()).isEqualTo(2);
    assertThat(world.checksum()).isEqualTo(checksum);
    world.update();
    assertThat(logged()).containsExactly(new Bar(10));
  }

  @Test
  void fileAndChecksumAreThoseOfAWorldThatDespawnedThem() {
    for (int seed = 0; seed < 20; seed++) {
      Battle battle = open(builder());
      List<Entity> tagged = growForest(battle, new Random(seed));
      long checksum = battle.checksum();
      Battle loaded = open(builder());
      load(loaded, save(battle));

      tagged.forEach(battle::despawn);

      assertThat(battle.checksum()).isEqualTo(checksum);
      assertThat(loaded.checksum()).isEqualTo(checksum);
      assertThat(everyEntity(loaded)).containsExactlyElementsIn(everyEntity(battle));
      assertThat(loaded.spawnMany(70)).containsExactlyElementsIn(battle.spawnMany(70)).inOrder();
    }
  }

  @Test
  void referenceLoadsAsDeadAndStaysDeadWhenTheIndexIsReused() {
    Entity cursor = world.spawn(new Unsaved());
    Entity holder = world.spawn(new Target(cursor));

    load(world, save(world));
    Entity newcomer = world.spawn();

    assertThat(newcomer.index()).isEqualTo(cursor.index());
    assertThat(world.get(holder, Target.class).entity()).isEqualTo(cursor);
    assertThat(world.isAlive(cursor)).isFalse();
  }

  @Test
  void indexInItsLastGenerationIsRetired() {
    world.despawn(world.spawn());
    Internals.skipToLastGeneration(world, 0);
    Entity last = world.spawn(new Unsaved());

    load(world, save(world));

    assertThat(last.index()).isEqualTo(0);
    assertThat(world.spawn().index()).isEqualTo(1);
  }

  @Test
  void mergeBringsNoneAndLeavesTheWorldsOwnAlone() {
    Entity cursor = world.spawn(new Unsaved());
    Entity holder = world.spawn(new Target(cursor));

    Map<Entity, Entity> made = merge(world, save(world));

    assertThat(made.keySet()).containsExactly(holder);
    assertThat(world.get(made.get(holder), Target.class).entity()).isEqualTo(Entity.NONE);
    assertThat(world.select(Unsaved.class)).containsExactly(cursor);
  }

  @Test
  void entityIsSavedOnceItIsDetachedOrLosesTheTag() {
    Entity root = world.spawn(new Unsaved());
    Entity child = world.spawn(new Bar(1));
    Entity other = world.spawn(new Unsaved());
    world.setParent(child, root);

    world.setParent(child, Entity.NONE);
    world.remove(other, Unsaved.class);
    load(world, save(world));

    assertThat(world.select()).containsExactly(child, other);
  }

  @Test
  void snapshotKeepsThem() {
    Entity cursor = world.spawn(new Unsaved(), new Bar(3));
    Snapshot snapshot = world.snapshot();
    world.despawn(cursor);

    world.restore(snapshot);

    assertThat(world.get(cursor, Bar.class)).isEqualTo(new Bar(3));
    assertThat(saveJson(world)).doesNotContain("Bar");
  }

  @Test
  void noCodecIsNeededOrCalledForThem() {
    Codec<Thread> refusing =
        new Codec<>() {
          @Override
          public void write(Thread value, DataOutput out) throws IOException {
            throw new IOException("no thread can be saved");
          }

          @Override
          public Thread read(DataInput in) throws IOException {
            throw new IOException("no thread can be loaded");
          }
        };
    for (Battle battle : List.of(world, open(builder().codec(Thread.class, refusing)))) {
      long empty = battle.checksum();
      battle.spawn(new Unsaved(), new Skin(Thread.currentThread()));

      assertThat(battle.checksum()).isEqualTo(empty);
      assertThat(saveJson(battle)).doesNotContain("Skin");
    }
  }

  @Test
  void replayIssuesTheSameIdsSoThatInputFindsItsEntity() {
    world.spawn(new Unsaved(), new Spark(2), new Skin(Thread.currentThread()));
    Entity veteran = world.spawn(new Unit(9));
    Recording recording = Recording.start(world);
    for (int round = 0; round < 4; round++) {
      world.send(new Recruit());
      world.send(new Recruit());
      world.update();
      world.send(
          new Strike(
              world.select(Unit.class).stream()
                  .filter(unit -> !unit.equals(veteran))
                  .findFirst()
                  .orElseThrow()));
    }
    world.update();
    Battle replayed = open(builder());

    Recording.Result result = stopAndReload(recording).replay(replayed);

    assertThat(result.toString()).startsWith("All 5 steps match");
    assertThat(everyEntity(replayed)).containsExactlyElementsIn(everyEntity(world)).inOrder();
    assertThat(replayed.children(veteran)).hasSize(1);
    assertThat(saveJson(replayed)).isEqualTo(saveJson(world));
  }

  @Test
  void prefabsAndScriptsNameTheTag() {
    assertThat(world.components()).doesNotContain(world.component("Unsaved"));

    Entity marker =
        prefabs(world, "{\"marker\": {\"components\": {\"Unsaved\": {}}}}").spawn("marker");

    assertThat(world.has(marker, Unsaved.class)).isTrue();
    assertThat(world.components()).contains(world.component("Unsaved"));
  }

  @Test
  void componentDefinedAsUnsavedIsAnOrdinaryOne() {
    Entity draft =
        world.spawn(world.define("Unsaved").intField("edits").build().create(Map.of("edits", 3)));
    Battle loaded = open(builder());

    load(loaded, save(world));

    assertThat(loaded.getField(draft, loaded.component("Unsaved"), "edits")).isEqualTo(3);
    assertThat(loaded.has(draft, Unsaved.class)).isFalse();
  }

  /** Returns the entities that have the tag. */
  private static List<Entity> growForest(Battle battle, Random random) {
    List<Entity> all = new ArrayList<>(List.of(battle.spawn()));
    List<Entity> tagged = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      Entity entity = battle.spawn(new Bar(i), new Target(all.get(random.nextInt(all.size()))));
      if (random.nextBoolean()) {
        battle.setParent(entity, all.get(random.nextInt(all.size())));
      }
      if (random.nextInt(6) == 0) {
        battle.set(entity, new Unsaved());
        tagged.add(entity);
      }
      if (random.nextInt(4) == 0) {
        battle.set(entity, new Disabled());
      }
      all.add(entity);
    }
    battle.setResource(new Focus(all.get(random.nextInt(all.size()))));
    battle.despawn(all.get(30));
    return tagged;
  }

  private static List<String> everyEntity(World world) {
    return Stream.concat(world.select().stream(), world.select(Disabled.class).stream())
        .map(world::describe)
        .toList();
  }
}
