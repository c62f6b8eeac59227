package dev.colonnade.tests.copies;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.Unsaved;
import dev.colonnade.World;
import dev.colonnade.tests.copies.Realm.Angry;
import dev.colonnade.tests.copies.Realm.Boxed;
import dev.colonnade.tests.copies.Realm.Burning;
import dev.colonnade.tests.copies.Realm.Health;
import dev.colonnade.tests.copies.Realm.Name;
import dev.colonnade.tests.copies.Realm.Oath;
import dev.colonnade.tests.copies.Realm.Oaths;
import dev.colonnade.tests.copies.Realm.Roster;
import dev.colonnade.tests.copies.Realm.Route;
import dev.colonnade.tests.copies.Realm.Skin;
import dev.colonnade.tests.copies.Realm.Sprite;
import dev.colonnade.tests.copies.Realm.Target;
import dev.colonnade.tests.copies.Realm.Team;
import dev.colonnade.tests.copies.Realm.Texture;
import dev.colonnade.tests.copies.harbour.Boat;
import dev.colonnade.tests.copies.island.Island;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.WorldTest;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code copyFrom} brings entities from another world, which by default has the other layout. */
class CopyFromTest extends WorldTest<Realm> {
  private Realm source;

  CopyFromTest() {
    super(Realm.class);
  }

  @BeforeEach
  void openSource() {
    Layout other = layout == Layout.CHUNKED ? Layout.AGGREGATED : Layout.CHUNKED;
    source = open(other.builder(Realm.class));
  }

  @ParameterizedTest
  @EnumSource
  void copyOfAWholeWorldHasItsChecksum(Layout from) {
    Realm other = open(from.builder(Realm.class));
    world.spawnMany(5).forEach(world::despawn);
    Entity king = other.spawn(new Name("king"), Team.RED, new Disabled());
    Entity page = other.spawn(new Angry(king), new Burning(2, king), new Boxed(king));
    other.setParent(page, king);
    other.setParent(other.spawn(new Unsaved()), page);
    Entity spy = other.spawn(new Route(List.of(page, king)));
    long checksum = other.checksum();

    Map<Entity, Entity> copies = world.copyFrom(other, List.of(spy, king));

    assertThat(copies).hasSize(4);
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(other.checksum()).isEqualTo(checksum);
    assertThat(logged()).containsExactly("SPAWNED king");
  }

  @Test
  void referenceToWhatStaysBehindBecomesNone() {
    world.spawnMany(5);
    Entity behind = source.spawn();
    Entity friend = source.spawn();
    Entity unit =
        source.spawn(new Target(behind), new Boxed(behind), new Route(List.of(behind, friend)));

    Map<Entity, Entity> copies = world.copyFrom(source, List.of(unit, friend));

    Entity copy = copies.get(unit);
    assertThat(world.get(copy, Target.class).unit()).isEqualTo(Entity.NONE);
    assertThat(world.get(copy, Boxed.class).unit()).isEqualTo(Entity.NONE);
    assertThat(world.get(copy, Route.class).stops())
        .containsExactly(Entity.NONE, copies.get(friend))
        .inOrder();
  }

  @Test
  void objectThatHoldsEntitiesIsNeverSharedBetweenWorlds() {
    world.spawnMany(5);
    Entity unit = source.spawn();
    Roster roster = new Roster(new ArrayList<>(List.of(unit)), new ArrayList<>(List.of("obey")));
    Sprite sprite = new Sprite();
    sprite.texture = new Texture("unit");
    sprite.follows = unit;
    source.set(unit, roster, new Skin(sprite));

    Entity copy = world.copyFrom(source, List.of(unit)).get(unit);

    assertThat(world.get(copy, Roster.class).members()).containsExactly(copy);
    assertThat(world.get(copy, Roster.class).rules()).isSameInstanceAs(roster.rules());
    assertThat(world.get(copy, Skin.class).sprite().follows).isEqualTo(copy);
    assertThat(world.get(copy, Skin.class).sprite().texture).isSameInstanceAs(sprite.texture);
    assertThat(roster.members()).containsExactly(unit);
  }

