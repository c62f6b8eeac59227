package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The processor describes whatever a field can reach, so no type there may make it warn or fail.
 * Each test also says which fields the description leaves unsaveable.
 */
final class AwkwardDataTest {
  private static final String MAIN =
      """
      import java.util.*;
      public final class Main {
        @Ecs interface Game extends World {}
        %s
        public static java.lang.Object play(boolean chunked) {
          var builder = chunked ? ChunkedGame.builder() : AggregatedGame.builder();
          try (Game game = builder.build()) {
            game.clear();
            %s
          }
          try {
            builder.requireSaveable().build().close();
            return "";
          } catch (IllegalStateException refusal) {
            return java.lang.String.join(" ", refusal.getMessage().lines()
                .filter(line -> line.startsWith("  "))
                .map(line -> line.strip().split(" ")[0].replaceFirst("^(\\\\w+\\\\.\\\\w+).*", "$1"))
                .distinct().sorted().toList());
          }
        }
      }
      """;

  @TempDir Path classes;
  @TempDir Path library;

  private final Program program = new Program();

  @Test
  void wildcardsRawTypesAndGenericArrays() throws Exception {
    assertUnsaveable(
        "Open.any Open.bounded Open.keys Open.lower Open.raw Open.rawBox Open.rawCell",
        """
        record Box<T>(T value, T[] more, List<? extends T> rest) {}
        record Ranked<T extends Comparable<T> & java.io.Serializable>(T value) {}
        record Words(String... all) {}
        static class Cell<T extends Number> { T value; T[][] grid; }
        static class Tally<X> extends Cell<Integer> { X label; }
        @Component record Closed(
            List<? extends Integer> upper, List<String>[] lists, Box<? extends String> box,
            Box<int[]> ints, Ranked<String> ranked, List<Words> words, Tally<String> tally,
            Box<Box<Box<String>>> boxes) {}
        @SuppressWarnings("rawtypes")
        @Component record Open(
            List<?> any, List<? super Integer> lower, Map raw, Box rawBox, Cell rawCell,
            Ranked<?> bounded, EnumMap<?, String> keys) {}
        """);
  }

  @Test
  void privateTypesAndMembers() throws Exception {
    assertUnsaveable(
        "Holder.field Holder.inner Holder.list Holder.made Holder.shape",
        """
        private record Secret(int n) {}
        private enum Hue { RED }
        static class HasSecret { Secret secret; }
        static class HasSecrets { List<Hue> hues; }
        static class Unmakeable { int n; private Unmakeable() {} }
        static class Outer<T> { final class Inner<U> implements Shape { int n; } }
        sealed interface Shape {}
        private record Blob(int n) implements Shape {}
        record Path(List<Integer> points) implements Shape {}
        @Component record Holder(
            HasSecret field, HasSecrets list, Unmakeable made, Outer<String>.Inner<String> inner,
            Shape shape) {}
        """,
        """
        var two = game.spawnMany(2, new Holder(null, null, null, null, new Path(new ArrayList<>())));
        if (game.get(two.get(0), Holder.class).shape() == game.get(two.get(1), Holder.class).shape()) {
          return "A private member hid the others.";
        }
        """);
  }

  @Test
  void typesFromALibrary() throws Exception {
    new Program()
        .file("lib.Base", "class Base { public int level; }")
        .file("lib.Open", "public class Open extends Base { public float x; }")
        .file("lib.Guarded", "public class Guarded { protected int x; }")
        .file("lib.Hidden", "public class Hidden { public int x; private int y; }")
        .file("lib.Leaky", "public class Leaky { public Base base; }")
        .file("lib.Pair", "public record Pair<A, B>(A first, B second) {}")
        .file("lib.Kept", "public sealed interface Kept {} record Own(int n) implements Kept {}")
        .file(
            "lib.Bean",
            """
            public class Bean {
              private boolean isOn;
              public boolean isOn() { return isOn; }
              public Bean setOn(boolean on) { isOn = on; return this; }
              public void setOn(String text) {}
            }
            """)
        .withoutProcessor()
        .compileTo(classes);
    program.against(classes);
    assertUnsaveable(
        "Holder.guarded Holder.hidden Holder.kept Holder.leaky Holder.mine",
        """
        static class Mine extends lib.Guarded {}
        @Component record Holder(
            lib.Open open, lib.Guarded guarded, lib.Hidden hidden, lib.Leaky leaky, Mine mine,
            lib.Pair<String, lib.Bean> pair, lib.Kept kept) {}
        """);
  }

  @Test
  void libraryWhoseOwnDependencyIsMissing() throws Exception {
    new Program()
        .file("lib.Gone", "public class Gone { public int x; }")
        .file("lib.Heir", "public class Heir extends Gone { public int y; }")
        .file("lib.User", "public class User { public Gone gone; }")
        .file("lib.Both", "public class Both { public Heir heir; public User user; }")
        .withoutProcessor()
        .compileTo(library);
    Files.delete(library.resolve("lib/Gone.class"));
    program.against(library).file("game.Holder", "@Component record Holder(lib.Both both) {}");

    String text = program.generatedText().get("game/Holder_Component.java");

    assertThat(text).contains("opaque(Heir.class");
    assertThat(text).contains("opaque(User.class");
  }

  @Test
  void deprecatedAndAuxiliaryTypes() throws Exception {
    program.file(
        "game.Old",
        """
        public class Old {
          @Deprecated(forRemoval = true) public int x;
          private int y;
          public Aside aside;
          @Deprecated public Old() {}
          @Deprecated int getY() { return y; }
          @Deprecated(forRemoval = true) void setY(int y) { this.y = y; }
          @Deprecated enum Era { PAST }
          @Deprecated Era era;
        }
        class Aside { int n; Side side; }
        enum Side { LEFT }
        """);
    assertUnsaveable(
        "", "@Component record Holder(Old old) {} @Resource static class Kept { Old old; }");
  }

