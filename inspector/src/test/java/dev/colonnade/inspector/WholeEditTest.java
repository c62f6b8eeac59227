package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.inspector.Workshop.Floor;
import dev.colonnade.inspector.Workshop.Fuse;
import dev.colonnade.inspector.Workshop.Gauge;
import dev.colonnade.inspector.Workshop.Heat;
import dev.colonnade.inspector.Workshop.Jaw;
import dev.colonnade.inspector.Workshop.Rack;
import dev.colonnade.inspector.Workshop.Stock;
import dev.colonnade.inspector.Workshop.Vice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** An edit happens in full or not at all, whatever the user's code does with it. */
final class WholeEditTest extends WorkshopTest {
  @Test
  void classIsPutBackWhenTheRecordAroundItRefuses() {
    Entity one = shop.spawn(new Vice(new Jaw(), 10));

    assertThat(edit("replace", one, "Vice/jaw/width", "value", 11).error()).contains("too wide");

    assertThat(shop.get(one, Vice.class).jaw().width).isEqualTo(0);
  }

  @Test
  void finalSetKeepsItsItemsWhenItRefusesOne() {
    Rack rack = new Rack();
    rack.tools.add("saw");
    Entity one = shop.spawn(rack);

    assertThat(edit("replace", one, "Rack//tools", "value", "[\"awl\", null]").status())
        .isEqualTo(400);

    assertThat(rack.tools).containsExactly("saw");
  }

  @Test
  void finalObjectIsReplacedWholeOrNotAtAll() {
    Gauge gauge = new Gauge();
    Entity one = shop.spawn(gauge);

    assertThat(edit("replace", one, "Gauge//range", "value", "{\"low\": 1, \"high\": 51}").error())
        .contains("too high");
    assertThat(gauge.range.low).isEqualTo(0);
    edit("replace", one, "Gauge//range", "value", "{\"low\": 1, \"high\": 50}");

    assertThat(List.of(gauge.range.low, gauge.range.getHigh())).containsExactly(1, 50).inOrder();
  }

  @Test
  void setterIsNotHandedTheListThatItHolds() {
    Rack rack = new Rack();
    rack.getJaws().add(new Jaw());
    Entity one = shop.spawn(rack);

    edit("replace", one, "Rack//jaws/0/width", "value", 4);

    assertThat(rack.getJaws().stream().map(jaw -> jaw.width).toList()).containsExactly(4);
  }

  @Test
  void whatAConstructorMakesOfAValueIsStored() {
    Entity one = shop.spawn(new Heat(5));

    edit("replace", one, "Heat/degrees", "value", 5000);

    assertThat(session.get("entity", "id", one).at("/components/0/fields/0/text").asText())
        .isEqualTo("100");
  }

  @Test
  void editThatWouldDisplaceAnotherItemIsRefused() {
    Stock stock = new Stock(Set.of("awl", "saw"), Map.of("awl", 1), Optional.of("file"));
    Entity one = shop.spawn(stock);
    String second = List.copyOf(stock.names()).get(1);

    assertThat(edit("replace", one, "Stock/names/0", "value", second).error()).contains("already");
    assertThat(edit("insert", one, "Stock/counts", "key", "awl", "value", 2).error())
        .contains("already");
    assertThat(edit("insert", one, "Stock/spare", "value", "rasp").error()).contains("already");

    assertThat(shop.get(one, Stock.class)).isEqualTo(stock);
  }

  @Test
  void itemsOfAnArrayAreReplacedAddedAndDeleted() {
    Floor floor = new Floor();
    floor.tiles = new byte[] {1, 2, 3};
    Entity one = shop.spawn(floor);

    edit("replace", one, "Floor//tiles/2", "value", 7);
    edit("insert", one, "Floor//tiles", "value", 8);
    edit("delete", one, "Floor//tiles", "label", 1);

    assertThat(floor.tiles).isEqualTo(new byte[] {1, 7, 8});
    assertThat(edit("delete", one, "Floor//tiles", "label", 3).error()).contains("nothing at");
  }

  @Test
  void editInALargeArrayCostsLittleMoreThanACopy() {
    Floor floor = new Floor();
    floor.tiles = new byte[MEGABYTE];
    Entity one = shop.spawn(floor);

    assertThat(bytesInGame(() -> edit("replace", one, "Floor//tiles/9", "value", 7)))
        .isLessThan(16L * MEGABYTE);
    assertThat(floor.tiles[9]).isEqualTo(7);
  }

  @Test
  void failureOfAHookGoesToThePageAndNotToTheGame() {
    Entity one = shop.spawn(new Fuse());
    session.frame = shop::update;

    assertThat(session.call("POST", "despawn", "id", one).error()).contains("has blown");

    shop.update();
    assertThat(shop.isAlive(one)).isFalse();
  }

  /** The place is a component and a path, with slashes between the steps. */
  private Session.Reply edit(String verb, Entity entity, String place, Object... more) {
    List<Object> fields = new ArrayList<>(List.of("id", entity));
    for (String step : place.split("/", -1)) {
      fields.addAll(List.of(fields.size() == 2 ? "component" : "path", step));
    }
    fields.addAll(List.of(more));
    return session.call("POST", verb, fields.toArray());
  }
}
