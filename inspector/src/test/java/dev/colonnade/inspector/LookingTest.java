package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.inspector.Session.id;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.Difference;
import dev.colonnade.Disabled;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.inspector.Town.Bag;
import dev.colonnade.inspector.Town.Diary;
import dev.colonnade.inspector.Town.Follows;
import dev.colonnade.inspector.Town.Health;
import dev.colonnade.inspector.Town.Item;
import dev.colonnade.inspector.Town.Mood;
import dev.colonnade.inspector.Town.Name;
import dev.colonnade.inspector.Town.Position;
import dev.colonnade.inspector.Town.Purse;
import dev.colonnade.inspector.Town.Stunned;
import dev.colonnade.inspector.Town.Wet;
import java.io.ByteArrayOutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class LookingTest extends SessionTest {
  @Test
  void searchCombinesComponentsValuesAndIds() {
    Entity weak =
        town.spawn(new Health(3), new Position(0.1f, 0), new Name("Ada Weak"), Mood.ANGRY);
    Entity stunned = town.spawn(new Health(4), new Stunned(), new Wet());
    Entity strong =
        town.spawn(
            new Health(90),
            new Disabled(),
            new Bag(List.of(new Item("axe", 7, weak)), Map.of("ore", 2)));

    assertThat(found("with", "Health", "without", "Stunned"))
        .containsExactly(id(weak), id(strong))
        .inOrder();
    assertThat(found("with", "Wet")).containsExactly(id(stunned));
    assertThat(found("where", "Health.points < 4.5", "without", "Wet")).containsExactly(id(weak));
    assertThat(found("where", "Position.x=0.1")).containsExactly(id(weak));
    assertThat(found("where", " Name.text ~ ada ")).containsExactly(id(weak));
    assertThat(found("where", "Mood = ANGRY")).containsExactly(id(weak));
    assertThat(found("where", "Bag.counts.ore >= 2")).containsExactly(id(strong));
    assertThat(found("where", "Bag.items = axe")).containsExactly(id(strong));
    assertThat(found("where", "Bag.items.0.weight != 7")).isEmpty();
    assertThat(found("id", stunned.toString())).containsExactly(id(stunned));
    assertThat(found("id", strong.index())).containsExactly(id(strong));
    assertThat(found("id", 999)).isEmpty();
  }

  @Test
  void searchForALongUsesAllItsDigits() {
    town.spawn(new Purse(Long.MAX_VALUE, (byte) 0));
    Entity poorer = town.spawn(new Purse(Long.MAX_VALUE - 1, (byte) 0));

    assertThat(found("where", "Purse.coins = 9223372036854775806")).containsExactly(id(poorer));
  }

  @Test
  void mistypedSearchNamesTheNearest() {
    assertThat(session.call("GET", "entities", "with", "Helth").error()).contains("'Health'");
    assertThat(session.call("GET", "entities", "where", "Health.pints = 1").error())
        .contains("'points'");
    assertThat(session.call("GET", "entities", "where", "Diary.page = 1").error())
        .contains("'pages'");
    assertThat(session.call("GET", "entities", "where", "Health").error())
        .contains("not a condition");
    assertThat(session.call("GET", "entities", "id", "x").error()).contains("not an entity id");
  }

  @Test
  void pagesFollowTheIndexAndEndAtTheLast() {
    List<Entity> all =
        town.spawnEach(120, i -> i % 2 == 0 ? new Object[] {new Stunned()} : new Object[0]);

    assertThat(found("offset", 50))
        .containsExactlyElementsIn(all.subList(50, 100).stream().map(Session::id).toList())
        .inOrder();
    JsonNode beyond = session.get("entities", "offset", 5000);
    assertThat(beyond.get("total").asInt()).isEqualTo(120);
    assertThat(beyond.get("offset").asInt()).isEqualTo(100);
  }

  @Test
  void treeStartsAtTheRoots() {
    Entity child = town.spawn();
    Entity parent = town.spawn();
    town.setParent(child, parent);

    assertThat(found("tree", "on")).containsExactly(id(parent));
    assertThat(session.get("children", "id", parent).findValuesAsText("id"))
        .containsExactly(id(child));
    assertThat(session.get("entity", "id", child).get("parent").asText()).isEqualTo(id(parent));
  }

  @Test
  void referencesAreShownInBothDirections() {
    Entity smith = town.spawn();
    Entity fan = town.spawn(new Follows(smith));
    Entity buyer = town.spawn(new Bag(List.of(new Item("axe", 7, smith)), Map.of()));
    town.spawn(new Follows(fan));

    JsonNode referrers = session.get("entity", "id", smith).get("referrers");
    assertThat(referrers.findValuesAsText("entity")).containsExactly(id(buyer), id(fan));
    assertThat(referrers.findValuesAsText("field")).containsExactly("Bag.items", "Follows.leader");
    JsonNode maker =
        session.get("entity", "id", buyer).at("/components/0/fields/0/parts/0/parts/2");
    assertThat(maker.get("form").asText()).isEqualTo("ENTITY");
    assertThat(maker.get("text").asText()).isEqualTo(id(smith));
  }

  @Test
  void longListIsShownInPart() {
    Diary diary = new Diary();
    diary.lines.addAll(Collections.nCopies(400, "rain"));
    Entity writer = town.spawn(diary);

    String lines = "/components/0/fields/0/parts/1";
    assertThat(session.get("entity", "id", writer).at(lines + "/parts").size()).isEqualTo(50);
    assertThat(session.get("entity", "id", writer).at(lines + "/size").asInt()).isEqualTo(400);
    assertThat(session.get("entity", "id", writer, "items", 500).at(lines + "/parts").size())
        .isEqualTo(400);
  }

  @Test
  void whySaysWhatKeepsASystemAway() {
    JsonNode visits =
        session.get("why", "id", town.spawn(new Position(0, 0), new Health(1), new Stunned()));

    assertThat(visits.findValuesAsText("system"))
        .containsExactly("Sim.walk", "Sim.look", "Sim.notice")
        .inOrder();
    assertThat(visits.at("/0/obstacles/0").asText()).contains("Stunned");
    assertThat(visits.at("/1/obstacles")).isEmpty();
  }

  @Test
  void systemsComeWithTheirWaitsAndCountsAndLeaveStatsAlone() {
    town.spawnMany(7, new Position(0, 0));
    town.update(1);

    JsonNode systems = session.get("systems", "schedule", "update").get("systems");
    assertThat(systems.at("/1/after/0").asInt(-1)).isEqualTo(0);
    assertThat(systems.at("/1/reasons/0").asText()).isEqualTo("Position");
    assertThat(systems.at("/0/series/entities").toString()).contains("7.0");
    assertThat(town.stats().systems()).isEmpty();
  }

  @Test
  void storagePointsOutADenseTagThatSplitsArchetypes() {
    for (Object base : List.of(new Health(1), new Name(""), new Position(0, 0))) {
      town.spawnMany(2, base);
      town.spawn(base, new Stunned());
      town.spawn(base, new Wet());
    }
    town.draw();

    JsonNode survey = session.get("storage");
    assertThat(survey.get("archetypeCount").asInt()).isEqualTo(6);
    assertThat(survey.at("/archetypes/0/entities").asInt()).isEqualTo(3);
    assertThat(survey.at("/archetypes/0/bytes").asLong()).isGreaterThan(0);
    assertThat(survey.get("tags").toString()).isEqualTo("[{\"name\":\"Stunned\",\"splits\":3}]");
    assertThat(survey.at("/resources/0/fields/0/parts/0/text").asText()).isEqualTo("1");
  }

  @Test
  void lookingLeavesNoTraceInTheStateOrARecording() {
    try (Town unseen = newTown()) {
      byte[] expected = record(unseen, () -> {});
      byte[] actual = record(town, this::lookEverywhere);

      assertThat(actual).isEqualTo(expected);
      assertThat(town.checksum()).isEqualTo(unseen.checksum());
      assertThat(Difference.between(town, unseen)).isEmpty();
    }
  }

  private void lookEverywhere() {
    session.post("keep", "schedule", "update", "steps", 5);
    for (String name :
        List.of(
            "status",
            "components",
            "entities",
            "entity",
            "why",
            "systems",
            "storage",
            "history",
            "changes")) {
      session.get(name, "id", 0, "schedule", "update", "where", "Health.points > 0");
    }
  }

  private static byte[] record(Town town, Runnable between) {
    town.spawn(new Position(0, 0), new Health(5), new Diary());
    Recording recording = Recording.start(town);
    town.update(1);
    between.run();
    town.update(1);
    recording.stop();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    recording.save(bytes);
    return bytes.toByteArray();
  }

  private List<String> found(Object... criteria) {
    return session.get("entities", criteria).findValuesAsText("id");
  }
}
