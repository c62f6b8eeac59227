package dev.colonnade.tests.saving;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.Prefabs;
import dev.colonnade.Struct;
import dev.colonnade.World;
import dev.colonnade.tests.saving.Parts.Bag;
import dev.colonnade.tests.saving.Parts.Body;
import dev.colonnade.tests.saving.Parts.Chasing;
import dev.colonnade.tests.saving.Parts.Frozen;
import dev.colonnade.tests.saving.Parts.Health;
import dev.colonnade.tests.saving.Parts.Idle;
import dev.colonnade.tests.saving.Parts.Label;
import dev.colonnade.tests.saving.Parts.Mood;
import dev.colonnade.tests.saving.Parts.Position;
import dev.colonnade.tests.saving.Parts.Stance;
import dev.colonnade.tests.saving.Parts.Team;
import dev.colonnade.tests.saving.Parts.Vec;
import dev.colonnade.tests.support.Layout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrefabsTest {
  private static final String FILE =
      """
      { "enemy": { "components": { "Position": { "x": 1, "y": 2 }, "Health": { "points": 10 }, "Frozen": {}, "Idle": {} } },
        "boss":  { "extends": "enemy",
                   "components": { "Position": { "y": 40 }, "Frozen": null, "Chasing": { "speed": 2.5 }, "Team": "DEEP_BLUE",
                                   "Label": { "text": "Šéf", "mood": "ANGRY" }, "Label#cs": { "text": "Ahoj" },
                                   "Body": { "pos": { "x": 3 }, "size.y": 4 } },
                   "children": ["enemy", { "extends": "enemy", "components": { "Position": { "x": -1 } } }] },
        "king":  { "extends": "boss", "children": ["boss"] } }
      """;

  @TempDir Path folder;

  private static Prefabs load(World world, byte[] bytes) {
    return Prefabs.load(world, new ByteArrayInputStream(bytes), "units.json");
  }

  private static Prefabs load(World world, String text) {
    return load(world, text.getBytes(UTF_8));
  }

  private static void assertRefused(String text, String... parts) {
    LoadException refusal =
        assertThrows(
            LoadException.class,
            () -> load(Sandboxes.create(Layout.CHUNKED), text.replace('`', '"')));
    for (String part : parts) {
      assertThat(refusal).hasMessageThat().contains(part);
    }
  }

  private static List<String> spawned(Layout layout, byte[] file) {
    Sandbox world = Sandboxes.create(layout);
    load(world, file).spawn("king");
    return Worlds.contents(world);
  }

  @EachLayout
  void extendsMergesFieldsAndChildrenAreAttachedInOrder(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Prefabs prefabs = load(world, FILE);

    Entity boss = prefabs.spawn("boss");

    assertThat(prefabs.names()).containsExactly("enemy", "boss", "king").inOrder();
    assertThat(world.get(boss, Position.class)).isEqualTo(new Position(1, 40));
    assertThat(world.has(boss, Frozen.class)).isFalse();
    assertThat(world.get(boss, Stance.class)).isEqualTo(new Chasing(2.5f));
    assertThat(world.get(boss, Team.class)).isEqualTo(Team.DEEP_BLUE);
    assertThat(world.get(boss, Label.class)).isEqualTo(new Label("Šéf", Mood.ANGRY));
    assertThat(world.get(boss, world.variant(Label.class, "cs")))
        .isEqualTo(new Label("Ahoj", null));
    assertThat(world.get(boss, Body.class)).isEqualTo(new Body(new Vec(3, 0), new Vec(0, 4)));
    assertThat(
            world.children(boss).stream().map(child -> world.get(child, Position.class)).toList())
        .containsExactly(new Position(1, 2), new Position(-1, 2))
        .inOrder();
    assertThat(world.children(prefabs.spawn("king"))).hasSize(3);
    assertThat(world.entityCount()).isEqualTo(3 + 6);
  }

  @EachLayout
  void overridesReplaceOrAddOnTheRootAlone(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Bag bag = new Bag();

    Entity boss = load(world, FILE).spawn("boss", new Position(7, 7), new Idle(), bag);

    assertThat(world.get(boss, Position.class)).isEqualTo(new Position(7, 7));
    assertThat(world.get(boss, Stance.class)).isEqualTo(new Idle());
    assertThat(world.get(boss, Bag.class)).isSameInstanceAs(bag);
    assertThat(world.get(world.children(boss).get(0), Position.class))
        .isEqualTo(new Position(1, 2));
  }

  @EachLayout
  void badSpawnMakesNothing(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    Prefabs prefabs = load(world, FILE);

    assertThat(assertThrows(IllegalArgumentException.class, () -> prefabs.spawn("bos")))
        .hasMessageThat()
        .contains("nearest is 'boss'");
    assertThrows(IllegalArgumentException.class, () -> prefabs.spawn("boss", "no component"));
    assertThat(world.entityCount()).isEqualTo(0);
  }

  @EachLayout
  void runTimeComponentsAreNamedLikeAnyOther(Layout layout) {
    Sandbox world = Sandboxes.create(layout);
    ComponentKey<Struct> mana = Worlds.mana(world);

    Entity mage =
        load(world, "{\"mage\": {\"components\": {\"Mana\": {\"value\": 3}}}}").spawn("mage");

    assertThat(world.get(mage, mana).getFloat("value")).isEqualTo(3f);
  }

  @EachLayout
  void reloadTakesEditsAndABadFileKeepsTheOldTemplates(Layout layout) throws IOException {
    Sandbox world = Sandboxes.create(layout);
    Path file = Files.writeString(folder.resolve("units.json"), FILE);
    Prefabs prefabs = Prefabs.load(world, file);
    Entity earlier = prefabs.spawn("enemy");

    Files.writeString(file, FILE.replace("10", "11"));
    prefabs.reload();
    Files.writeString(file, FILE.replace("10", "12").replace("[\"boss\"]", "[\"nobody\"]"));
    assertThrows(LoadException.class, prefabs::reload);

    assertThat(world.get(prefabs.spawn("enemy"), Health.class).points()).isEqualTo(11);
    assertThat(world.get(earlier, Health.class).points()).isEqualTo(10);
    assertThrows(IllegalStateException.class, load(world, FILE)::reload);
  }

  @EachLayout
  void filesAsPeopleTypeThemGiveTheSameEntities(Layout layout) {
    List<String> clean = spawned(layout, FILE.getBytes(UTF_8));
    List<String> typed =
        List.of(
            FILE,
            "\ufeff" + FILE,
            FILE.replace("\n", "\r\n"),
            "// units\n/* all */" + FILE.replace("\n", " # note\n"),
            FILE.replace("10 }", "10, }").replace("\"boss\"]", "\"boss\",]"),
            FILE.replace("10", "10.0").replace("40", "40.0"),
            FILE.replace("10", "1e1"),
            FILE.replace("ANGRY", "angry").replace("DEEP_BLUE", "Deep_Blue"));
    for (String text : typed) {
      for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
        assertWithMessage("%s in %s", text, charset)
            .that(spawned(layout, text.getBytes(Charset.forName(charset))))
            .isEqualTo(clean);
      }
    }
  }

  @Test
  void unknownNamesGetTheFileTheLineAndTheNearestName() {
    assertRefused(
        FILE.replace("Chasing", "Chaseing"),
        "units.json, line 3",
        "'Chaseing'",
        "nearest is 'Chasing'");
    assertRefused(
        FILE.replace("mood", "mod"),
        "units.json, line 4",
        "Label has no field 'mod'",
        "nearest is 'mood'");
    assertRefused(FILE.replace("ANGRY", "ANGERY"), "line 4", "nearest is 'ANGRY'");
    assertRefused(FILE.replace("[\"boss\"]", "[\"bos\"]"), "line 7", "nearest is 'boss'");
    assertRefused(
        FILE.replace("\"children\": [\"boss\"]", "\"childs\": []"),
        "line 7",
        "nearest is 'children'");
  }

  @Test
  void repeatsRangesAndCyclesAreNamed() {
    assertRefused("{`a`: {},\n`a`: {}}", "line 2", "'a' is repeated");
    assertRefused(
        "{`a`: {`components`: {`Body`: {`pos`: {`x`: 1}, `pos.x`: 2}}}}",
        "'pos.x' of Body is repeated");
    assertRefused("{`a`: {`components`: {`Idle`: {}, `Chasing`: {}}}}", "both Idle and Chasing");
    assertRefused(
        "{`a`: {`extends`: `b`}, `b`: {`children`: [`c`]}, `c`: {`extends`: `a`}}",
        "a -> b -> c -> a");
    for (String number : List.of("2147483648", "1.5", "1e999999999", "1e-999999999", "NaN")) {
      assertRefused(FILE.replace("10", number), "line 1", number, "out of range for Health.points");
    }
    assertRefused(FILE.replace("2.5", "1e39"), "out of range for Chasing.speed");
    assertRefused(FILE.replace("2.5", "`fast`"), "Chasing.speed must be a number");
  }

  @Test
  void whatAFileCannotMakeIsRefusedWhenItLoads() {
    assertRefused("{`a`: {`components`: {`Bag`: {}}}}", "Bag is stored by reference");
    assertRefused("{`a`: {`components`: {`Target`: {`entity`: 3}}}}", "Target.entity is an Entity");
    assertRefused(
        "{`a`: {`components`: {`Percent`: {`value`: 101}}}}",
        "constructor of Percent",
        "above 100");
    assertRefused("", "empty");
    assertRefused("[]", "must be an object");
    assertRefused("{} {}", "More follows");
  }

  @Test
  void limitsAreStatedWhenPassed() {
    assertRefused("[".repeat(100_000), "limit of 800");
    assertRefused(FILE.replace("Ahoj", "x".repeat(1_000_001)), "limit of 1000000 characters");
    assertRefused(" ".repeat(17 << 20), "limit of 16 MiB");
    assertRefused(chain(40, "`children`: [`p%1$d`, `p%1$d`]"), "limit of 1000000");
    assertRefused(chain(5_000, "`extends`: `p%d`"), "limit of 200");
  }

  private static String chain(int length, String link) {
    return IntStream.range(0, length)
        .mapToObj(i -> "`p" + i + "`: {" + String.format(Locale.ROOT, link, i + 1) + "},")
        .collect(Collectors.joining("", "{", "`p" + length + "`: {}}"));
  }
}
