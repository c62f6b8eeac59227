package dev.colonnade.tests.copies;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.Unsaved;
import dev.colonnade.tests.copies.Realm.Angry;
import dev.colonnade.tests.copies.Realm.Boxed;
import dev.colonnade.tests.copies.Realm.Burning;
import dev.colonnade.tests.copies.Realm.Chain;
import dev.colonnade.tests.copies.Realm.Doubled;
import dev.colonnade.tests.copies.Realm.Health;
import dev.colonnade.tests.copies.Realm.Hit;
import dev.colonnade.tests.copies.Realm.Mood;
import dev.colonnade.tests.copies.Realm.Name;
import dev.colonnade.tests.copies.Realm.Route;
import dev.colonnade.tests.copies.Realm.Squad;
import dev.colonnade.tests.copies.Realm.Target;
import dev.colonnade.tests.copies.Realm.Team;
import dev.colonnade.tests.copies.Realm.Trap;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.WorldTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** {@code world.copy} duplicates a tree within its world. */
class CopyTest extends WorldTest<Realm> {
  CopyTest() {
    super(Realm.class);
  }

  @Test
  void copyHasEveryKindOfComponent() {
    ComponentKey<Health> shield = world.variant(Health.class, "shield");
    ComponentKey<Struct> mana = world.define("Mana").intField("left").stringField("school").build();
    Entity original =
        world.spawn(
            new Health(3),
            shield.of(new Health(9)),
            mana.create(Map.of("left", 4, "school", "fire")),
            new Burning(2, Entity.NONE),
            new Angry(Entity.NONE),
            Team.BLUE,
            new Hit(),
            new Disabled(),
            new Unsaved());

    Entity copy = world.copy(original);

    assertThat(copy).isNotEqualTo(original);
    assertThat(Internals.componentsOf(world, copy)).hasSize(9);
    assertThat(Internals.componentsOf(world, copy))
        .isEqualTo(Internals.componentsOf(world, original));
    assertThat(world.has(copy, Mood.class)).isTrue();
  }

