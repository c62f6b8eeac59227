package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The place of indexes and the hierarchy in the conflict rule and in the diagrams. */
final class IndexPlanTest {
  private static final String TYPES =
      """
      class Types {
        @Component @Spatial(cell = 1, fields = {"x", "y"}) record Spot(int x, int y, @Link Entity owner) {}
        @Component record Guard(int rank) {}
      }
      """;

  // No entity passes both filters, which would let two loops overlap.
  private static final String WRITER =
      "@ForEach @Without(Types.Guard.class) static void %s(MutableSpot spot) {}";
  private static final String ASKER =
      "@ForEach @With(Types.Guard.class) static void %s(@With(Types.Guard.class) %s<Types.Spot> found) {}";

  private static Map<String, String> generated;

  @BeforeAll
  static void compile() throws IOException {
    Program program = new Program().option("-proc:only").file("game.Types", TYPES);
    for (String kind : List.of("Index", "Links", "Nearby")) {
      addWorld(
          program,
          "By" + kind,
          WRITER.formatted("before"),
          ASKER.formatted("first", kind),
          ASKER.formatted("second", kind),
          WRITER.formatted("after"));
    }
    addWorld(
        program,
        "Free",
        WRITER.formatted("write"),
        "@ForEach static void promote(MutableGuard guard, Hierarchy tree) {}",
        "@ForEach static void climb(@FromParent Entity parent, Hierarchy tree) {}",
        "@Once static void ask(@Variant(\"home\") @With(Types.Guard.class) Index<Types.Spot> homes) {}");
    generated = program.generatedText();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Index", "Links", "Nearby"})
  void askersOverlapEachOtherButNoWriterWhateverTheFilters(String kind) {
    assertThat(waitsOf("By" + kind))
        .containsExactly(List.of(), List.of(0), List.of(0), List.of(1, 2))
        .inOrder();
  }

  @Test
  void hierarchyFiltersAndOtherVariantsMakeNobodyWait() {
    assertThat(waitsOf("Free")).containsExactly(List.of(), List.of(), List.of(), List.of());
  }

  @Test
  void diagramsNameTheIndexAndWhatItWaitsFor() {
    String mermaid = generated.get("game/ByNearby.mmd");
    String graphviz = generated.get("game/ByLinks.dot");

    assertThat(mermaid).contains("first</b><br/>reads Spot<br/>asks Nearby#60;Spot#62;");
    assertThat(mermaid).contains("s0_0 -->|\"Spot\"| s0_1");
    assertThat(graphviz).contains("first</b><br/>reads Spot<br/>asks Links&#60;Spot&#62;");
    assertThat(graphviz).contains("s0_1 -> s0_3 [label=< Spot >]");
    assertThat(generated.get("game/Free.mmd")).contains("asks Index#60;Spot#35;home#62;");
  }

  private static void addWorld(Program program, String name, String... systems) {
    program
        .file(
            "game." + name + "Rules",
            "class " + name + "Rules {" + String.join("\n", systems) + "}")
        .file(
            "game." + name,
            "@Ecs interface %1$s extends World { @Schedule(%1$sRules.class) void update(); }"
                .formatted(name));
  }

  private static List<List<Integer>> waitsOf(String world) {
    return PlanTest.waitsIn(generated.get("game/" + world + "_World.java"));
  }
}
