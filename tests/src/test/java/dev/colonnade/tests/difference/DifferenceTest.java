package dev.colonnade.tests.difference;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadState;
import static dev.colonnade.tests.support.Refusals.assertNullRefused;

import dev.colonnade.ComponentKey;
import dev.colonnade.Difference;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Struct;
import dev.colonnade.Unsaved;
import dev.colonnade.WorldBuilder;
import dev.colonnade.tests.difference.Game.*;
import dev.colonnade.tests.support.Layout;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Compares a world on each layout with a chunked one. */
class DifferenceTest extends WorldTest<Game> {
  private Game other;

  DifferenceTest() {
    super(Game.class);
  }

  @Override
  protected WorldBuilder<Game> builder() {
    return Game.withCodecs(super.builder());
  }

  @BeforeEach
  void openOther() {
    other = open(Game.withCodecs(Layout.CHUNKED.builder(Game.class)));
  }

  private Entity spawn(Object here, Object there) {
    other.spawn(there);
    return world.spawn(here);
  }

  private void assertLines(String... lines) {
    assertThat(Difference.between(world, other).stream().map(Difference::toString).toList())
        .containsExactlyElementsIn(lines)
        .inOrder();
    if (lines.length == 0) {
      assertThat(world.checksum()).isEqualTo(other.checksum());
    }
  }

  @Test
  void aDifferenceHasItsParts() {
    Entity entity = spawn(new Position(1, 2), new Position(1, 3));

    assertThat(Difference.between(world, other))
        .containsExactly(
            new Difference(Difference.Kind.COMPONENT, entity, "Position", "y", "2.0", "3.0"));
  }

  @Test
  void entitiesComeInOrderOfIndexAndComponentsInOrderOfName() {
    world.spawn(new Stunned(1), new Position(1, 0), Mood.CALM);
    other.spawn(new Position(2, 0), Mood.ANGRY);
    spawn(Mood.CALM, new Disabled());
    other.spawn(new Position(5, 6), Mood.CALM);
    world.resource(Score.class).points = 4;

    assertLines(
        "Entity 0v1 Mood: CALM against ANGRY",
        "Entity 0v1 Position.x: 1.0 against 2.0",
        "Entity 0v1 Stunned: Stunned[turns=1] against absent",
        "Entity 1v1 Disabled: absent against Disabled[]",
        "Entity 1v1 Mood: CALM against absent",
        "Entity 2v1: absent against {CALM, Position[x=5.0, y=6.0]}",
        "Resource Score.points: 4 against 0");
  }

  @Test
  void everyNanIsEqualButTheZerosAreNot() {
    spawn(new Position(Float.NaN, 0), new Position(Float.intBitsToFloat(0x7FC00001), 0));
    assertLines();

    spawn(new Position(0f, 0), new Position(-0f, 0));
    assertLines("Entity 1v1 Position.x: 0.0 against -0.0");
  }

  @Test
  void pathsLeadIntoData() {
    Pack changed = Pack.sample().with(new Order.Wait(2));
    changed.items().set(1, new Item("lamp", 4));
    changed.items().add(null);
    changed.prices().get("rope").set(1, 5f);
    changed.prices().put("a\"b", List.of());
    changed.tags().clear();
    changed.counts()[2] = 9;
    spawn(Pack.sample(), changed);
    spawn(Pack.sample(), Pack.sample().with(new Order.Work(1)));
    spawn(Pack.sample().with(null), Pack.sample());

    assertLines(
        "Entity 0v1 Pack.items[1].weight: 3 against 4",
        "Entity 0v1 Pack.items[2]: absent against null",
        "Entity 0v1 Pack.prices[\"a\\\"b\"]: absent against []",
        "Entity 0v1 Pack.prices[\"rope\"][1]: 2.0 against 5.0",
        "Entity 0v1 Pack.tags[\"old\"]: present against absent",
        "Entity 0v1 Pack.counts[2]: 0 against 9",
        "Entity 0v1 Pack.order.turns: 1 against 2",
        "Entity 1v1 Pack.order: Wait[turns=1] against Work[turns=1]",
        "Entity 2v1 Pack.order: Optional.empty against Optional[Wait[turns=1]]");
  }

  @Test
  void theOrderOfSetsAndMapsDoesNotCount() {
    spawn(filledIn("a", "b", "c"), filledIn("c", "a", "b"));

    assertLines();
  }

  private static Pack filledIn(String... keys) {
    Map<String, List<Float>> prices = new LinkedHashMap<>();
    Stream.of(keys).forEach(key -> prices.put(key, List.of(1f)));
    return new Pack(null, prices, new LinkedHashSet<>(List.of(keys)), null, Optional.empty());
  }

  @Test
  void aCodecDecidesAndItsStructureNamesTheField() {
    Cell sameBytes = new Cell();
    sameBytes.left = new Cell();
    Entity entity = spawn(new Coded(new Cell(), new BitSet()), new Coded(sameBytes, new BitSet()));
    assertLines();

    sameBytes.left = null;
    world.get(entity, Coded.class).cell().value = 7;
    world.get(entity, Coded.class).bits().set(4);
    assertLines(
        "Entity 0v1 Coded.cell.value: 7 against 0",
        "Entity 0v1 Coded.bits: bytes 10 against bytes 00");
  }

  @Test
  void aGraphBehindACodecIsNotWalkedPathByPath() {
    Cell top = new Cell();
    for (int level = 0; level < 100; level++) {
      Cell below = top;
      top = new Cell();
      top.left = below;
      top.right = below;
    }
    top.value = 1;
    spawn(new Coded(top, null), new Coded(new Cell(), null));

    assertLines("Entity 0v1 Coded.cell: bytes 00000001 against bytes 00000000");
  }

