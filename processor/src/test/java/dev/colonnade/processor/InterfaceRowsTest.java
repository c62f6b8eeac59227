package dev.colonnade.processor;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shapes that a {@code @Row} interface may have, each read from source and a class file. */
final class InterfaceRowsTest {
  @TempDir Path together;
  @TempDir Path library;
  @TempDir Path game;

  @Test
  void methodsMayBeInheritedFromGenericInterfaces() throws Exception {
    assertReads(
        """
        public interface Has<T> { T it(); }
        public interface Reads { FuelView fuel(); }
        public interface Writes { MutableFuel fuel(); }
        @Row public interface Tank extends Has<Entity>, Reads, Writes {}
        """,
        "tank.fuel().litres() + \" \" + tank.it().index()",
        "5 0");
  }

  @Test
  void methodsWithBodiesAndThoseOfObjectBindNothing() throws Exception {
    assertReads(
        """
        public interface Sized { int size(); }
        @Row public interface Tank extends Sized {
          Fuel fuel();
          default int size() { return twice(litres()); }
          static int twice(int n) { return 2 * n; }
          private int litres() { return fuel().litres(); }
          String toString();
          boolean equals(Object other);
          int hashCode();
        }
        """,
        "tank.size()",
        "10");
  }

  @Test
  void annotationsOnMethodsCount() throws Exception {
    assertReads(
        """
        @Component public static final class Name {}
        public interface Spare { @Maybe @Variant("spare") FuelView spare(); }
        @Row public interface Tank extends Spare { Fuel fuel(); @Maybe @Read Name name(); EntityView self(); }
        """,
        "tank.spare() + \" \" + tank.name() + \" \" + tank.self().index()",
        "null null 0");
  }

  @Test
  void methodMayDeclareATypeParameterAndAnException() throws Exception {
    assertReads(
        "@Row public interface Tank { <T> FuelView fuel() throws IllegalStateException; }",
        "tank.fuel().litres()",
        "5");
  }

  @Test
  void methodsMayHaveTheNamesOfGeneratedMembers() throws Exception {
    assertReads(
        """
        @Row public interface Tank {
          FuelView row(); Entity chunk(); Entity matches(); Entity object(); Entity fromChunk();
          Entity fuelStore(); Entity iterator(); Entity stale(); Entity dev(); Entity Store();
          default int row(Object other) { return 1; }
        }
        """,
        "tank.row().litres() + tank.chunk().index() + tank.matches().index() + tank.object().index()",
        "5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int row = 9, chunk = 9, matches = 9, object = 9, fuelStore = 9;",
        "interface Store {} interface RowCursor {} interface Matches {} interface GameObject {}"
      })
  void constantsAndMemberTypesHideNothing(String members) throws Exception {
    assertReads(
        "@Row public interface Tank { FuelView fuel(); @Maybe Idle idle(); Entity entity(); %s } @Component public record Idle() {}"
            .formatted(members),
        "tank.fuel().litres() + tank.entity().index()",
        "5");
  }

  /** Reads the one tank through a loop, an iterator and a row that can be kept. */
  private void assertReads(String types, String expression, String expected) throws Exception {
    String data =
        "public final class Data { @Component public record Fuel(int litres) {} " + types + " }";
    user(expression).file("data.Data", data).compileTo(together);
    new Program().file("data.Data", data).compileTo(library);
    user(expression).against(library).compileTo(game);

    String thrice = (expected + ";").repeat(3);
    Layouts.assertBothGive(thrice, "game.Main", together);
    Layouts.assertBothGive(thrice, "game.Main", library, game);
  }

  private static Program user(String expression) {
    return new Program()
        .file(
            "game.Motion",
            """
            import data.Data.Tank;
            class Motion {
              static final StringBuilder LOG = new StringBuilder();
              @Once static void read(Query<Tank> tanks) {
                LOG.setLength(0);
                tanks.forEach(Motion::log);
                for (Tank tank : tanks) log(tank);
                log(tanks.single());
              }
              static void log(Tank tank) { LOG.append(%s).append(';'); }
            }
            """
                .formatted(expression))
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule(Motion.class) void update(); }")
        .file(
            "game.Main",
            Layouts.main("game.spawn(new data.Data.Fuel(5)); game.update(); return Motion.LOG;"));
  }
}
