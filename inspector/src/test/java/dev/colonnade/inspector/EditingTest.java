package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.inspector.Session.id;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.Entity;
import dev.colonnade.Recording;
import dev.colonnade.inspector.Town.Bag;
import dev.colonnade.inspector.Town.Counters;
import dev.colonnade.inspector.Town.Diary;
import dev.colonnade.inspector.Town.Follows;
import dev.colonnade.inspector.Town.Health;
import dev.colonnade.inspector.Town.Item;
import dev.colonnade.inspector.Town.Mood;
import dev.colonnade.inspector.Town.Name;
import dev.colonnade.inspector.Town.Position;
import dev.colonnade.inspector.Town.Purse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class EditingTest extends SessionTest {
  @Test
  void longKeepsAllItsDigits() {
    Entity rich = town.spawn(new Purse(0, (byte) 1));

    session.post(
        "replace",
        "id",
        rich,
        "component",
        "Purse",
        "path",
        "coins",
        "value",
        " 9007199254740993 ");

    assertThat(town.get(rich, Purse.class)).isEqualTo(new Purse(9007199254740993L, (byte) 1));
    assertThat(session.get("entity", "id", rich).at("/components/0/fields/0/text").textValue())
        .isEqualTo("9007199254740993");
  }

  @Test
  void valueThatDoesNotFitChangesNothing() {
    Entity dead = town.spawn();
    town.despawn(dead);
    Entity one =
        town.spawn(
            new Purse(0, (byte) 1),
            new Health(5),
            new Position(0, 0),
            new Follows(Entity.NONE),
            Mood.CALM,
            new Diary());
    long checksum = town.checksum();

    assertThat(refusal(one, "Purse", "keys", "128")).contains("-128 to 127");
    assertThat(refusal(one, "Health", "points", "1.5")).contains("whole number");
    assertThat(refusal(one, "Health", "points", "")).contains("must be a number");
    assertThat(refusal(one, "Health", "points", "1001")).contains("Nobody has more");
    assertThat(refusal(one, "Position", "x", "1e60")).contains("out of range");
    assertThat(refusal(one, "Follows", "leader", id(dead))).contains("not alive");
    assertThat(refusal(one, "Mood", "", "CALMER")).contains("'CALM'");
    assertThat(refusal(one, "Diary", "", "null")).contains("cannot be null");
    assertThat(refusal(one, "Name", "text", "x")).contains("has no Name");
    assertThat(town.checksum()).isEqualTo(checksum);
  }

  @Test
  void editReachesChangeFiltersAndIndexes() {
    Entity leader = town.spawn();
    Entity one = town.spawn(new Health(5), new Follows(Entity.NONE));
    assertThat(town.links(Follows.class).to(leader).size()).isEqualTo(0);
    town.update(1);

    session.post("replace", "id", one, "component", "Health", "path", "points", "value", 6);
    session.post("replace", "id", one, "component", "Follows", "path", "leader", "value", leader);
    town.update(1);

    assertThat(town.resource(Counters.class).changes).isEqualTo(2);
    assertThat(town.links(Follows.class).to(leader).size()).isEqualTo(1);
  }

  @Test
  void nestedDataIsEditedEvenInUnmodifiableContainers() {
    Entity smith = town.spawn();
    Entity one =
        town.spawn(
            new Bag(
                List.of(new Item("axe", 7, Entity.NONE), new Item("cup", 1, Entity.NONE)),
                Map.of("ore", 2)));

    session.post(
        "replace",
        "id",
        one,
        "component",
        "Bag",
        "path",
        "items",
        "path",
        0,
        "path",
        "name",
        "value",
        " <b>\"é\" ");
    session.post("delete", "id", one, "component", "Bag", "path", "items", "label", 1);
    session.post(
        "insert",
        "id",
        one,
        "component",
        "Bag",
        "path",
        "items",
        "value",
        "{\"name\": \"saw\", \"maker\": \"@" + id(smith) + "\"}");
    session.post(
        "insert", "id", one, "component", "Bag", "path", "counts", "key", "gem", "value", 1);
    session.post(
        "replace", "id", one, "component", "Bag", "path", "counts", "path", "ore", "value", 3);

    assertThat(town.get(one, Bag.class))
        .isEqualTo(
            new Bag(
                List.of(new Item(" <b>\"é\" ", 7, Entity.NONE), new Item("saw", 0, smith)),
                Map.of("ore", 3, "gem", 1)));
  }

  @Test
  void objectOfAPlainClassKeepsItsIdentity() {
    Diary diary = new Diary();
    Entity one = town.spawn(diary);

    session.post(
        "replace", "id", one, "component", "Diary", "path", "", "path", "pages", "value", 9);
    session.post(
        "insert", "id", one, "component", "Diary", "path", "", "path", "lines", "value", "rain");

    assertThat(town.get(one, Diary.class)).isSameInstanceAs(diary);
    assertThat(diary.pages).isEqualTo(9);
    assertThat(diary.lines).containsExactly("rain");
  }

  @Test
  void everyComponentCanBeAddedFromItsTemplateAndRemoved() {
    town.variant(Health.class, "max");
    town.define("Mana").floatField("amount").build();
    Entity one = town.spawn();

    for (JsonNode kind : session.get("components")) {
      String name = kind.get("name").asText();
      session.post("add", "id", one, "component", name, "value", kind.get("template").asText());
      assertThat(town.has(one, town.component(name))).isTrue();
    }
    session.post("remove", "id", one, "component", "Health#max");

    assertThat(town.has(one, town.component("Health#max"))).isFalse();
    assertThat(town.get(one, Bag.class)).isEqualTo(new Bag(List.of(), Map.of()));
    assertThat(session.call("POST", "add", "id", one, "component", "Bag").error())
        .contains("already");
  }

  @Test
  void entityIsCopiedAndDespawned() {
    Entity one = town.spawn(new Name("Ada"));

    String copy = session.post("copy", "id", one).get("id").asText();
    session.post("despawn", "id", one);

    assertThat(town.select(Name.class).stream().map(Session::id).toList()).containsExactly(copy);
    assertThat(session.call("GET", "entity", "id", one).error()).contains("not alive");
  }

  @Test
  void editThatWouldSpoilARecordingIsRefused() {
    Entity one = town.spawn(new Health(5));
    Recording recording = Recording.start(town);

    assertThat(refusal(one, "Health", "points", "6")).contains("being recorded");
    recording.stop();
  }

  private String refusal(Entity entity, String component, String field, String value) {
    Session.Reply reply =
        session.call(
            "POST", "replace", "id", entity, "component", component, "path", field, "value", value);
    assertThat(reply.status()).isEqualTo(400);
    return reply.error();
  }
}
