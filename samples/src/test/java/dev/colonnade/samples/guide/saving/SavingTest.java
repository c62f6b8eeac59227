package dev.colonnade.samples.guide.saving;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Snapshot;
import dev.colonnade.Unsaved;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.OnAdd;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.SplittableRandom;

final class SavingTest {
  @Component
  record Unit() {}

  @Component
  record HealthBar() {}

  static final class Bars {
    // @start region=unsaved
    @OnAdd(Unit.class)
    static void addBar(Entity unit, Commands commands) {
      Entity bar = commands.spawn(new HealthBar(), new Unsaved());
      commands.setParent(bar, unit);
    }
    // @end
  }

  @Ecs(hooks = Bars.class)
  interface Game extends World {}

  static List<WorldBuilder<Game>> layouts() {
    return List.of(ChunkedGame.builder(), AggregatedGame.builder());
  }

  @OnBothLayouts
  void diceRollTheSameAfterARestore(WorldBuilder<Game> builder) {
    // @start region=codec
    builder.resource(new Dice(42)).codec(Dice.class, Dice.CODEC);
    try (Game game = builder.build()) {
      Snapshot before = game.snapshot();
      long roll = game.resource(Dice.class).nextLong();

      game.restore(before);
      assertThat(game.resource(Dice.class).nextLong()).isEqualTo(roll);
    }
    // @end
  }

  @OnBothLayouts
  void diceGoOnFromWhereTheyWereSaved(WorldBuilder<Game> builder) {
    SplittableRandom reference = new SplittableRandom(42);
    try (Game game = builder.resource(new Dice(42)).codec(Dice.class, Dice.CODEC).build()) {
      for (int i = 0; i < 3; i++) {
        assertThat(game.resource(Dice.class).nextLong()).isEqualTo(reference.nextLong());
        saveAndLoad(game);
      }
    }
  }

  @OnBothLayouts
  void unitKeepsOneBar(WorldBuilder<Game> builder) {
    try (Game game = builder.build()) {
      Entity unit = game.spawn(new Unit());
      saveAndLoad(game);

      assertThat(game.children(unit)).hasSize(1);
    }
  }

  private static void saveAndLoad(Game game) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    game.save(out);
    game.load(new ByteArrayInputStream(out.toByteArray()));
  }
}
