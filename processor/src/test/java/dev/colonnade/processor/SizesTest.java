package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Large programs compile and run, and HotSpot can compile and inline what is generated. */
final class SizesTest {
  /** HotSpot only interprets a method of this many bytes. */
  private static final int HUGE_METHOD = 8000;

  /** HotSpot inlines a method of up to this many bytes even where it is seldom called. */
  private static final int INLINED_METHOD = 35;

  @TempDir Path classes;

  @Test
  void componentOfTwoHundredFields() throws Exception {
    new Program()
        .file(
            "game.Wide",
            "@Component record Wide("
                + repeat(200, i -> "@FormerName({\"g" + i + "\", \"h" + i + "\"}) int f" + i, ", ")
                + ") {}")
        .file(
            "game.Motion",
            "class Motion { @ForEach static void bump(MutableWide wide) {"
                + " wide.addF199(wide.get().f100()); } }")
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Motion.class) void update(); }")
        .file(
            "game.Main",
            Layouts.main(
                "Entity e = game.spawn(new Wide("
                    + repeat(200, String::valueOf, ", ")
                    + ")); game.update(); return game.get(e, Wide.class).f199();"))
        .compileTo(classes);
    Layouts.assertBothGive("299", "game.Main", classes);
    assertThat(methodsOfAtLeast(HUGE_METHOD, "")).isEmpty();
  }

  @Test
  void componentsAtTheLimitOfEachKindOfField() throws Exception {
    new Program()
        .file("game.Ids", "record Ids(" + repeat(128, i -> "Entity f" + i, ", ") + ") {}")
        .file("game.Both", "record Both(Ids a, Ids b) {}")
        .file("game.Links", "@Component record Links(Both both) {}")
        .file("game.Line", "record Line(" + repeat(193, i -> "int f" + i, ", ") + ") {}")
        .file("game.Grid", "@Component record Grid(Line a, Line b) {}")
        .file("game.Box", "record Box(long n) {}")
        .file(
            "game.Boxes", "@Component record Boxes(" + repeat(177, i -> "Box f" + i, ", ") + ") {}")
        .compileTo(classes);
    assertThat(methodsOfAtLeast(HUGE_METHOD, "")).isEmpty();
  }

  @Test
  void threeHundredSystemsInOneClass() throws Exception {
    new Program()
        .file("game.Count", "@Component record Count(int n) {}")
        .file(
            "game.Motion",
            "class Motion { "
                + repeat(
                    300,
                    i ->
                        "@ForEach static void s"
                            + i
                            + (i % 100 == 99
                                ? "(MutableCount c) { c.addN(1); }"
                                : "(CountView c) {}"),
                    "\n")
                + " }")
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Motion.class) void update(); }")
        .file(
            "game.Main",
            Layouts.main(
                "Entity e = game.spawn(new Count(0)); game.update(); return"
                    + " game.systems().names().size() + \" \" + game.get(e, Count.class);"))
        .compileTo(classes);
    Layouts.assertBothGive("300 Count[n=3]", "game.Main", classes);
    assertThat(methodsOfAtLeast(HUGE_METHOD, "")).isEmpty();
  }

  @Test
  void fifteenHundredComponentsInOneWorld() throws Exception {
    new Program()
        .file(
            "game.Tags",
            "class Tags { "
                + repeat(1500, i -> "@Component static class T" + i + " {}", "\n")
                + " }")
        .file("game.Game", "@Ecs interface Game extends World {}")
        .file(
            "game.Main",
            Layouts.main(
                "return game.has(game.spawn(new Tags.T999()), Tags.T999.class) + \" \" +"
                    + " game.components().size();"))
        .compileTo(classes);
    Layouts.assertBothGive("true 1501", "game.Main", classes);
    assertThat(methodsOfAtLeast(HUGE_METHOD, "")).isEmpty();
  }

  @Test
  void accessorsOfACursorAreSmallEnoughToInlineAnywhere() throws Exception {
    new Program()
        .file(
            "game.Body", "@Component record Body(double x, byte b, Entity target, String name) {}")
        .compileTo(classes);
    assertThat(methodsOfAtLeast(INLINED_METHOD + 1, "Body_Cursor"))
        .containsExactly("Body_Cursor.set");
  }

  /** The methods of at least a size, in the classes whose names end in a suffix. */
  private List<String> methodsOfAtLeast(int bytes, String suffix) throws IOException {
    List<String> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(path -> path.toString().endsWith(suffix + ".class")).toList()) {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_DEBUG);
        for (MethodNode method : type.methods) {
          CodeSizeEvaluator size = new CodeSizeEvaluator(null);
          method.accept(size);
          if (size.getMaxSize() >= bytes) {
            found.add(type.name.replaceFirst(".*[/$]", "") + "." + method.name);
          }
        }
      }
    }
    return found;
  }

  private static String repeat(int count, IntFunction<String> item, String separator) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(separator));
  }
}
