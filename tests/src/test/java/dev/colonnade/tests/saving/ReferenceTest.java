package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.saving.Parts.Health;
import dev.colonnade.tests.saving.Parts.Rules;
import dev.colonnade.tests.saving.Parts.Target;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import java.util.List;
import java.util.Map;

/** References to a reused slot, to a dead entity and in a cycle. */
class ReferenceTest {
  private Entity dead;
  private Entity replaced;
  private Entity reused;
  private Entity partner;
  private Entity mourner;

  private Sandbox tangled(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    dead = world.spawn();
    replaced = world.spawn();
    world.despawn(replaced);
    reused = world.spawn();
    partner = world.spawn(new Target(reused));
    mourner =
        world.spawn(new Target(dead), world.variant(Target.class, "old").of(new Target(replaced)));
    world.set(reused, new Target(partner));
    world.setParent(mourner, reused);
    world.setParent(partner, reused);
    world.despawn(dead);
    assertThat(reused.index()).isEqualTo(replaced.index());
    return world;
  }

  @EachLayoutAndFormat
  void loadKeepsLiveReferencesAndDeadOnesStayDead(Layout layout, Format format) {
    Sandbox world = format.load(Worlds.midGame(layout), format.save(tangled(layout)));
    world.spawnMany(100);

    assertThat(world.get(reused, Target.class).entity()).isEqualTo(partner);
    assertThat(world.get(partner, Target.class).entity()).isEqualTo(reused);
    assertThat(world.get(mourner, Target.class).entity()).isEqualTo(dead);
    assertThat(world.isAlive(dead)).isFalse();
    assertThat(world.isAlive(replaced)).isFalse();
  }

  @EachLayoutAndFormat
  void mergeIntoAFullWorldRemapsLiveReferencesAndDeadOnesStayDead(Layout layout, Format format) {
    byte[] saved = format.save(tangled(layout));
    Sandbox world = Sandboxes.create(layout);
    List<Entity> residents = world.spawnMany(50, new Health(1));

    Map<Entity, Entity> made = format.merge(world, saved);

    assertThat(made.keySet()).containsExactly(reused, partner, mourner);
    assertThat(made.values()).containsNoneIn(residents);
    assertThat(made.get(dead)).isNull();
    assertThat(world.entityCount()).isEqualTo(53);
    assertThat(world.get(made.get(reused), Target.class).entity()).isEqualTo(made.get(partner));
    assertThat(world.get(made.get(partner), Target.class).entity()).isEqualTo(made.get(reused));
    assertThat(world.get(made.get(mourner), Target.class).entity()).isEqualTo(Entity.NONE);
    assertThat(world.get(made.get(mourner), world.variant(Target.class, "old")).entity())
        .isEqualTo(Entity.NONE);
    assertThat(world.children(made.get(reused)))
        .containsExactly(made.get(mourner), made.get(partner))
        .inOrder();
  }

  @EachLayoutAndFormat
  void mergeLeavesResourcesAndSwitchesAlone(Layout layout, Format format) {
    Sandbox source = tangled(layout);
    source.setResource(new Rules(9, partner));
    source.systems().disable("Play");
    Sandbox world = Sandboxes.create(layout);

    format.merge(world, format.save(source));

    assertThat(world.resource(Rules.class).level()).isEqualTo(1);
    assertThat(world.systems().isEnabled("Play")).isTrue();
  }

  @EachLayoutAndFormat
  void retiredSlotIsNeverIssuedAgain(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    world.despawn(world.spawn());
    Internals.skipToLastGeneration(world, 0);
    world.despawn(world.spawn());

    assertThat(format.load(Sandboxes.create(layout), format.save(world)).spawn().index())
        .isEqualTo(1);
  }

  @EachLayoutAndFormat
  void handlesStayDeadThroughTrimAndLoad(Layout layout, Format format) {
    Sandbox world = Sandboxes.create(layout);
    List<Entity> gone = world.spawnMany(100);
    world.clear();
    world.trim();

    Sandbox loaded = format.load(Sandboxes.create(layout), format.save(world));

    assertThat(loaded.spawnMany(200)).containsNoneIn(gone);
  }
}
