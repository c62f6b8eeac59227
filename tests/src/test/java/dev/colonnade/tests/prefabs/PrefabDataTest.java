package dev.colonnade.tests.prefabs;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.prefabs.PrefabText.assertRefused;
import static dev.colonnade.tests.prefabs.PrefabText.load;
import static dev.colonnade.tests.prefabs.PrefabText.spawn;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.Prefabs;
import dev.colonnade.WorldBuilder;
import dev.colonnade.tests.prefabs.Realm.Blueprint;
import dev.colonnade.tests.prefabs.Realm.Body;
import dev.colonnade.tests.prefabs.Realm.Box;
import dev.colonnade.tests.prefabs.Realm.Circle;
import dev.colonnade.tests.prefabs.Realm.Drop;
import dev.colonnade.tests.prefabs.Realm.Heading;
import dev.colonnade.tests.prefabs.Realm.Kit;
import dev.colonnade.tests.prefabs.Realm.Link;
import dev.colonnade.tests.prefabs.Realm.Loot;
import dev.colonnade.tests.prefabs.Realm.Node;
import dev.colonnade.tests.prefabs.Realm.Pair;
import dev.colonnade.tests.prefabs.Realm.Plan;
import dev.colonnade.tests.prefabs.Realm.Point;
import dev.colonnade.tests.prefabs.Realm.Range;
import dev.colonnade.tests.prefabs.Realm.Scale;
import dev.colonnade.tests.prefabs.Realm.Sides;
import dev.colonnade.tests.prefabs.Realm.Skin;
import dev.colonnade.tests.prefabs.Realm.Slot;
import dev.colonnade.tests.prefabs.Realm.Sprite;
import dev.colonnade.tests.prefabs.Realm.Stats;
import dev.colonnade.tests.prefabs.Realm.Texture;
import dev.colonnade.tests.prefabs.Realm.Vec;
import dev.colonnade.tests.prefabs.Realm.Zone;
import dev.colonnade.tests.support.Saves;
import dev.colonnade.tests.support.WorldTest;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.junit.jupiter.api.Test;

final class PrefabDataTest extends WorldTest<Realm> {
  private static final UUID ID = new UUID(1, 2);

  PrefabDataTest() {
    super(Realm.class);
  }

  private static final class Paths implements Codec<Texture> {
    @Override
    public void write(Texture texture, DataOutput out) throws IOException {
      out.writeUTF(texture.path);
    }

    @Override
    public Texture read(DataInput in) throws IOException {
      return new Texture(in.readUTF());
    }
  }

  @Override
  protected WorldBuilder<Realm> builder() {
    return super.builder().codec(Texture.class, new Paths());
  }

  private <T> T made(Class<T> type, String value) {
    return world.get(spawn(world, "`" + type.getSimpleName() + "`: " + value), type);
  }

  /** The component of a template that gives {@code change}, and extends one that gives the base. */
  private <T> T extended(Class<T> type, String base, String change) {
    String file =
        "{`a`: {`components`: {`%1$s`: %2$s}}, `b`: {`extends`: `a`, `components`: {`%1$s`: %3$s}}}";
    return world.get(
        load(world, file.formatted(type.getSimpleName(), base, change)).spawn("b"), type);
  }

  private void refused(String components, String... parts) {
    assertRefused(() -> spawn(world, components), parts);
  }

  @Test
  void recordIsAnObjectOrAListOfItsFields() {
    Box box = new Box(new Vec(1, 2, 3), true);

    assertThat(made(Box.class, "{`extents`: [1, 2, 3], `solid`: true}")).isEqualTo(box);
    assertThat(made(Box.class, "[[1, 2, 3], true]")).isEqualTo(box);
    assertThat(made(Box.class, "[{`x`: 1, `y`: 2, `z`: 3}, true]")).isEqualTo(box);
    assertThat(made(Zone.class, "{`ranges`: [[1, 2], {`top`: 4}]}").ranges())
        .containsExactly(new Range(1, 2), new Range(0, 4))
        .inOrder();
  }