  @Test
  void repeatedAndNestedEntitiesAreCopiedOnceAndKeepTheirPlaces() {
    List<Entity> all = source.spawnMany(5);
    Entity top = all.get(0);
    Entity root = all.get(1);
    Entity first = all.get(2);
    Entity second = all.get(3);
    Entity leaf = all.get(4);
    source.setParent(root, top);
    source.setParent(first, root);
    source.setParent(second, root);
    source.setParent(leaf, first);

    Map<Entity, Entity> copies = world.copyFrom(source, List.of(leaf, second, root, leaf, root));

    assertThat(copies.keySet()).containsExactly(root, first, leaf, second).inOrder();
    assertThat(world.entityCount()).isEqualTo(4);
    assertThat(world.parent(copies.get(root))).isEqualTo(Entity.NONE);
    assertThat(world.children(copies.get(root)))
        .containsExactly(copies.get(first), copies.get(second))
        .inOrder();
    assertThat(world.parent(copies.get(leaf))).isEqualTo(copies.get(first));
  }

  @Test
  void everyLinkOfALongChainMayBeNamedFromItsEnd() {
    List<Entity> chain = new ArrayList<>(source.spawnMany(30_000));
    for (int i = 1; i < chain.size(); i++) {
      source.setParent(chain.get(i), chain.get(i - 1));
    }
    Collections.reverse(chain);

    Map<Entity, Entity> copies = world.copyFrom(source, chain);

    assertThat(world.entityCount()).isEqualTo(chain.size());
    assertThat(world.parent(copies.get(chain.get(0)))).isEqualTo(copies.get(chain.get(1)));
  }

  @Test
  void worldCopiesItsOwnSelectionAndKeepsOutsideReferences() {
    Entity outsider = world.spawn();
    Entity hunter = world.spawn(new Target(outsider));
    Entity stalker = world.spawn(new Target(hunter));

    Map<Entity, Entity> copies = world.copyFrom(world, world.select(Target.class));

    assertThat(copies.keySet()).containsExactly(hunter, stalker);
    assertThat(world.get(copies.get(hunter), Target.class).unit()).isEqualTo(outsider);
    assertThat(world.get(copies.get(stalker), Target.class).unit()).isEqualTo(copies.get(hunter));
  }

  @Test
  void noEntitiesMakeNoCopies() {
    assertThat(world.copyFrom(source, List.of())).isEmpty();
  }

  @Test
  void missingVariantsAndRunTimeComponentsAreMade() {
    world.spawn();
    ComponentKey<Struct> bond = source.define("Bond").entityField("to").floatField("pull").build();
    Entity unit = source.spawn(source.variant(Health.class, "shield").of(new Health(4)));
    source.set(unit, bond.create(Map.of("to", unit, "pull", 0.5f)));

    Entity copy = world.copyFrom(source, List.of(unit)).get(unit);

    assertThat(world.get(copy, world.component("Health#shield"))).isEqualTo(new Health(4));
    assertThat(world.has(copy, Health.class)).isFalse();
    assertThat(world.getField(copy, world.component("Bond"), "to")).isEqualTo(copy);
    assertThat(world.getField(copy, world.component("Bond"), "pull")).isEqualTo(0.5f);
  }

  @Test
  void runTimeFieldsMatchByNameInAnyOrder() {
    ComponentKey<Struct> there = source.define("Mana").intField("left").intField("most").build();
    ComponentKey<Struct> here = world.define("Mana").intField("most").intField("left").build();
    Entity mage = source.spawn(there.create(Map.of("left", 1, "most", 9)));

    Entity copy = world.copyFrom(source, List.of(mage)).get(mage);

    assertThat(world.get(copy, here)).isEqualTo(here.create(Map.of("left", 1, "most", 9)));
  }

  @Test
  void runTimeComponentWithOtherFieldsIsRefused() {
    ComponentKey<Struct> mana = source.define("Mana").intField("left").build();
    world.define("Mana").floatField("left").build();
    Entity mage = source.spawn(mana.create(Map.of()));

    assertUnchanged(
        world,
        () ->
            assertBadArgument(
                () -> world.copyFrom(source, List.of(mage)), "Mana", "[int left]", "[float left]"));
  }

  @Test
  void runTimeComponentWithTheNameOfACompiledOneIsRefused() {
    Island island = open(layout.builder(Island.class));
    Entity unit =
        island.spawn(island.define("Cell").intField("generation").build().create(Map.of()));

    assertBadArgument(() -> world.copyFrom(island, List.of(unit)), "Cell", "compiled");
  }

