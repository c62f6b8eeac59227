package dev.colonnade.tests.limits;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.tests.support.Refusals.assertBadArgument;
import static dev.colonnade.tests.support.Refusals.assertBadState;

import dev.colonnade.ComponentDefinition;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.internal.util.Limits;
import dev.colonnade.spi.Store;
import dev.colonnade.tests.support.Internals;
import dev.colonnade.tests.support.WorldTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LimitsTest extends WorldTest<LimitsTest.Game> {
  @Component
  record Pebble(int size) {}

  @Ecs
  interface Game extends World {}

  LimitsTest() {
    super(Game.class);
  }

  @Test
  void tooManyEntitiesAreRefusedBeforeAnythingIsAllocated() {
    world.spawn(new Pebble(1));

    assertBadState(
        () -> world.spawnMany(Limits.ENTITIES, new Pebble(2)), "at most 1073741824 entities");
    assertBadState(
        () ->
            world.spawnEach(
                Integer.MAX_VALUE,
                i -> {
                  throw new AssertionError("called");
                }),
        "at most 1073741824 entities");

    assertThat(world.entityCount()).isEqualTo(1);
    assertThat(world.spawn().index()).isEqualTo(1);
  }

  @Test
  void definitionTakesFieldsUpToTheLimit() {
    ComponentDefinition wide = world.define("Wide");
    for (int i = 0; i < Limits.COLUMNS; i++) {
      wide.intField("f" + i);
    }

    assertBadArgument(() -> wide.floatField("extra"), "Wide", "'extra'", "at most 256", "split");

    assertThat(wide.build().fields()).hasSize(Limits.COLUMNS);
  }

  @Test
  void manualStatesTheLimitsThatTheCodeHas() throws IOException {
    String page = Files.readString(Path.of("..", "docs", "limits.md"));

    assertThat(Store.locationOf(Limits.CHUNKS - 1, Internals.MAX_ROWS - 1))
        .isEqualTo(Integer.MAX_VALUE);
    assertStates(page, "| Entities in a world | %,d |", Limits.ENTITIES);
    assertStates(page, "| Columns of one component, once flattened | %,d |", Limits.COLUMNS);
    assertStates(page, "in one field | %,d |", Limits.DATA_DEPTH);
    assertStates(
        page,
        "in one field | %,d, and %,d more for each",
        Limits.REPEATED_VALUES,
        Limits.REPEATS_EACH);
    assertStates(page, "| Rows in a chunk | %,d |", Internals.MAX_ROWS);
    assertStates(page, "| Chunks in a world | %,d;", Limits.CHUNKS);
    assertStates(page, "| Threads | %,d |", Limits.THREADS);
    assertStates(
        page,
        "cascade of hooks | %,d, and %,d more",
        Limits.CASCADE_COMMANDS,
        Limits.CASCADE_COMMANDS_EACH);
    assertStates(
        page,
        "more than %,d hooks deep | %,d, and one more",
        Limits.CASCADE_DEPTH,
        Limits.CASCADE_COMMANDS);
  }

  private static void assertStates(String page, String format, Object... numbers) {
    assertThat(page).contains(String.format(Locale.ROOT, format, numbers));
  }
}
