package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The generated files as text: readable, and the same wherever they are generated. */
final class GeneratedTextTest {
  private static final Path FOLDER = Path.of("src/test/resources/golden");

  @TestFactory
  Stream<DynamicTest> matchesGoldenFile() throws IOException {
    Map<String, String> generated = program().generatedText();
    return Stream.of(
            "MutablePosition.java",
            "Position_Component.java",
            "Motion_Systems.java",
            "Item_Row.java",
            "Carrier_Row.java",
            "ChunkedGame.java",
            "Game_World.java",
            "Game.mmd",
            "Game.dot")
        .map(
            name ->
                DynamicTest.dynamicTest(
                    name,
                    () -> compare(generated.get("game/" + name), FOLDER.resolve(name + ".txt"))));
  }

  @Test
  void sourceOrderDoesNotMatter() throws IOException {
    Map<String, String> expected = program().generatedText();
    for (long seed = 0; seed < 3; seed++) {
      assertThat(program().shuffled(seed).generatedText()).isEqualTo(expected);
    }
  }

  @Test
  void localeDoesNotMatter() throws IOException {
    Map<String, String> expected = program().generatedText();
    Locale before = Locale.getDefault();
    try {
      // One has its own cases for the letter i, and the other its own digits.
      for (String tag : List.of("tr-TR", "ar-EG-u-nu-arab")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(program().generatedText()).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void typeAnnotationsChangeNothing() throws IOException {
    String source =
        """
        import org.jspecify.annotations.Nullable;
        class All {
          static class Outer<T> { class Inner {} }
          @Component record Tag(@Nullable Entity by, java.util.List<@Nullable String> words, int @Nullable [] marks) {}
          @Row record Tagged(@Nullable Entity entity, @Maybe @Nullable TagView tag) {}
          @ForEach static void show(@Maybe @Nullable Tag tag, Query<@Nullable Tagged> all, @Resource Outer<String>.@Nullable Inner inner) {}
        }
        """;
    assertThat(new Program().option("-Xlint:-processing").file("All", source).generatedText())
        .isEqualTo(new Program().file("All", source.replace("@Nullable ", "")).generatedText());
  }

  @Test
  void markupInANameStaysTextInTheDiagrams() throws IOException {
    Map<String, String> generated =
        new Program()
            .file(
                "Log",
                "class Log { @Once static void print(@Resource(\"<b>\\\"&\") StringBuilder out) {}"
                    + " }")
            .file(
                "Game", "@Ecs interface Game extends World { @Schedule(Log.class) void update(); }")
            .generatedText();
    assertThat(generated.get("Game.dot")).contains("StringBuilder&#35;&#60;b&#62;&#34;&#38;");
    assertThat(generated.get("Game.mmd")).contains("StringBuilder#35;#60;b#62;#34;#38;");
  }

  private static void compare(String actual, Path file) throws IOException {
    if (Golden.REFRESH) {
      Files.createDirectories(file.getParent());
      Files.writeString(file, actual);
    }
    assertWithMessage(Golden.HINT).that(actual).isEqualTo(Golden.read(file));
  }

  private static Program program() {
    return new Program()
        .option("-proc:only")
        .file("game.Position", "@Component public record Position(float x, float y) {}")
        .file("game.Velocity", "@Component record Velocity(float dx, float dy) {}")
        .file("game.Inventory", "@Component record Inventory(int items, Entity inHand) {}")
        .file("game.Frozen", "@Component record Frozen() {}")
        .file(
            "game.Item", "@Row @With(Frozen.class) record Item(Entity entity, PositionView at) {}")
        .file(
            "game.Carrier",
            "@Row interface Carrier { Entity entity(); MutablePosition at(); @Maybe Inventory inventory(); }")
        .file(
            "game.Motion",
            """
            final class Motion {
              @ForEach @Without(Frozen.class)
              static void move(MutablePosition p, Velocity v, Time time) {}

              @ForEach
              static void pickUp(MutableInventory inventory, Query<Item> items, LateCommands late) {}

              @ForEach @SortedBy(component = Position.class, field = "y") @MainThread
              static void draw(PositionView p, @Maybe Inventory inventory) {}
            }
            """)
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(value = Motion.class, fixedHz = 60) void"
                + " update(float delta); }");
  }
}
