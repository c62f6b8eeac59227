package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.colonnade.processor.model.Binding.Builtin.CHUNK;
import static dev.colonnade.processor.model.Binding.Builtin.COMMANDS;
import static dev.colonnade.processor.model.Binding.Builtin.ENTITY;
import static dev.colonnade.processor.model.Binding.Builtin.ENTITY_VIEW;
import static dev.colonnade.processor.model.Binding.Builtin.LATE_COMMANDS;
import static dev.colonnade.processor.model.Binding.Builtin.TIME;
import static dev.colonnade.processor.model.Binding.Builtin.WORLD;

import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Binding.Form;
import dev.colonnade.processor.model.Binding.OfEvents;
import dev.colonnade.processor.model.Binding.OfLookup;
import dev.colonnade.processor.model.Binding.OfQuery;
import dev.colonnade.processor.model.Binding.OfResource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Every kind of parameter counts a mutable type as written, unless it is marked {@code @Read}. */
final class MutableParametersTest {
  private static final String TYPES =
      """
      import java.util.List;
      @Component final class Cargo implements Comparable<Cargo> {
        int weight() { return 0; }
        @Override public int compareTo(Cargo other) { return 0; }
      }
      @Component record Bag(List<String> items) {}
      @Component record Grid(int[] cells) {}
      record Inner(int[] cells) {}
      @Component record Nested(Inner inner) {}
      record Holder<T>(T held) {}
      @Component record Generic(Holder<int[]> holder) {}
      @Component(flatten = true) final class Flat {
        final int[] cells;
        Flat(int[] cells) { this.cells = cells; }
      }
      @Component(sparse = true) record Curse(int[] turns) {}
      @Component record Label(int layer, StringBuilder text) {}
      @Component record Plain(int number, String name) {}
      @Component record Marked(@Link Entity by, List<String> notes) {}
      @Exclusive sealed interface Mood permits Calm, Angry {}
      @Component record Calm() implements Mood {}
      @Component record Angry(List<Entity> at) implements Mood {}
      @Exclusive interface Job {}
      @Component final class Miner implements Job {}
      @Resource final class Score {}
      @Resource record Table(int[] scores) {}
      @Resource record Limit(int most) {}
      @Event record Attack(boolean[] cancelled) {}
      @Event record Wrapped(Inner inner) {}
      @Event record Ping(int number) {}
      """;

  /**
   * A system named {@code NAME}, after any members that it needs. {@code READ} stands where {@code
   * Read} may be put, and {@code ROW} for a name of the case's own.
   *
   * @param kind the case of {@link Binding}, or the form of a component, that it shows
   */
  private record Case(Object kind, String members, String system) {
    Case(Object kind, String system) {
      this(kind, "", system);
    }

    /** A class in which the system is declared twice. */
    String twice(String className, String read) {
      return ("class " + className + " {" + members + named("first") + named("second") + "}\n")
          .replace("READ", read)
          .replace("ROW", className + "Row");
    }

    private String named(String name) {
      return system.replace("NAME", name);
    }
  }

  private static final List<Case> WRITTEN_UNLESS_READ =
      List.of(
          each(Form.INSTANCE, "READ Cargo c"),
          each(Form.INSTANCE, "READ Bag c"),
          each(Form.INSTANCE, "READ Grid c"),
          each(Form.INSTANCE, "READ Nested c"),
          each(Form.INSTANCE, "READ Generic c"),
          each(Form.INSTANCE, "READ Flat c"),
          each(Form.INSTANCE, "READ Curse c"),
          each(Form.INSTANCE, "READ Mood c"),
          each(Form.INSTANCE, "READ Job c"),
          each(Form.INSTANCE, "READ @Maybe Cargo c"),
          each(Form.INSTANCE, "READ @Variant(\"spare\") Cargo c"),
          each(Form.VIEW, "READ BagView c"),
          each(Form.VIEW, "READ @Maybe GridView c"),
          new Case(Form.COLUMNS, "@ForEachChunk static void NAME(READ GridColumns c) {}"),
          new Case(Form.COLUMNS, "@ForEachChunk static void NAME(READ PlainColumns c) {}"),
          once(OfLookup.class, "READ Lookup<Cargo> c"),
          once(OfLookup.class, "READ Lookup<Bag> c"),
          once(OfLookup.class, "READ Lookup<BagView> c"),
          once(OfLookup.class, "READ Lookup<Mood> c"),
          once(OfLookup.class, "READ @Variant(\"spare\") Lookup<Cargo> c"),
          query("record ROW(READ Cargo c) {}"),
          query("record ROW(Plain p, READ @Maybe BagView c) {}"),
          query("record ROW(READ Mood c) {}"),
          query("interface ROW { READ Cargo c(); }"),
          query("interface ROW { READ @Variant(\"spare\") GridView c(); }"),
          query("@SortedBy(component = Cargo.class) record ROW(READ Cargo c) {}"),
          sorted("Cargo.class", "READ Cargo c"),
          once(OfResource.class, "READ Score r"),
          once(OfResource.class, "READ Table r"),
          once(OfResource.class, "READ @Resource(\"seeds\") int[] r"),
          new Case(
              OfResource.class,
              "static boolean on(READ Score r) { return true; }",
              "@Once @RunIf(\"on\") static void NAME() {}"),
          once(OfEvents.class, "READ EventReader<Attack> e"));

