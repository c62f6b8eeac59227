package dev.colonnade.tests.sparse;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Internals.MAX_ROWS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.colonnade.Entity;
import dev.colonnade.Prefabs;
import dev.colonnade.Recording;
import dev.colonnade.Snapshot;
import dev.colonnade.World;
import dev.colonnade.tests.sparse.Components.Aura;
import dev.colonnade.tests.sparse.Components.Calm;
import dev.colonnade.tests.sparse.Components.Element;
import dev.colonnade.tests.sparse.Components.Grudge;
import dev.colonnade.tests.sparse.Components.Health;
import dev.colonnade.tests.sparse.Components.Mood;
import dev.colonnade.tests.sparse.Components.Poison;
import dev.colonnade.tests.sparse.Components.Stunned;
import dev.colonnade.tests.sparse.Components.Ward;
import dev.colonnade.tests.sparse.ordinary.OrdinaryWard;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sparse components are state, and the flag is not. */
final class SparseStateTest extends WardTest {
  // Ordinary and sparse components alternate by name, which is the order of the checksum.
  private static final String PREFABS =
      """
      { "well": { "components": { "Health": { "points": 9 } } },
        "sick": { "extends": "well", "children": ["well"], "components": {
          "Angry": { "level": 2 }, "Element": "ice", "Grudge": { "reason": "debt" },
          "Poison": { "dose": 3 }, "Stunned": {} } },
        "better": { "extends": "sick", "components": { "Calm": {}, "Poison": null } } }
      """;

  private static Prefabs prefabs(World world) {
    return Prefabs.load(world, new ByteArrayInputStream(PREFABS.getBytes(UTF_8)), "ward");
  }

  private static void populate(World world) {
    Prefabs prefabs = prefabs(world);
    for (int i = 0; i < 30; i++) {
      Entity enemy = prefabs.spawn("better");
      Entity sick = prefabs.spawn("sick");
      world.setField(sick, world.component("Grudge"), "enemy", enemy);
      world.setField(sick, world.component("Poison"), "dose", i);
    }
  }

  private static ByteArrayInputStream save(World world, boolean json) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (json) {
      world.saveJson(out);
    } else {
      world.save(out);
    }
    return new ByteArrayInputStream(out.toByteArray());
  }

  private static void assertLoadsAlike(World from, World into, boolean json) {
    if (json) {
      into.loadJson(save(from, true));
    } else {
      into.load(save(from, false));
    }
    assertThat(into.checksum()).isEqualTo(from.checksum());
    for (Entity entity : from.select()) {
      assertThat(into.describe(entity)).isEqualTo(from.describe(entity));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void worldSavedWithTheFlagOffLoadsWithItOn(boolean json) {
    OrdinaryWard ordinary = open(layout.builder(OrdinaryWard.class));
    populate(ordinary);
    crowd(world, 200);
    assertLoadsAlike(ordinary, world, json);
    assertThat(world.select(Poison.class).count()).isEqualTo(30);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void worldSavedWithTheFlagOnLoadsWithItOff(boolean json) {
    populate(world);
    assertLoadsAlike(world, open(layout.builder(OrdinaryWard.class)), json);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void fileKeepsTheOrderAndLeavesOutWhatIsUnsaved(boolean json) {
    List<Entity> all = crowd(world, 200);
    world.despawn(all.get(7));
    world.set(all.get(4), new Aura());
    Ward loaded = open(builder());
    if (json) {
      loaded.loadJson(save(world, true));
    } else {
      loaded.load(save(world, false));
    }

    assertThat(loaded.checksum()).isEqualTo(world.checksum());
    assertThat(loaded.select()).containsExactlyElementsIn(world.select()).inOrder();
    assertThat(loaded.select(Aura.class)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void mergeRemapsTheEntitiesInSparseFields(boolean json) {
    Entity enemy = world.spawn(new Health(1));
    Entity holder = world.spawn(new Health(2), new Grudge(enemy, "debt"));
    Map<Entity, Entity> copies =
        json ? world.mergeJson(save(world, true)) : world.merge(save(world, false));

    assertThat(world.select(Grudge.class)).containsExactly(holder, copies.get(holder));
    assertThat(world.get(copies.get(holder), Grudge.class))
        .isEqualTo(new Grudge(copies.get(enemy), "debt"));
  }

  @Test
  void prefabSetsAndRemovesThem() {
    Entity entity = prefabs(world).spawn("better", Element.FIRE);

    assertThat(world.get(entity, Mood.class)).isEqualTo(new Calm());
    assertThat(world.get(entity, Element.class)).isEqualTo(Element.FIRE);
    assertThat(world.select(Stunned.class).without(Poison.class)).containsExactly(entity);
  }

  @Test
  void checksumCoversPresenceAndValue() {
    Entity entity = world.spawn(new Health(1));
    long plain = world.checksum();
    world.set(entity, new Poison(1));
    long poisoned = world.checksum();
    world.set(entity, new Poison(2));
    assertThat(List.of(plain, poisoned, world.checksum())).containsNoDuplicates();

    world.remove(entity, Poison.class);
    assertThat(world.checksum()).isEqualTo(plain);
  }

  @Test
  void restoreUndoesAdditionsAndRemovalsEvenAfterATrim() {
    List<Entity> all = crowd(world, MAX_ROWS + 70);
    world.despawn(all.get(15));
    Snapshot snapshot = world.snapshot();
    world.select().set(new Stunned());
    world.select().set(Element.ICE);
    world.select().remove(Poison.class);
    world.restore(snapshot);
    assertEffectsIntact(all);
    assertThat(world.select(Element.class).count()).isEqualTo(0);

    world.clear();
    world.trim();
    world.restore(snapshot);
    assertEffectsIntact(all);
  }

  @Test
  void reusedSnapshotForgetsWhatItHeldAndGrows() {
    world.spawnMany(20, new Health(0), Element.ICE, new Poison(-1));
    Snapshot snapshot = world.snapshot();
    world.clear();
    List<Entity> all = crowd(world, 700);
    world.snapshot(snapshot);
    world.clear();
    world.restore(snapshot);

    assertEffectsIntact(all);
    assertThat(world.select(Element.class)).isEmpty();
  }

  @Test
  void restoreBringsBackUnseenChanges() {
    world.spawn(new Poison(1));
    probe("changed");
    Entity unseen = world.spawn(new Poison(2));
    Snapshot snapshot = world.snapshot();
    probe("changed");
    world.restore(snapshot);

    assertThat(probe("changed")).containsExactly(unseen);
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void recordingReplaysOnEitherLayout(Layout other) {
    crowd(world, 200);
    world.fight();
    Recording recording = Recording.start(world);
    for (int step = 0; step < 8; step++) {
      world.fight();
    }
    recording.stop();

    Ward replayed = open(other.builder(Ward.class));
    assertThat(recording.replay(replayed).firstDifference()).isEmpty();
    assertThat(replayed.checksum()).isEqualTo(world.checksum());
  }
}