  @Test
  void entityWithoutComponentsIsCopied() {
    assertThat(world.isAlive(world.copy(world.spawn()))).isTrue();
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @Test
  void descendantsKeepTheirOrderAndTheRootHasNoParent() {
    Entity late = world.spawn(new Name("late"));
    Entity root = child(world.spawn(), "root");
    child(child(root, "early"), "leaf");
    world.setParent(late, root);
    logged();

    Entity copy = world.copy(root);

    assertThat(world.parent(copy)).isEqualTo(Entity.NONE);
    assertThat(namesUnder(copy)).containsExactly("early", "late").inOrder();
    assertThat(namesUnder(world.children(copy).get(0))).containsExactly("leaf");
    assertThat(world.children(copy)).containsNoneIn(world.children(root));
    assertThat(logged())
        .containsExactly("SPAWNED root", "SPAWNED early", "SPAWNED leaf", "SPAWNED late")
        .inOrder();
  }

  @Test
  void referencesInsideTheTreeFollowAndOthersStay() {
    Entity outsider = world.spawn();
    Entity dead = world.spawn();
    world.despawn(dead);
    Entity root = world.spawn();
    Entity sword = child(root, "sword");
    assertThat(root.index()).isEqualTo(dead.index());
    world.set(
        root,
        new Target(sword),
        new Boxed(sword),
        new Route(List.of(sword, outsider)),
        new Squad(List.of(root, outsider, dead, Entity.NONE), Map.of("hand", Optional.of(sword))));
    world.set(sword, new Burning(1, root), new Target(outsider), new Boxed(null));

    Entity copy = world.copy(root);

    Entity newSword = world.children(copy).get(0);
    assertThat(world.get(copy, Target.class).unit()).isEqualTo(newSword);
    assertThat(world.get(copy, Boxed.class).unit()).isEqualTo(newSword);
    assertThat(world.get(copy, Route.class).stops()).containsExactly(newSword, outsider).inOrder();
    assertThat(world.get(copy, Squad.class))
        .isEqualTo(
            new Squad(
                List.of(copy, outsider, dead, Entity.NONE), Map.of("hand", Optional.of(newSword))));
    assertThat(world.get(newSword, Burning.class).by()).isEqualTo(copy);
    assertThat(world.get(newSword, Target.class).unit()).isEqualTo(outsider);
    assertThat(world.get(newSword, Boxed.class).unit()).isNull();
    assertThat(world.get(root, Route.class).stops()).containsExactly(sword, outsider).inOrder();
  }

  @Test
  void constructorOfAFlattenedRecordDoesNotRunAgain() {
    Entity copy = world.copy(world.spawn(new Doubled(1)));

    assertThat(world.getField(copy, Internals.keyOf(world, Doubled.class), "value")).isEqualTo(2);
  }

  @Test
  void addHookSeesTheWholeCopy() {
    List<Object> seen = new ArrayList<>();
    Entity root = world.spawn();
    world.set(child(root, "sword"), new Target(root));
    world.set(
        root,
        new Trap(
            (self, commands) -> {
              Entity sword = world.children(self).get(0);
              seen.add(world.get(sword, Target.class).unit());
              commands.set(sword, new Health(self.index()));
            }));
    seen.clear();

    Entity copy = world.copy(root);

    assertThat(seen).containsExactly(copy);
    assertThat(world.get(world.children(copy).get(0), Health.class).points())
        .isEqualTo(copy.index());
  }

  @Test
  void changeFiltersSeeTheCopyAndNotTheOriginal() {
    Entity original = world.spawn(new Health(1));
    world.watch();
    logged();

    Entity copy = world.copy(original);
    world.watch();

    assertThat(logged()).containsExactly("added " + copy, "changed " + copy);
  }

  @Test
  void oneFrameComponentLeavesTheCopyWithTheOriginal() {
    Entity copy = world.copy(world.spawn(new Hit()));

    world.watch();

    assertThat(logged()).contains("hit " + copy);
    assertThat(world.has(copy, Hit.class)).isFalse();
  }

  @Test
  void deepTreeNeedsNoDeepStack() {
    List<Entity> chain = world.spawnMany(30_000, new Health(1));
    for (int i = 1; i < chain.size(); i++) {
      world.setParent(chain.get(i), chain.get(i - 1));
    }

    Entity copy = world.copy(chain.get(0));

    assertThat(world.entityCount()).isEqualTo(60_000);
    world.despawn(copy);
    assertThat(world.entityCount()).isEqualTo(30_000);
  }

  @Test
  void cycleInDataChangesNothing() {
    Chain loop = new Chain();
    loop.next = loop;
    Entity root = world.spawn(new Name("root"));
    world.set(child(root, "leaf"), loop);
    world.despawn(world.spawn());
    long nextId = Internals.nextId(world);
    logged();

    assertBadState(() -> world.copy(root), "Chain.next", "cycle");

    assertThat(world.entityCount()).isEqualTo(2);
    assertThat(Internals.nextId(world)).isEqualTo(nextId);
    assertThat(logged()).isEmpty();
  }

  @Test
  void deadOrNullEntityIsRefused() {
    Entity dead = world.spawn();
    world.despawn(dead);

    assertBadState(() -> world.copy(dead), dead, "not alive");
    assertBadState(() -> world.copy(Entity.NONE), "not alive");
    assertNullRefused(() -> world.copy(null), "entity");
  }

  @Test
  void onlyASystemThatTakesTheWorldCopiesDirectly() {
    Entity original = world.spawn(new Health(1));
    script()
        .commands(unused -> assertBadState(() -> world.copy(original), "commands.copy(entity)"))
        .direct(own -> own.copy(original));

    world.play();

    assertThat(world.entityCount()).isEqualTo(2);
  }

  private Entity child(Entity parent, String name) {
    Entity child = world.spawn(new Name(name));
    world.setParent(child, parent);
    return child;
  }

  private List<String> namesUnder(Entity parent) {
    return world.children(parent).stream().map(own -> world.get(own, Name.class).text()).toList();
  }
}
