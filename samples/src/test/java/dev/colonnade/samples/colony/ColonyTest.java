package dev.colonnade.samples.colony;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.LoadException;
import dev.colonnade.Prefabs;
import dev.colonnade.SyncCheck;
import dev.colonnade.WorldBuilder;
import dev.colonnade.samples.colony.Colony.Beast;
import dev.colonnade.samples.colony.Colony.Equipment;
import dev.colonnade.samples.colony.Colony.Inventory;
import dev.colonnade.samples.colony.Colony.Item;
import dev.colonnade.samples.colony.Colony.Member;
import dev.colonnade.samples.colony.Colony.Position;
import dev.colonnade.samples.colony.Colony.Stockpile;
import dev.colonnade.samples.colony.Colony.Target;
import dev.colonnade.samples.colony.Colony.Treaty;
import dev.colonnade.samples.colony.Loot.Drop;
import dev.colonnade.samples.guide.OnBothLayouts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ColonyTest {
  static final Path PREFABS = Path.of("src/main/prefabs/colony");

  @TempDir Path directory;

  /** Each layout, on one thread and on two. */
  static List<WorldBuilder<Colony>> layouts() {
    return List.of(
        ChunkedColony.builder(),
        ChunkedColony.builder().threads(2),
        AggregatedColony.builder(),
        AggregatedColony.builder().threads(2));
  }

  @OnBothLayouts
  void storyIsTheSameEverywhere(WorldBuilder<Colony> builder) {
    assertThat(story(builder)).isEqualTo(story(ChunkedColony.builder()));
  }

  @OnBothLayouts
  void rewindingRepeatsTheDayAndLoadingReturnsToTheFirst(WorldBuilder<Colony> builder) {
    // Without its first sentence, a scene is a checksum, the settlers and the stockpile.
    List<String> scenes =
        Stream.of(story(builder).split("\\R\\R"))
            .map(scene -> scene.substring(scene.indexOf("Checksum")))
            .toList();

    assertThat(scenes.get(1)).isNotEqualTo(scenes.get(0));
    assertThat(scenes.get(2)).isEqualTo(scenes.get(1));
    assertThat(scenes.get(6)).isEqualTo(scenes.get(0));
  }

  @Test
  void manualShowsHowTheStoryBegins() throws IOException {
    String firstScene = story(ChunkedColony.builder()).split("\\R\\R", 2)[0];

    assertThat(Files.readAllLines(Path.of("../docs/samples.md")))
        .containsAtLeastElementsIn(firstScene.lines().toList())
        .inOrder();
  }

  @OnBothLayouts
  void equipmentAddsToSpeedAndSkillAndGoodsComeHome(WorldBuilder<Colony> builder) {
    try (Colony colony = Colonies.found(builder)) {
      Entity cleo = Colonies.settle(Prefabs.load(colony, PREFABS), "prospector", "Cleo");

      Colonies.run(colony, 3);
      assertThat(colony.get(cleo, Position.class)).isEqualTo(new Position(6, 2));
      assertThat(count(colony.get(cleo, Inventory.class).items)).isEqualTo(4);

      Colonies.run(colony, 8);
      assertThat(colony.get(cleo, Inventory.class).items).isEmpty();
      assertThat(count(colony.resource(Stockpile.class).items)).isEqualTo(8);
    }
  }

  @OnBothLayouts
  void settlerWhoMovesGoesOnAsOneWhoStays(WorldBuilder<Colony> builder) {
    try (Colony village = Colonies.found(ChunkedColony.builder());
        Colony outpost = Colonies.found(builder)) {
      Prefabs prefabs = Prefabs.load(village, PREFABS);
      Entity stays = Colonies.settle(prefabs, "prospector", "Cleo");
      Entity leaves = Colonies.settle(prefabs, "prospector", "Cleo");
      Colonies.run(village, 4);

      Entity arrived = Colonies.move(leaves, village, outpost);
      Colonies.run(village, 50);
      Colonies.run(outpost, 50);

      assertThat(village.select(Equipment.class)).containsExactly(stays);
      assertThat(outpost.get(arrived, Equipment.class).pieces().values())
          .containsExactlyElementsIn(outpost.children(arrived));
      assertThat(Colonies.describe(outpost)).isEqualTo(Colonies.describe(village));
    }
  }

  @OnBothLayouts
  void everyStepRepeatsAfterARollback(WorldBuilder<Colony> builder) {
    try (Colony colony = Colonies.found(builder)) {
      Colonies.populate(colony, Prefabs.load(colony, PREFABS));

      SyncCheck.Result result = SyncCheck.run(colony, 15, colony::tick);

      assertWithMessage("%s", result).that(result.matches()).isTrue();
      assertThat(colony.select(Beast.class)).isEmpty();
    }
  }

  @OnBothLayouts
  void richTileIsOpenToItsOwnerAndToTreatyPartners(WorldBuilder<Colony> builder) {
    try (Colony colony = Colonies.found(builder)) {
      Prefabs prefabs = Prefabs.load(colony, PREFABS);
      prefabs.spawn("valley");
      List<Entity> miners =
          Stream.of("hill clan", "river folk", "marsh tribe", "")
              .map(faction -> minerOf(faction, colony, prefabs))
              .toList();

      Colonies.run(colony, 4);

      assertThat(
              miners.stream()
                  .map(miner -> count(colony.get(miner, Inventory.class).items))
                  .toList())
          .containsExactly(4, 4, 0, 0)
          .inOrder();
    }
  }

  @OnBothLayouts
  void factionThatLeavesEndsItsTreatyAndFreesItsLand(WorldBuilder<Colony> builder) {
    try (Colony colony = Colonies.found(builder)) {
      Prefabs prefabs = Prefabs.load(colony, PREFABS);
      prefabs.spawn("valley");
      Entity stranger = minerOf("marsh tribe", colony, prefabs);
      Entity orphan = minerOf("hill clan", colony, prefabs);

      colony.despawn(Colonies.named(colony, "hill clan"));
      Colonies.run(colony, 4);

      assertThat(colony.select(Treaty.class)).isEmpty();
      assertThat(colony.has(orphan, Member.class)).isFalse();
      assertThat(count(colony.get(stranger, Inventory.class).items)).isEqualTo(4);
    }
  }

  @OnBothLayouts
  void huntersWhoArriveShareTheMeatAndAllGoBackToWork(WorldBuilder<Colony> builder) {
    try (Colony colony = Colonies.found(builder)) {
      Prefabs prefabs = Prefabs.load(colony, PREFABS);
      Colonies.populate(colony, prefabs);
      Entity ada = Colonies.named(colony, "Ada");
      Entity late = Colonies.settle(prefabs, "miner", "Dag");
      colony.set(late, new Position(20, 3), colony.get(ada, Target.class));

      Colonies.run(colony, 4);
      assertThat(colony.select(Beast.class)).isEmpty();
      assertThat(colony.get(ada, Inventory.class).items).containsExactly(Item.MEAT, 3);
      assertThat(colony.get(late, Inventory.class).items).isEmpty();

      colony.tick();
      assertThat(colony.get(late, Position.class)).isEqualTo(new Position(15, 2));
    }
  }

  @OnBothLayouts
  void hunterWhoMovesAwayTakesUpItsRoute(WorldBuilder<Colony> builder) {
    try (Colony village = Colonies.found(ChunkedColony.builder());
        Colony outpost = Colonies.found(builder)) {
      Colonies.populate(village, Prefabs.load(village, PREFABS));

      Entity bram = Colonies.move(Colonies.named(village, "Bram"), village, outpost);
      outpost.tick();

      assertThat(outpost.get(bram, Position.class)).isEqualTo(new Position(1, -1));
    }
  }

  @Test
  void dropsComeInProportionToTheirWeights() {
    Drop rare = new Drop(Item.GEMS, 1, 1);
    Loot loot = new Loot(List.of(new Drop(Item.STONE, 1, 6), rare, new Drop(Item.ORE, 1, 3)));
    Dice dice = Dice.seeded(1);

    long found = Stream.generate(() -> loot.roll(dice)).limit(10_000).filter(rare::equals).count();

    assertThat(found).isWithin(100).of(1_000);
  }

  @Test
  void dropWithoutWeightIsRefusedWithItsLine() throws IOException {
    Path file = directory.resolve("spade.json");
    Files.writeString(
        file,
        """
        { "spade": { "components": {
          "Loot": { "drops": [{ "item": "stone", "weight": 0 }] } } } }
        """);

    try (Colony colony = Colonies.found(ChunkedColony.builder())) {
      assertThat(assertThrows(LoadException.class, () -> Prefabs.load(colony, file)))
          .hasMessageThat()
          .containsMatch("line 2.*weight of 1 or more");
    }
  }

  private String story(WorldBuilder<Colony> builder) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (Colony village = Colonies.found(builder);
        Colony outpost = Colonies.found(AggregatedColony.builder())) {
      Path save = directory.resolve("village.json");
      ColonyMain.play(village, outpost, PREFABS, save, new PrintStream(printed, true, UTF_8));
    }
    return printed.toString(UTF_8);
  }

  /** A miner, whose first stop is the hill clan's quarry. An empty name gives it no faction. */
  private static Entity minerOf(String faction, Colony colony, Prefabs prefabs) {
    Entity miner = Colonies.settle(prefabs, "miner", "Bram");
    if (!faction.isEmpty()) {
      colony.set(miner, new Member(Colonies.named(colony, faction)));
    }
    return miner;
  }

  private static int count(Map<Item, Integer> items) {
    return items.values().stream().mapToInt(Integer::intValue).sum();
  }
}