  @Test
  void containersAndScalarsAreWrittenAsPeopleWould() {
    Kit kit =
        made(
            Kit.class,
            """
            {`slots`: [`legs`, `Hand`], `queue`: [3, 1.0], `aim`: [1, 2, 3], `codes`: [7], `count`: 1e3,
             `id`: `00000000-0000-0001-0000-000000000002`, `pairs`: [[`a`, 1], {`first`: `b`}],
             `tree`: [`top`, [{`name`: `leaf`, `below`: []}]],
             `shapes`: [`Point`, {`$type`: `Circle`, `radius`: 2}, {`$type`: `Sides`, `$value`: `four`}]}
            """);

    assertThat(kit.slots()).containsExactly(Slot.FEET, Slot.HAND).inOrder();
    assertThat(kit.queue()).containsExactly(3, 1).inOrder();
    assertThat(kit.aim()).hasValue(new Vec(1, 2, 3));
    assertThat(kit.codes()).hasValue(List.of(7));
    assertThat(kit.count()).isEqualTo(1000L);
    assertThat(kit.id()).isEqualTo(ID);
    assertThat(kit.pairs()).containsExactly(new Pair<>("a", 1.0), new Pair<>("b", null));
    assertThat(kit.tree()).isEqualTo(new Node("top", List.of(new Node("leaf", List.of()))));
    assertThat(kit.shapes()).containsExactly(new Point(), new Circle(2, null), Sides.FOUR);
    assertThat(made(Kit.class, "{`aim`: []}").aim()).isEmpty();
    assertThat(made(Plan.class, "{`tiles`: [[1, 2], [3]]}").tiles())
        .isEqualTo(new int[][] {{1, 2}, {3}});
  }

  @Test
  void keysOfMapsAreConstantsNumbersOrText() {
    assertThat(
            made(
                Stats.class,
                "[{`hand`: 1}, {`-2`: `low`}, {`@x`: [1, 2, 3]}, {`$entries`: [[[0, 0, 1], `c`]]}]"))
        .isEqualTo(
            new Stats(
                Map.of(Slot.HAND, 1),
                Map.of(-2, "low"),
                Map.of("@x", new Vec(1, 2, 3)),
                Map.of(new Vec(0, 0, 1), 'c')));
  }

  @Test
  void whatSaveJsonWritesIsAccepted() {
    Body body = new Body();
    body.size.x = Float.NaN;
    body.target = Entity.NONE;
    List<Object> components =
        List.of(
            body,
            new Box(new Vec(1, Float.NEGATIVE_INFINITY, 3), true),
            new Heading(0, 1, List.of("port")),
            new Link(Entity.NONE),
            new Plan(new int[][] {{1}, null}, new String[] {"@row", null}),
            new Sprite(new Texture("a.png"), List.of(new Texture("b.png"))),
            new Stats(
                new EnumMap<>(Map.of(Slot.FEET, 2)),
                new TreeMap<>(Map.of(1, "one")),
                Map.of("$type", new Vec(1, 1, 1)),
                Map.of(new Vec(1, 2, 3), 'x')),
            new Kit(
                EnumSet.of(Slot.HAND),
                new ArrayDeque<>(List.of(4)),
                Optional.of(new Vec(1, 2, 3)),
                Optional.of(List.of(5)),
                ID,
                Long.MAX_VALUE,
                List.of(new Pair<>(null, 0.1)),
                new Node("top", List.of(new Node("leaf", null))),
                List.of(new Point(), Sides.THREE, new Circle(1, new Vec(0, 0, 0)))));
    world.spawn(components.toArray());
    String saved = Saves.saveJson(world);
    Realm other = open(builder());

    Saves.prefabs(other, "{\"a\": {\"components\": " + componentsIn(saved) + "}}").spawn("a");

    assertThat(Saves.saveJson(other)).isEqualTo(saved);
  }

  private static String componentsIn(String saved) {
    int start = saved.indexOf('{', saved.lastIndexOf("\"components\""));
    int end = start;
    for (int depth = 0; end == start || depth > 0; end++) {
      depth += saved.charAt(end) == '{' ? 1 : saved.charAt(end) == '}' ? -1 : 0;
    }
    return saved.substring(start, end);
  }

  @Test
  void classKeepsWhatItsInitialisersGaveAtAnyDepth() {
    Body body = made(Body.class, "{`size`: {`x`: 4}, `facing`: {`x`: 2}, `masks`: [8, 9]}");

    assertThat(body.size.toString()).isEqualTo("4.0,1.0");
    assertThat(body.facing.toString()).isEqualTo("2.0,1.0");
    assertThat(Body.UP.toString()).isEqualTo("0.0,1.0");
    assertThat(body.masks).asList().containsExactly(8, 9).inOrder();
    assertThat(body.tags).containsExactly("body");
    assertThat(body.getMass()).isEqualTo(10);
    assertThat(made(Body.class, "{`size`: [2, 3]}").size.toString()).isEqualTo("2.0,3.0");
    assertThat(made(Body.class, "{`tags`: [`own`]}").tags).containsExactly("own");
  }