  /** Written unless read, and the same object for all the threads of one system. */
  private static final List<Case> SHARED_BY_SLICES =
      List.of(
          parallel(Form.INSTANCE, "READ @FromParent Cargo c"),
          parallel(Form.INSTANCE, "READ @FromParent Bag c"),
          parallel(Form.INSTANCE, "READ @FromParent Mood c"),
          parallel(Form.INSTANCE, "READ @FromParent Job c"),
          parallel(Form.INSTANCE, "READ @FromParent @Variant(\"spare\") Cargo c"),
          parallel(Form.INSTANCE, "READ @FromParent Cargo c, @Read Cargo own"),
          parallel(Form.INSTANCE, "READ @FromParent Cargo c, @Read Lookup<Cargo> others"),
          parallel(Form.VIEW, "READ @FromParent @Maybe GridView c"),
          parallel(OfEvents.class, "READ EventReader<Attack> e"),
          parallel(OfEvents.class, "READ EventReader<Wrapped> e"),
          new Case(
              OfEvents.class,
              "@ForEachChunk(parallel = true)"
                  + " static void NAME(@Read PlainColumns p, READ EventReader<Attack> e) {}"));

  private static final Case SORTED_QUERY =
      new Case(
          OfQuery.class,
          "@Row @SortedBy(component = Cargo.class) record ROW(Entity e) {}",
          "@ForEach(parallel = true) static void NAME(Plain p, Query<ROW> q) {}");

  /** These have no place for {@code @Read}. */
  private static final List<Case> ALWAYS_WRITTEN =
      List.of(
          each(Form.MUTABLE_VIEW, "MutablePlain c"),
          once(OfLookup.class, "Lookup<MutablePlain> c"),
          once(OfEvents.class, "EventWriter<Ping> e"),
          once(COMMANDS, "Commands c"),
          once(WORLD, "World w"),
          sorted("Cargo.class", "Entity e"),
          sorted("Cargo.class, field = \"weight\"", "Entity e"),
          sorted("Label.class, field = \"text\"", "Entity e"),
          SORTED_QUERY,
          new Case("instance", "@Once void NAME() {}"),
          new Case(
              "instance",
              "boolean on() { return true; }",
              "@Once @RunIf(\"on\") static void NAME() {}"));

  /** These hand over nothing that two systems could both change. */
  private static final List<Case> NEVER_WRITTEN =
      List.of(
          each(ENTITY, "Entity e"),
          each(ENTITY_VIEW, "EntityView e"),
          new Case(CHUNK, "@ForEachChunk static void NAME(Chunk c, @Read PlainColumns p) {}"),
          once(TIME, "Time t"),
          once(Binding.Builtin.HIERARCHY, "Hierarchy h"),
          each(Binding.OfParent.class, "@FromParent Entity e"),
          once(Binding.OfIndex.class, "Links<Marked> l"),
          once(LATE_COMMANDS, "LateCommands c"),
          parallel(Form.INSTANCE, "@FromParent Plain c"),
          parallel(OfEvents.class, "EventReader<Ping> e"),
          once(OfResource.class, "Limit r"),
          sorted("Label.class, field = \"layer\"", "Entity e"));

  private static final List<Case> ALL =
      Stream.of(WRITTEN_UNLESS_READ, SHARED_BY_SLICES, ALWAYS_WRITTEN, NEVER_WRITTEN)
          .flatMap(List::stream)
          .toList();

  private static Map<String, String> generated;

