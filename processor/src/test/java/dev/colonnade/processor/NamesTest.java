package dev.colonnade.processor;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever users call their types, fields and methods, the generated code compiles and runs. */
final class NamesTest {
  private static final String GAME =
      "@Ecs interface Game extends dev.colonnade.World { @Schedule(Motion.class) void update(); }";

  @TempDir Path classes;

  @Test
  void fieldKeepsItsNameFromTheIdOfAnEntityField() throws Exception {
    new Program()
        .file(
            "game.Order",
            "@Component(sparse = true) record Order(Entity unit, int unitId, Entity foe, long holders) {}")
        .file(
            "game.Motion",
            "class Motion { @ForEach static void run(@Maybe MutableOrder order, Entity self) {"
                + " order.addUnitId(order.foeId() == Entity.NONE.id() ? 1 : 0); } }")
        .file("game.Game", GAME)
        .file(
            "game.Main",
            Layouts.main(
                "Entity e = game.spawn(new Order(Entity.NONE, 6, Entity.NONE, 0)); game.update();"
                    + " return game.get(e, Order.class).unitId();"))
        .compileTo(classes);

    Layouts.assertBothGive("7", "game.Main", classes);
  }

  @Test
  void typesMayHaveTheNamesOfEntityViewAndOfWhatRowsUse() throws Exception {
    new Program()
        .file("game.EntityView", "@Component record EntityView(int n) {}")
        .file("game.Matches", "@Component record Matches(int n) {}")
        .file("game.Consumer", "@Row record Consumer(MatchesView matches, EntityView view) {}")
        .file(
            "game.RowCursor",
            "@Row interface RowCursor { Matches matches(); dev.colonnade.EntityView self(); }")
        .file(
            "game.Motion",
            """
            class Motion {
              @ForEach static void run(MutableMatches matches, EntityView view, dev.colonnade.EntityView self) {
                matches.addN(view.n() + self.index());
              }
              @Once static void read(Query<Consumer> records, Query<RowCursor> cursors) {}
            }
            """)
        .file("game.Game", GAME)
        .file(
            "game.Main",
            Layouts.main(
                "Entity e = game.spawn(new Matches(1), new EntityView(2)); game.update();"
                    + " return game.get(e, Matches.class).n();"))
        .compileTo(classes);

    Layouts.assertBothGive("3", "game.Main", classes);
  }

  @Test
  void fieldsMayHaveTheNamesOfGeneratedVariables() throws Exception {
    List<String> names =
        List.of(
            "size",
            "row",
            "entity",
            "index",
            "id",
            "block",
            "marks",
            "scope",
            "holders",
            "type",
            "owner",
            "value",
            "arrays",
            "first",
            "at",
            "view",
            "touch",
            "read",
            "check",
            "set",
            "of",
            "dev",
            "java",
            "game",
            "Objects",
            "TYPE",
            "DataType");
    new Program()
        .file(
            "game.Odd",
            "@Component record Odd(" + join(names, "int %s", ", ") + ", Entity Entity) {}")
        .file(
            "game.Motion",
            "class Motion { @ForEach static void bump(MutableOdd odd) { odd.set(odd.get()); "
                + join(names, "odd.%1$s(odd.%1$s() + 1);", " ")
                + " } }")
        .file("game.Game", GAME)
        .file(
            "game.Main",
            Layouts.main(
                "Entity e = game.spawn(new Odd("
                    + "1, ".repeat(names.size())
                    + "Entity.NONE)); game.update();"
                    + "Odd odd = game.get(e, Odd.class); return "
                    + join(names, "odd.%s()", " + ")
                    + ";"))
        .compileTo(classes);
    Layouts.assertBothGive(String.valueOf(2 * names.size()), "game.Main", classes);
  }

  @Test
  void typesMayHaveTheNamesOfJavaAndColonnadeTypes() throws Exception {
    List<String> names =
        List.of(
            "World",
            "System",
            "Object",
            "String",
            "Override",
            "SuppressWarnings",
            "Block",
            "Cursor",
            "Part",
            "Store",
            "Run",
            "Row",
            "Chunk",
            "Time",
            "Entity",
            "Lookup",
            "Layout",
            "From",
            "Wiring",
            "Int",
            "Objects",
            "GameObject");
    Program program = new Program();
    names.forEach(
        name ->
            program.file(
                "game." + name,
                "@Component record " + name + "(int n, dev.colonnade.Entity e) {}"));
    program
        .file(
            "game.Motion",
            "class Motion { @ForEach static void bump(dev.colonnade.Time time, dev.colonnade.Entity"
                + " self, "
                + join(names, "Mutable%1$s a%1$s", ", ")
                + ") { "
                + join(names, "a%s.addN(1);", " ")
                + " } }")
        .file("game.Game", GAME)
        .file(
            "game.Main",
            Layouts.main(
                "var e = game.spawn("
                    + join(names, "new %s(1, dev.colonnade.Entity.NONE)", ", ")
                    + "); game.update();"
                    + "return "
                    + join(names, "game.get(e, %s.class).n()", " + ")
                    + ";"))
        .compileTo(classes);
    Layouts.assertBothGive(String.valueOf(2 * names.size()), "game.Main", classes);
  }

