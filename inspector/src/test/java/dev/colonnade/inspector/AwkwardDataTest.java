package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.inspector.Session.id;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.Entity;
import dev.colonnade.inspector.Workshop.Code;
import dev.colonnade.inspector.Workshop.Floor;
import dev.colonnade.inspector.Workshop.Gauge;
import dev.colonnade.inspector.Workshop.Heat;
import dev.colonnade.inspector.Workshop.Label;
import dev.colonnade.inspector.Workshop.Price;
import dev.colonnade.inspector.Workshop.Printed;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Looking at data that is large, or that fails when it is read. */
final class AwkwardDataTest extends WorkshopTest {
  @Test
  void faultyToStringHidesNothingElse() {
    Printed failing =
        new Printed(
            () -> {
              throw new StackOverflowError();
            });

    assertThat(shown(new Label(new Printed(() -> null), Map.of()))).contains("null");
    assertThat(shown(new Label(failing, Map.of()))).contains("StackOverflowError");
    assertThat(shown(new Label(new Printed(() -> ""), Map.of(new Code(1), 2)))).contains("secret");
  }

  @Test
  void faultyGetterHidesNothingElse() {
    Gauge gauge = new Gauge();
    gauge.jammed = true;

    assertThat(shown(gauge)).contains("Unspeakable");
    assertThat(shown(new Heat(41))).contains("41");
  }

  @Test
  void decimalIsSearchedWithAllItsDigits() {
    shop.spawn(new Price(new BigDecimal("1.5")));
    Entity whole = shop.spawn(new Price(new BigDecimal("1.00")));

    assertThat(session.get("entities", "where", "Price.amount = 1").findValuesAsText("id"))
        .containsExactly(id(whole));
  }

  @Test
  void referrersAreNotSoughtInDataThatHoldsNoEntity() {
    Entity owner = shop.spawn();
    Floor floor = new Floor();
    floor.tiles = new byte[MEGABYTE];
    shop.spawn(floor);

    assertThat(bytesInGame(() -> session.get("entity", "id", owner))).isLessThan(16L * MEGABYTE);
  }

  @Test
  void searchInALargeArrayStopsAtTheValueThatItShows() {
    Floor floor = new Floor();
    floor.tiles = new byte[MEGABYTE];
    floor.tiles[3] = 7;
    shop.spawn(floor);

    for (String where : new String[] {"Floor.tiles > 5", "Floor.tiles.3 > 5"}) {
      assertThat(bytesInGame(() -> session.get("entities", "where", where)))
          .isLessThan(16L * MEGABYTE);
      assertThat(session.get("entities", "where", where).at("/hits/0/value").asText())
          .isEqualTo("7");
    }
  }

  @Test
  void manyLongTextsMakeABoundedAnswer() {
    Floor floor = new Floor();
    floor.notes.addAll(Collections.nCopies(500, "x".repeat(20_000)));

    JsonNode view = session.get("entity", "id", shop.spawn(floor), "items", 500);

    assertThat(view.toString().length()).isLessThan(MEGABYTE);
  }

  private String shown(Object component) {
    return session.get("entity", "id", shop.spawn(component)).get("components").toString();
  }
}