  @Test
  void defaultsGiveWhatIsLeftOutAndAreCopied() {
    Scale scale = made(Scale.class, "{`x`: 2, `pivot`: {`y`: 0}}");
    Drop drop = made(Loot.class, "{`drops`: [{`weight`: 3}]}").drops().get(0);

    assertThat(scale).isEqualTo(new Scale(2, 1, new Vec(5, 0, 7), List.of()));
    assertThat(scale.tags()).isNotSameInstanceAs(Scale.ONE.tags());
    assertThat(drop).isEqualTo(new Drop("coin", 3, List.of("plain")));
    assertThat(drop.notes()).isNotSameInstanceAs(Drop.USUAL.notes());
  }

  @Test
  void extendsChangesRecordsAndClassesFieldByField() {
    String circle = "{`shape`: {`$type`: `Circle`, `radius`: 2, `centre`: [1, 2, 3]}}";
    Body body = extended(Body.class, "{`size`: [2, 3], `mass`: 5}", "{`size`: {`y`: 9}}");

    assertThat(body.size.toString()).isEqualTo("2.0,9.0");
    assertThat(body.getMass()).isEqualTo(5);
    assertThat(extended(Zone.class, circle, "{`shape`: {`centre`: {`z`: 9}}}").shape())
        .isEqualTo(new Circle(2, new Vec(1, 2, 9)));
    assertThat(extended(Zone.class, circle, "{`shape`: `Point`}").shape()).isEqualTo(new Point());
    assertThat(extended(Kit.class, "{`aim`: [1, 2, 3]}", "{`aim`: {`x`: 0}}").aim())
        .hasValue(new Vec(0, 2, 3));
  }

  @Test
  void extendsInheritsWhatWasWrittenAndNotWhatAConstructorMadeOfIt() {
    assertThat(extended(Heading.class, "{`x`: 3, `y`: 100}", "{`y`: 4}"))
        .isEqualTo(new Heading(3, 4, null));
  }

  @Test
  void extendsReplacesCollectionsAndMaps() {
    assertThat(extended(Loot.class, "{`drops`: [{`weight`: 3}, {}]}", "{`drops`: [{}]}").drops())
        .containsExactly(Drop.USUAL);
    assertThat(
            extended(Stats.class, "[{`hand`: 1}, {`1`: `a`}, {}, {}]", "{`bySlot`: {`feet`: 2}}"))
        .isEqualTo(new Stats(Map.of(Slot.FEET, 2), Map.of(1, "a"), Map.of(), Map.of()));
  }

  @Test
  void eachSpawnHasItsOwnDataExceptWhatIsByReferenceOrNotData() {
    Prefabs prefabs =
        load(
            world,
            """
            {`a`: {`components`: {`Body`: {}, `Heading`: [1, 0, [`port`]],
                                  `Sprite`: {`texture`: {`$bytes`: `AAFh`}},
                                  `Blueprint`: {`steps`: [`dig`], `parts`: [[[`x`], [`y`]]]}}}}
            """);
    Entity one = prefabs.spawn("a");
    Entity two = prefabs.spawn("a");
    Blueprint first = world.get(one, Blueprint.class);
    Blueprint second = world.get(two, Blueprint.class);

    assertThat(world.get(one, Body.class).size)
        .isNotSameInstanceAs(world.get(two, Body.class).size);
    assertThat(world.get(one, Heading.class).via())
        .isNotSameInstanceAs(world.get(two, Heading.class).via());
    assertThat(first.parts().get(0).own()).isNotSameInstanceAs(second.parts().get(0).own());
    assertThat(first.parts().get(0).shared()).isSameInstanceAs(second.parts().get(0).shared());
    assertThat(first.steps()).isSameInstanceAs(second.steps());
    assertThat(world.get(one, Sprite.class).texture())
        .isSameInstanceAs(world.get(two, Sprite.class).texture());
  }

  @Test
  void whatIsNotDataIsSharedInsideContainersToo() {
    Prefabs prefabs =
        load(
            world,
            """
            {`a`: {`components`: {`Sprite`: {`frames`: [{`$bytes`: `AAFh`}]},
                                  `Atlas`: [{`idle`: {`$bytes`: `AAFh`}}, {`$bytes`: `AAFh`}]}}}
            """);
    Entity one = prefabs.spawn("a");
    Entity two = prefabs.spawn("a");
    List<Texture> frames = world.get(one, Sprite.class).frames();
    Realm.Atlas first = world.get(one, Realm.Atlas.class);
    Realm.Atlas second = world.get(two, Realm.Atlas.class);

    assertThat(frames).isNotSameInstanceAs(world.get(two, Sprite.class).frames());
    assertThat(frames.get(0)).isSameInstanceAs(world.get(two, Sprite.class).frames().get(0));
    assertThat(first.byName().get("idle")).isSameInstanceAs(second.byName().get("idle"));
    assertThat(first.spare().orElseThrow()).isSameInstanceAs(second.spare().orElseThrow());
  }

