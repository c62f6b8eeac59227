package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.colonnade.processor.check.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Compiles each example of {@code docs/errors.md} and {@code more-errors.md} inside a program that
 * uses its generated world. It must give one error, with the text shown, on the marked line.
 */
final class DiagnosticsTest {
  private static final Path PAGE = Path.of("../docs/errors.md");
  private static final Path MORE = Path.of("src/test/resources/more-errors.md");
  private static final Pattern HEADING = Pattern.compile("^### (.+)$", Pattern.MULTILINE);
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "^### (.+)\n[^#]*?```java\n([^`]+)```\n\n```text\n([^`]+)\n```", Pattern.MULTILINE);

  /**
   * These take more than one class to show, and {@link AwkwardDataTest}, {@link BuildErrorsTest},
   * {@link KotlinErrorsTest}, {@link NoBaselineTest} and {@link NotesTest} have them.
   */
  private static final List<Message> WITHOUT_EXAMPLE =
      List.of(
          Message.HIDDEN_DEFAULT,
          Message.RUNTIME_MISSING,
          Message.RUNTIME_MISMATCH,
          Message.NOT_PROCESSED,
          Message.LATE_TYPE,
          Message.CANNOT_WRITE,
          Message.BAD_OPTION,
          Message.SAVED_NAME_CLASH,
          Message.NO_BASELINE,
          Message.NO_BASELINE_IN_LIBRARY,
          Message.NOT_A_VALUE,
          Message.TOP_LEVEL_SYSTEM,
          Message.COMPANION_SYSTEM,
          Message.UNCALLABLE_FUNCTION,
          Message.ERASED_BY_KAPT,
          Message.UNRESOLVED_IN_KAPT,
          Message.UNREADABLE_KOTLIN,
          Message.KOTLIN_OPTION_UNSET,
          Message.UNLISTED_SYSTEMS,
          Message.UNLISTED_HOOKS,
          Message.LISTED_SUPERCLASS);

  @Test
  void pageHasAHeadingForEachMessageInOrder() throws IOException {
    assertThat(
            HEADING.matcher(Golden.read(PAGE)).results().map(heading -> heading.group(1)).toList())
        .isEqualTo(Stream.of(Message.values()).map(Message::tag).toList());
  }

  @Test
  void eachMessageHasAnExampleThatShowsIt() throws IOException {
    List<MatchResult> examples = EXAMPLE.matcher(Golden.read(PAGE)).results().toList();
    assertThat(examples.stream().map(example -> example.group(1)).toList())
        .isEqualTo(
            Stream.of(Message.values())
                .filter(message -> !WITHOUT_EXAMPLE.contains(message))
                .map(Message::tag)
                .toList());
    examples.forEach(
        example -> assertThat(example.group(3)).startsWith("[" + example.group(1) + "] "));
  }

  @Test
  void programAroundTheExamplesIsSound() throws IOException {
    assertThat(around("").generatedText()).containsKey("game/ChunkedGame.java");
  }

  @TestFactory
  Stream<DynamicTest> documentedMistakeGivesItsOneError() throws IOException {
    return examplesIn(PAGE);
  }

  @TestFactory
  Stream<DynamicTest> furtherMistakeGivesItsOneError() throws IOException {
    return examplesIn(MORE);
  }

  private static Stream<DynamicTest> examplesIn(Path page) throws IOException {
    return EXAMPLE
        .matcher(Golden.read(page))
        .results()
        .map(example -> DynamicTest.dynamicTest(example.group(1), () -> check(page, example)));
  }

  private static void check(Path page, MatchResult example) throws IOException {
    String code = example.group(2);
    int line = 1 + (int) code.lines().takeWhile(text -> !text.endsWith("// error")).count();
    String actual = Errors.only(around(code).compile(), "Motion.java", line);
    if (Golden.REFRESH) {
      String upToText = example.group().substring(0, example.start(3) - example.start());
      Files.writeString(
          page, Golden.read(page).replace(example.group(), upToText + actual + "\n```"));
    } else {
      assertWithMessage(Golden.HINT).that(actual).isEqualTo(example.group(3));
    }
  }

  private static Program around(String members) {
    return new Program()
        .file("game.Position", "@Component record Position(float x, float y) {}")
        .file("game.Velocity", "@Component record Velocity(float dx, float dy) {}")
        .file("game.Frozen", "@Component record Frozen() {}")
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Motion.class) void update(float delta);"
                + " }")
        .file(
            "game.Motion",
            "final class Motion { "
                + members
                + "@ForEach static void move(MutablePosition p, VelocityView v) { p.addX(v.dx()); }"
                + " }")
        .file(
            "game.Main",
            """
            import static game.ChunkedGame.create;
            final class Main {
              static void play(AggregatedGame other) {
                try (Game game = create()) {
                  game.update(1);
                }
              }
            }
            """);
  }
}