  @Test
  void worldsOfDifferentInterfacesExchangeWhatBothKnow() {
    Island island = open(layout.builder(Island.class));
    Entity boat = source.spawn(new Boat(2), new Disabled());

    Entity copy = island.copyFrom(source, List.of(boat)).get(boat);

    assertThat(Internals.componentsOf(island, copy))
        .containsExactly("Boat", new Boat(2), "Disabled", new Disabled());
  }

  @Test
  void componentThatTheTargetLacksIsRefusedDespiteANamesake() {
    Island island = open(layout.builder(Island.class));
    Entity boat = source.spawn(source.variant(Boat.class, "spare").of(new Boat(1)));
    source.setParent(source.spawn(new Health(1)), boat);

    assertUnchanged(
        island,
        () ->
            assertBadArgument(
                () -> island.copyFrom(source, List.of(boat)), Health.class.getName(), "include"));
  }

  @Test
  void constructorThatRefusesNoneChangesNothing() {
    Entity vassal =
        source.spawn(
            source.variant(Health.class, "shield").of(new Health(1)),
            new Oaths(List.of(new Oath(source.spawn()))));

    assertUnchanged(
        world,
        () ->
            assertBadState(
                () -> world.copyFrom(source, List.of(vassal)), "Oaths.sworn", "no lord", "NONE"));
  }

  @Test
  void badArgumentsChangeNothing() {
    Entity living = source.spawn();
    Entity dead = source.spawn();
    source.despawn(dead);

    assertUnchanged(
        world,
        () -> {
          assertBadState(() -> world.copyFrom(source, List.of(living, dead)), dead, "source");
          assertNullRefused(() -> world.copyFrom(source, Arrays.asList(living, null)), "entity");
          assertNullRefused(() -> world.copyFrom(source, null), "entities");
          assertNullRefused(() -> world.copyFrom(null, List.of()), "world");
          source.close();
          assertBadState(() -> world.copyFrom(source, List.of(living)), "closed");
        });
  }

  @Test
  void sourceMayBeInAStepButTheTargetMustAllowChanges() {
    Entity unit = source.spawn(new Health(1));
    Entity resident = world.spawn(new Health(2));
    script()
        .commands(
            unused -> {
              assertBadState(() -> world.copyFrom(source, List.of(unit)), "takes the World");
              source.copyFrom(world, List.of(resident));
            })
        .direct(own -> own.copyFrom(source, List.of(unit)));

    world.play();

    assertThat(world.entityCount()).isEqualTo(2);
    assertThat(source.entityCount()).isEqualTo(2);
  }

  @Test
  void wrappersThatKnowNothingOfCopiesServeAsSourceAndTarget() {
    Entity unit = world.spawn(new Target(world.spawn()));

    Entity same = wrap(world).copyFrom(wrap(world), List.of(unit)).get(unit);
    Entity away = wrap(source).copyFrom(wrap(world), List.of(unit)).get(unit);

    assertThat(world.get(same, Target.class)).isEqualTo(world.get(unit, Target.class));
    assertThat(source.get(away, Target.class).unit()).isEqualTo(Entity.NONE);
    assertThat(world.isAlive(wrap(world).copy(unit))).isTrue();
  }

  @Test
  void standInWithNoWorldBehindItIsRefused() {
    World standIn = proxy((proxy, method, arguments) -> null);

    assertBadArgument(() -> world.copyFrom(standIn, List.of()), "systems()", "generated world");
  }

  /** Forwards only the methods that a wrapper has to implement. */
  private static World wrap(World inner) {
    return proxy(
        (proxy, method, arguments) ->
            method.isDefault()
                ? InvocationHandler.invokeDefault(proxy, method, arguments)
                : method.invoke(inner, arguments));
  }

  private static World proxy(InvocationHandler handler) {
    return (World)
        Proxy.newProxyInstance(World.class.getClassLoader(), new Class<?>[] {World.class}, handler);
  }

  private static void assertUnchanged(World target, Runnable refusals) {
    List<Object> before = stateOf(target);
    refusals.run();
    assertThat(stateOf(target)).isEqualTo(before);
  }

  private static List<Object> stateOf(World target) {
    return List.of(target.entityCount(), Internals.nextId(target), target.components());
  }
}