  @Test
  void aCycleCountsAsOneUnknownValue() {
    spawn(ring(), ring());
    assertLines();

    spawn(ring(), new Link());
    assertLines("Entity 1v1 Link: (cannot be saved) against Link[value=0, left=null, right=null]");
  }

  @Test
  void dataThatRepeatsPastTheLimitCountsAsOneUnknownValue() {
    Link top = new Link();
    for (int level = 0; level < 21; level++) {
      Link below = top;
      top = new Link();
      top.left = below;
      top.right = below;
    }
    spawn(top, ring());

    assertLines();
  }

  private static Link ring() {
    Link link = new Link();
    link.left = link;
    link.right = link;
    return link;
  }

  @Test
  void whatIsNotSavedDoesNotCount() {
    Link cached = new Link();
    cached.cache = 1;
    Entity unit = spawn(cached, new Link());
    world.set(unit, new Sprite(3));
    world.resource(Screen.class).width = 640;
    Entity bar = world.spawn(new Unsaved(), new Position(1, 1));
    world.setParent(bar, unit);
    world.setParent(world.spawn(Mood.CALM), bar);
    world.set(unit, new Target(bar));
    other.set(unit, new Target(Entity.NONE));

    assertLines();
  }

  @Test
  void variantsAndRunTimeComponentsAreMatchedByName() {
    ComponentKey<Struct> here = world.define("Mana").intField("now").intField("most").build();
    ComponentKey<Struct> there = other.define("Mana").intField("most").intField("now").build();
    Entity entity =
        spawn(
            here.of(here.create(Map.of("now", 1, "most", 9))),
            there.of(there.create(Map.of("now", 2, "most", 9))));
    world.set(entity, world.variant(Position.class, "home").of(new Position(1, 2)));

    assertLines(
        "Entity 0v1 Mana.now: 1 against 2",
        "Entity 0v1 Position#home: Position#home[x=1.0, y=2.0] against absent");
  }

  @Test
  void parentsAndTheOrderOfChildrenCount() {
    List<Entity> all = world.spawnMany(4, Mood.CALM);
    other.spawnMany(4, Mood.CALM);
    world.setParent(all.get(1), all.get(0));
    world.setParent(all.get(2), all.get(0));
    other.setParent(all.get(2), all.get(0));
    other.setParent(all.get(1), all.get(0));
    other.setParent(all.get(3), all.get(2));

    assertLines(
        "Entity 0v1 children: [Entity 1v1, Entity 2v1] against [Entity 2v1, Entity 1v1]",
        "Entity 2v1 children: [] against [Entity 3v1]",
        "Entity 3v1 parent: Entity.NONE against Entity 2v1");
  }

  @Test
  void generationsAndTheNextIdsCount() {
    world.despawn(world.spawn());
    assertLines("Next id [0]: Entity 0v2 against Entity 0v1");

    spawn(Mood.CALM, Mood.CALM);
    assertLines("Entity 0v2: {CALM} against absent", "Entity 0v1: absent against {CALM}");
  }

  @Test
  void timeSwitchesAndEventsCount() {
    world.update(1);
    other.update(2);
    world.send(new Hit(1, Entity.NONE));
    other.send(new Hit(2, Entity.NONE));
    other.systems().disable("Rules.rarely");
    String rarely = "dev.colonnade.tests.difference.Game.Rules.rarely";

    assertLines(
        "Event Hit[0].damage: 1 against 2",
        "Scheduler " + rarely + ".enabled: true against false",
        "Scheduler update.elapsed: 1.0 against 2.0",
        "Scheduler update.timers[" + rarely + "].due: 1.0 against 2.0",
        "Scheduler update.timers[" + rarely + "].sinceRun: 1.0 against 2.0");
  }

  @Test
  void anEventWithANullEntityDoesNotStopTheComparison() {
    world.send(new Hit(1, null));

    assertLines("Event Hit[0]: (cannot be saved) against absent");
  }

  @Test
  void aLoadedWorldEqualsTheSavedOne() {
    Entity unit = world.spawn(Pack.sample(), new Coded(new Cell(), new BitSet()), new Sprite(1));
    world.set(unit, new Target(world.spawn(new Unsaved())));
    world.despawn(world.spawn());
    world.update(1);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    world.save(file);
    other.load(new ByteArrayInputStream(file.toByteArray()));

    assertLines();
  }

  @Test
  void aLongValueIsCutWhereItBeginsToDiffer() {
    world.resource(Score.class).feats.add("x".repeat(1000) + "a\nb");
    other.resource(Score.class).feats.add("x".repeat(1000) + "c");

    String cut = "..." + "x".repeat(40);
    assertLines("Resource Score.feats[0]: " + cut + "a\\nb\" against " + cut + "c\"");
    assertThat(Difference.between(world, other).get(0).first()).hasLength(1005);
  }

  @Test
  void oneChangeIsFoundAmongManyEntities() {
    List<Entity> all = world.spawnMany(40_000, new Position(0, 0));
    other.spawnMany(40_000, new Position(0, 0));
    other.set(all.get(39_000), new Position(1, 0));

    assertLines("Entity 39000v1 Position.x: 0.0 against 1.0");
  }

  @Test
  void aMissingOrClosedWorldIsRefused() {
    assertNullRefused(() -> Difference.between(world, null), "world");
    Game closed = layout.create(Game.class);
    closed.close();
    assertBadState(() -> Difference.between(closed, world), "closed");
  }
}