  @BeforeAll
  static void compileEveryCaseWithAndWithoutRead() throws IOException {
    StringBuilder source = new StringBuilder(TYPES);
    StringBuilder schedules = new StringBuilder();
    for (Case each : ALL) {
      for (boolean read : List.of(false, true)) {
        String name = classOf(each, read);
        source.append(each.twice(name, read ? "@Read" : ""));
        schedules.append(String.format("@Schedule(%s.class) void run%s();", name, name));
      }
    }
    generated =
        new Program()
            .option("-proc:only")
            .option("-Xlint:-auxiliaryclass")
            .file("p.Game", source + "@Ecs interface Game extends World {" + schedules + "}")
            .generatedText();
  }

  @Test
  void everyKindOfParameterHasACase() {
    List<Object> kinds = new ArrayList<>(List.of(Binding.class.getPermittedSubclasses()));
    kinds.removeAll(List.of(Binding.Builtin.class, Binding.OfComponent.class));
    kinds.addAll(List.of(Binding.Builtin.values()));
    kinds.addAll(List.of(Form.values()));
    // Only hooks take it, and they are not planned.
    kinds.remove(Binding.Builtin.CAUSE);

    assertWithMessage("Add a case for the new kind of parameter to one of the lists of this test")
        .that(ALL.stream().map(Case::kind).toList())
        .containsAtLeastElementsIn(kinds);
  }

  @Test
  void mutableTypeIsWrittenUnlessItIsRead() {
    for (List<Case> cases : List.of(WRITTEN_UNLESS_READ, SHARED_BY_SLICES)) {
      for (Case each : cases) {
        assertWithMessage("%s", each).that(secondWaits(each, false)).isTrue();
        assertWithMessage("@Read in %s", each).that(secondWaits(each, true)).isFalse();
      }
    }
  }

  @Test
  void otherKindsAreAlwaysOrNeverWritten() {
    ALWAYS_WRITTEN.forEach(
        each -> assertWithMessage("%s", each).that(secondWaits(each, false)).isTrue());
    NEVER_WRITTEN.forEach(
        each -> assertWithMessage("%s", each).that(secondWaits(each, false)).isFalse());
  }

  @Test
  void parallelSystemIsSplitOnlyIfItsThreadsWriteNothingInCommon() {
    for (Case each : SHARED_BY_SLICES) {
      assertWithMessage("%s", each).that(isSplit(each, false)).isFalse();
      assertWithMessage("@Read in %s", each).that(isSplit(each, true)).isTrue();
    }
    assertThat(isSplit(SORTED_QUERY, false)).isFalse();
    assertThat(isSplit(parallel(Form.INSTANCE, "@FromParent Plain c"), false)).isTrue();
    assertThat(isSplit(parallel(OfEvents.class, "EventReader<Ping> e"), false)).isTrue();
  }

  @Test
  void diagramSaysWhyASystemIsNotSplit() {
    assertThat(diagramOf(parallel(Form.INSTANCE, "READ @FromParent Cargo c"), false))
        .contains("<br/>not split: may write shared Cargo\"");
    assertThat(diagramOf(parallel(OfEvents.class, "READ EventReader<Attack> e"), false))
        .contains("<br/>not split: may write shared Attack events\"");
  }

  private static boolean secondWaits(Case each, boolean read) {
    return diagramOf(each, read).contains("-->");
  }

  private static boolean isSplit(Case each, boolean read) {
    return generated.get("p/" + classOf(each, read) + "_Systems.java").contains(".parallel()");
  }

  private static String diagramOf(Case each, boolean read) {
    String diagram = generated.get("p/Game.mmd");
    int start = diagram.indexOf("[\"run" + classOf(each, read) + "\"]");
    return diagram.substring(start, diagram.indexOf("  end\n", start));
  }

  private static String classOf(Case each, boolean read) {
    return (read ? "Read" : "Unmarked") + ALL.indexOf(each);
  }

  private static Case each(Object kind, String parameters) {
    return new Case(kind, "@ForEach static void NAME(" + parameters + ") {}");
  }

  private static Case once(Object kind, String parameters) {
    return new Case(kind, "@Once static void NAME(" + parameters + ") {}");
  }

  private static Case parallel(Object kind, String parameters) {
    return new Case(
        kind, "@ForEach(parallel = true) static void NAME(Plain p, " + parameters + ") {}");
  }

  private static Case query(String row) {
    return new Case(OfQuery.class, "@Row " + row, "@Once static void NAME(Query<ROW> q) {}");
  }

  private static Case sorted(String key, String parameters) {
    return new Case(
        "sort key",
        "@ForEach @SortedBy(component = " + key + ") static void NAME(" + parameters + ") {}");
  }
}
