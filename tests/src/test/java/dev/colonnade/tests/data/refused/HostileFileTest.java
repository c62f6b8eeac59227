package dev.colonnade.tests.data.refused;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.colonnade.LoadException;
import dev.colonnade.tests.data.refused.Odd.Circle;
import dev.colonnade.tests.data.refused.Odd.Family;
import dev.colonnade.tests.data.refused.Odd.Shape;
import dev.colonnade.tests.data.refused.Odd.Shapes;
import dev.colonnade.tests.saving.Format;
import dev.colonnade.tests.support.Saves;
import dev.colonnade.tests.support.WorldTest;
import java.io.ByteArrayOutputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A file that lies about its data is refused cheaply, and changes nothing. */
class HostileFileTest extends WorldTest<Odd> {
  private static final int ITEMS = 13;
  private static final int FIELDS = 15;
  private static final byte[] HUGE = {-1, -1, -1, -1, 7};

  HostileFileTest() {
    super(Odd.class);
  }

  /** A binary file in which other bytes stand for the one cell of {@code Shapes.all}. */
  private byte[] binaryWith(Object... parts) {
    world.clear();
    world.spawn(new Shapes(null));
    byte[] file = Saves.save(world);
    int cell = new String(file, ISO_8859_1).indexOf("\3all\n") + 5;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(file, 0, cell);
    for (Object part : parts) {
      out.writeBytes(
          part instanceof Integer code
              ? new byte[] {code.byteValue()}
              : part instanceof String text ? text.getBytes(ISO_8859_1) : (byte[]) part);
    }
    out.write(file, cell + 1, file.length - cell - 1);
    return Saves.reseal(out.toByteArray());
  }

  private byte[] jsonWith(String cell) {
    world.clear();
    world.spawn(new Shapes(null));
    return Saves.saveJson(world)
        .replace("\"all\": null", "\"all\": " + cell.replace('\'', '"'))
        .getBytes(UTF_8);
  }

  private void assertRefused(Format format, byte[] file, String words) {
    world.spawn(new Shapes(List.of(new Circle(1))));
    byte[] before = Saves.save(world);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = threads.getCurrentThreadAllocatedBytes();

    LoadException refusal = assertThrows(LoadException.class, () -> format.load(world, file));

    assertThat(threads.getCurrentThreadAllocatedBytes() - allocated).isLessThan(32L << 20);
    assertThat(refusal).hasMessageThat().contains(words);
    assertThat(Saves.save(world)).isEqualTo(before);
  }

  @Test
  void hugeListMapOrArray() {
    assertRefused(Format.BINARY, binaryWith(ITEMS, 0, 0, 0, HUGE), "items");
    assertRefused(Format.BINARY, binaryWith(ITEMS + 1, 0, 0, 0, HUGE), "items");
    assertRefused(Format.BINARY, binaryWith(ITEMS - 1, HUGE, 5), "values");
  }

  @Test
  void nestedListsThatEachClaimTheWholeFile() {
    String listOfAMillion = "\r\0\200\200\100";
    assertRefused(
        Format.BINARY,
        binaryWith(ITEMS, 0, 0, 0, 1, listOfAMillion.repeat(300), new byte[1 << 20]),
        "deeper than the limit of 256");
  }

  @Test
  void deepNesting() {
    assertRefused(
        Format.BINARY,
        binaryWith(ITEMS, 0, 0, 0, 1, "\r\0\1".repeat(100_000), 0),
        "deeper than the limit of 256");
    assertRefused(Format.JSON, jsonWith("[".repeat(100_000)), "800");
  }

  @Test
  void longNameThatEveryValueCouldReuse() {
    assertRefused(
        Format.BINARY,
        binaryWith(FIELDS, 0, 0, 1, 0x80, 0x10, "n".repeat(2048), 0),
        "limit of 1000 characters");
  }

  @Test
  void columnWhosePathWouldMakeObjectsOfEveryRow() {
    world.spawnMany(5_000, new Family(null));
    String path = "twins" + ".left".repeat(250);
    String binary = new String(Saves.save(world), ISO_8859_1);
    String length = "" + (char) ((path.length() & 0x7F) | 0x80) + (char) (path.length() >> 7);
    world.clear();

    assertRefused(
        Format.BINARY,
        Saves.reseal(binary.replace("\5twins", length + path).getBytes(ISO_8859_1)),
        "no longer exists");
  }

  @Test
  void classThatTheFieldDoesNotAllow() {
    assertRefused(
        Format.JSON,
        jsonWith("[{'$type': 'java.lang.Thread'}]"),
        "the type 'java.lang.Thread' in Shapes.all[] no longer exists");
    assertRefused(Format.JSON, jsonWith("[{'$type': 'Node'}]"), "the type 'Node' in Shapes.all[]");
    assertRefused(
        Format.BINARY,
        binaryWith(ITEMS, 0, 0, 0, 1, FIELDS, 1, 4, "Node", 0),
        "the type 'Node' in Shapes.all[]");
  }

  @Test
  void collectionThatTheFieldDoesNotAllowGivesWayToItsDefault() {
    for (String type : List.of("TreeSet", "java.util.concurrent.CopyOnWriteArrayList")) {
      Format.JSON.load(
          world,
          jsonWith("{'$type': '" + type + "', '$items': [{'$type': 'Circle', 'radius': 2}]}"));

      List<Shape> all =
          world.get(world.select().stream().findFirst().orElseThrow(), Shapes.class).all();
      assertThat(all).isInstanceOf(ArrayList.class);
      assertThat(all).containsExactly(new Circle(2));
    }
  }
}
