package dev.colonnade.samples.modding;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;

final class ModdingTest {
  static List<Dungeon> layouts() {
    return List.of(ChunkedDungeon.create(), AggregatedDungeon.create());
  }

  @OnBothLayouts
  void modAndGameRunTogetherAndTheConsoleSeesBoth(Dungeon dungeon) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    ModdingMain.play(dungeon, new PrintStream(printed, true, UTF_8));

    assertThat(printed.toString(UTF_8).lines().toList())
        .containsAtLeast(
            "Components: Disabled(), Health(int points), Mana(float value, float regain),"
                + " Name(String text), Poisoned()",
            "Turn 1: health 9, mana 2.5",
            "Turn 2: health 8, mana 5.0",
            "  Health[points=99]",
            "  Mana[value=5.0, regain=2.5]")
        .inOrder();
  }

  @OnBothLayouts
  void onlyWhatHasHealthGetsMana(Dungeon dungeon) {
    Entity hero = dungeon.spawn(new Dungeon.Health(1));
    dungeon.spawn(new Dungeon.Name("Door"));
    new ManaMod(dungeon).turn();

    assertThat(dungeon.select().with(dungeon.component("Mana"))).containsExactly(hero);
  }

  @OnBothLayouts
  void mistakesInAScriptAreRefusedAndChangeNothing(Dungeon dungeon) {
    Entity hero = dungeon.spawn(new Dungeon.Health(10));
    Console console = new Console(dungeon);

    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> console.read(hero, "Helth", "points")))
        .hasMessageThat()
        .contains("Health");
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> console.read(hero, "Health", "pints")))
        .hasMessageThat()
        .contains("points");
    assertThrows(
        IllegalArgumentException.class, () -> console.write(hero, "Health", "points", 1.5));
    assertThat(console.read(hero, "Health", "points")).isEqualTo(10);
  }
}