  @Test
  void membersThatThrowCheckedExceptions() throws Exception {
    assertUnsaveable(
        "Holder.generic Holder.getter Holder.made Holder.setter",
        """
        static class Getter { private int n; int getN() throws Exception { return n; } void setN(int n) {} }
        static class Setter { private int n; int getN() { return n; } void setN(int n) throws Exception {} }
        static class Made { int n; Made() throws Exception {} }
        static class Risky<E extends Exception> { private int n; int getN() throws E { return n; } void setN(int n) {} }
        static class Generic extends Risky<java.io.IOException> {}
        static class Unchecked { private int n; int getN() throws Error { return n; } void setN(int n) {} }
        @Component record Holder(Getter getter, Setter setter, Made made, Generic generic, Unchecked unchecked) {}
        """);
  }

  @Test
  void fieldsThatHideInheritedOnes() throws Exception {
    assertUnsaveable(
        "Holder.ambiguous Holder.byStatic Holder.byTransient Holder.twice",
        """
        static class Base { int n; }
        interface Constants { String n = ""; }
        static class Twice extends Base { int n; }
        static class ByTransient extends Base { transient int n; }
        static class ByStatic extends Base { private static String n; }
        static class Ambiguous extends Base implements Constants {}
        static class Own implements Constants { int n; }
        @Component record Holder(
            Twice twice, ByTransient byTransient, ByStatic byStatic, Ambiguous ambiguous, Own own) {}
        """);
  }

  @Test
  void namesThatGeneratedCodeUsesToo() throws Exception {
    program
        .file("game.Object", "record Object(int n) {}")
        .file("info.day.Mood", "public enum Mood { GLAD }")
        .file("info.night.Mood", "public enum Mood { GRIM }")
        .file("game.Schema", "record Schema(int n) {}")
        .file("game.Schemas", "class Schemas { int owner; int value; int values; int $a$L; }")
        .file(
            "values.Item",
            "public record Item(int n) { @Default public static final Item ONE = new Item(1); }")
        .file(
            "owner.Item",
            "public record Item(int n) { @Default public static final Item ONE = new Item(1); }")
        .file(
            "schemas.Item",
            "public record Item(int n) { @Default public static final Item ONE = new Item(1); }");
    assertUnsaveable(
        "",
        """
        record A$B(int described) {}
        @Component record Holder(
            List<Object> objects, List<Schema> schema, Schemas schemas, List<A$B> odd,
            Map<info.day.Mood, info.night.Mood> moods,
            List<values.Item> first, List<owner.Item> second, List<schemas.Item> third) {}
        """);
  }

  @Test
  void genericTypeThatExpandsWithoutEnd() throws Exception {
    assertUnsaveable(
        "Chain.nest",
        """
        record Nest<T>(T value, Nest<List<T>> deeper) {}
        @Component record Chain(Nest<String> nest) {}
        """);
  }

  @Test
  void genericTypeThatIsMerelyUsedAtEveryLevelIsData() throws Exception {
    assertUnsaveable(
        "",
        numbered(8, "static class L%1$d { Box<L%2$d> next; }")
            + "record L8(int n) {} record Box<T>(T value) {} @Component record Holder(L0 top) {}");
  }

  @Test
  void descriptionStopsBeforeItOutgrowsAClassFile() throws Exception {
    program
        .option("-proc:only")
        .option("-Xlint:-auxiliaryclass")
        .file(
            "game.Ring",
            "import java.util.*; @Component record Ring(R0<String> ring) {} record R12<T>(R0<T> back) {}"
                + numbered(
                    12,
                    "record R%1$d<T>(R%2$d<List<T>> a, R%2$d<Set<T>> b, R%2$d<Map<T, T>> c) {}"))
        .file(
            "game.Deep",
            "@Component record Deep(D0 first) {} class D200 {}"
                + numbered(200, "class D%1$d { D%2$d next; }"))
        .file("game.Wide", "@Component class Wide {" + numbered(1001, "int f%1$d;") + "}");

    Map<String, String> texts = program.generatedText();

    assertThat(texts.get("game/Ring_Component.java")).contains("is past the 2500 fields");
    assertThat(texts.get("game/Deep_Component.java")).contains("lies inside 128 other types");
    assertThat(texts.get("game/Wide_Component.java")).contains("has more than 1000 fields");
  }

  @Test
  void defaultThatIsHiddenInAnotherPackageIsNamedOnce() {
    program
        .file(
            "lib.Size",
            "public record Size(int n) { @Default static final Size ONE = new Size(1); }")
        .file(
            "game.Crate",
            "\n@Component record Crate(lib.Size outer, java.util.List<lib.Size> inner) {}");
    assertThat(Errors.only(program.compile(), "Crate.java", 2))
        .isEqualTo(
            """
            [HiddenDefault] Crate needs the @Default Size.ONE, which is hidden in another package.
            Make that field public.\
            """);
  }

  /** Repeats a pattern that takes a number and the one after it. */
  private static String numbered(int count, String pattern) {
    return IntStream.range(0, count)
        .mapToObj(i -> pattern.formatted(i, i + 1))
        .collect(joining("\n"));
  }

  private void assertUnsaveable(String fields, String declarations) throws Exception {
    assertUnsaveable(fields, declarations, "");
  }

  private void assertUnsaveable(String fields, String declarations, String statements)
      throws Exception {
    program.file("game.Main", MAIN.formatted(declarations, statements)).compileTo(classes);
    Layouts.assertBothGive(fields, "game.Main", classes);
  }
}