  @Test
  void classMayHaveFieldsThatAreNotData() {
    Skin skin = made(Skin.class, "{`tint`: [1, 2]}");

    assertThat(skin.tint.toString()).isEqualTo("1.0,2.0");
    assertThat(skin.texture).isSameInstanceAs(Skin.BLANK);
  }

  @Test
  void largeFinalListIsInheritedWhole() {
    List<String> tags = Collections.nCopies(1000, "`t`");

    assertThat(extended(Body.class, "{`tags`: " + tags + "}", "{`mass`: 2}").tags).hasSize(1000);
  }

  @Test
  void largeFinalListIsInheritedWholeInASharedObject() {
    String file =
        """
        {`a`: {`components`: {`Mould`: {`body`: {`tags`: %s}}}},
         `b`: {`extends`: `a`, `components`: {`Mould`: {`body`: {`mass`: 2}}}}}
        """;
    Prefabs prefabs = load(world, file.formatted(Collections.nCopies(1000, "`t`")));

    Body body = world.get(prefabs.spawn("b"), Realm.Mould.class).body();

    assertThat(body.tags).hasSize(1000);
    assertThat(body.getMass()).isEqualTo(2);
    assertThat(world.get(prefabs.spawn("b"), Realm.Mould.class).body()).isSameInstanceAs(body);
  }

  @Test
  void wrongElementsGetTheFileTheLineAndThePath() {
    refused(
        "`Loot`: {`drops`: [{},\n{`wieght`: 1}]}",
        "prefabs.json, line 2",
        "Loot.drops[1] has no field 'wieght'",
        "nearest is 'weight'");
    refused("`Loot`: {`drops`: [\n`coin`]}", "line 2", "Loot.drops[0] must be an object");
    refused("`Loot`: {`drops`: {}}", "Loot.drops must be a list");
    refused("`Kit`: {`slots`: [\n`hnd`]}", "line 2", "nearest is 'HAND'");
    refused("`Kit`: {`queue`: [1,\n1.5]}", "line 2", "out of range for Kit.queue[1]");
    refused("`Kit`: {`queue`: [1,\nnull]}", "line 2", "Kit.queue[1] refuses");
    refused("`Kit`: {`id`: `1-1-1-1-1`}", "Kit.id must be a UUID");
    refused("`Kit`: {`slots`: {`$type`: `TreeSt`, `$items`: []}}", "nearest is 'TreeSet'");
    refused("`Plan`: {`tiles`: [[null]]}", "Plan.tiles[0][0] must be a number");
    refused("`Stats`: {`byLevel`: {\n`one`: ``}}", "line 2", "must be a number", "'one'");
    refused("`Stats`: {`bySlot`: {`hand`: 1,\n`HAND`: 2}}", "line 2", "repeats the key 'HAND'");
    refused("`Zone`: {`shape`: {`$type`: `Circel`}}", "nearest is 'Circle'");
    refused("`Zone`: {`shape`: {`type`: `Circle`}}", "Add the key \"$type\"");
    refused("`Zone`: {`shape`: `Sides`}", "under the key \"$value\"");
    refused("`Zone`: {`ranges`: [{`high`: 1, `top`: 2}]}", "is repeated");
    refused("`Sprite`: {`texture`: `a.png`}", "Sprite.texture", "a file cannot make it");
    refused("`Loot`: {`drops`: {`$bytes`: ``}}", "no codec");
  }

  @Test
  void listOfTheWrongLengthNamesTheFields() {
    refused(
        "`Box`: {\n`extents`: [1, 2]}", "line 2", "Box.extents is given a list of 2", "[x, y, z]");
    refused("`Box`: [1, 2, 3]", "[extents, solid]");
    refused("`Body`: {`size`: [1, 2, 3]}", "Body.size is given a list of 3", "[x, y]");
    refused(
        "`Body`: {\n`masks`: [1]}", "line 2", "Body.masks", "has 1 items where a new object has 2");
  }

  @Test
  void whatUsersCodeRefusesGetsItsLine() {
    refused(
        "`Zone`: {`ranges`: [[1, 2],\n[2, 1]]}", "line 2", "Zone.ranges[1]", "low is above high");
    refused("`Body`: {\n`mass`: 0}", "line 2", "Body.mass", "must be positive");
  }

  @Test
  void dataMayBeNestedUpToTheLimit() {
    assertThat(made(Kit.class, tree(128)).tree().below()).hasSize(1);
    refused("`Kit`: " + tree(129), "Kit.tree.below[0]", "limit of 256");
  }

  private static String tree(int levels) {
    return "{`tree`: " + "{`below`: [".repeat(levels) + "]}".repeat(levels) + "}";
  }
}