  @Test
  void namesMayHaveADollarSign() throws Exception {
    new Program()
        .file("ga$me.Ca$h", "@Component record Ca$h(int $L, int a$T) {}")
        .file("ga$me.Ro$w", "@Row record Ro$w(Ca$hView ca$h) {}")
        .file(
            "ga$me.Mo$tion",
            """
            class Mo$tion {
              @ForEach @SortedBy(component = Ca$h.class, field = "$L") @RunIf("$on")
              void ea$rn(MutableCa$h cash, Query<Ro$w> rows) { cash.add$L(rows.single().ca$h().a$T()); }
              boolean $on() { return true; }
            }
            """)
        .file(
            "ga$me.Game",
            "@Ecs interface Game extends World { @Schedule(Mo$tion.class) void up$date(); }")
        .file(
            "ga$me.Main",
            Layouts.main(
                "Entity e = game.spawn(new Ca$h(1, 2)); game.up$date(); return game.get(e,"
                    + " Ca$h.class).$L();"))
        .compileTo(classes);
    Layouts.assertBothGive("3", "ga$me.Main", classes);
  }

  @Test
  void wholeProgramMayBeOneFileInTheUnnamedPackage() throws Exception {
    new Program()
        .file(
            "Main",
            """
            @Component record Block(int n) {}
            class run { @ForEach static void bump(MutableBlock block) { block.addN(1); } }
            @Ecs interface Game extends World { @Schedule(run.class) void update(); }
            """
                + Layouts.main(
                    "Entity e = game.spawn(new Block(1)); game.update(); return game.get(e,"
                        + " Block.class);"))
        .option("-Xlint:-auxiliaryclass")
        .compileTo(classes);
    Layouts.assertBothGive("Block[n=2]", "Main", classes);
  }

  @Test
  void nestedTypesMayShareASimpleName() throws Exception {
    new Program()
        .file(
            "game.Red",
            """
            class Red {
              @Component record Unit(int n) {}
              static class Motion { @ForEach static void bump(MutableUnit unit) { unit.addN(1); } }
            }
            """)
        .file(
            "game.Blue",
            """
            class Blue {
              @Component(name = "BlueUnit", generatedName = "BlueUnit") record Unit(int n) {}
              static class Motion { @ForEach static void bump(MutableBlueUnit unit) { unit.addN(10); } }
              @Ecs interface Game extends World {
                enum Layout {}
                record WorldBuilder() {}
                @Schedule({Red.Motion.class, Motion.class}) void update();
              }
            }
            """)
        .file(
            "game.Main",
            Layouts.main(
                """
                Entity e = game.spawn(new Red.Unit(1), new Blue.Unit(2));
                game.update();
                return game.get(e, Red.Unit.class).n() + " " + game.get(e, Blue.Unit.class).n();
                """))
        .compileTo(classes);
    Layouts.assertBothGive("2 12", "game.Main", classes);
  }

  @Test
  void eachOverloadRunsOnceInSourceOrder() throws Exception {
    new Program()
        .file("game.Count", "@Component record Count(int n) {}")
        .file("game.Log", "@Resource class Log { String text = \"\"; }")
        .file(
            "game.Motion",
            """
            class Motion {
              @ForEach static void step(MutableCount count, Log log) { log.text += "mutable "; }
              @ForEach static void step(CountView count, Log log) { log.text += "view "; }
              @ForEach static void step(Count count, Log log) { log.text += "copy"; }
            }
            """)
        .file("game.Game", GAME)
        .file(
            "game.Main",
            Layouts.main(
                "game.spawn(new Count(1)); game.update(); return game.resource(Log.class).text;"))
        .compileTo(classes);
    Layouts.assertBothGive("mutable view copy", "game.Main", classes);
  }

  @Test
  void schedulesMayBeOverloadedInheritedAndOverridden() throws Exception {
    new Program()
        .file(
            "game.Main",
            """
            @Resource class Log { String text = ""; }
            class A { @Once static void run(Log log) { log.text += "a"; } }
            class B { @Once static void run(Log log) { log.text += "b"; } }
            class C { @Once static void run(Log log) { log.text += "c"; } }
            interface Base extends World {
              @Schedule(A.class) void update();
              @Schedule(A.class) void draw();
            }
            @Ecs interface Game extends Base {
              @Schedule(B.class) void update(float delta);
              @Override @Schedule(C.class) void draw();
              @Override void close();
              default void frame() { update(1); draw(); update(); }
            }
            """
                + Layouts.main("game.frame(); return game.resource(Log.class).text;"))
        .option("-Xlint:-auxiliaryclass")
        .compileTo(classes);
    Layouts.assertBothGive("bca", "game.Main", classes);
  }

  private static String join(List<String> names, String format, String separator) {
    return names.stream()
        .map(name -> String.format(Locale.ROOT, format, name))
        .collect(Collectors.joining(separator));
  }
}
