package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.colonnade.processor.KotlinStub.bareDataClass;
import static dev.colonnade.processor.KotlinStub.companion;
import static dev.colonnade.processor.KotlinStub.dataClass;
import static dev.colonnade.processor.KotlinStub.dataObject;
import static dev.colonnade.processor.KotlinStub.object;
import static dev.colonnade.processor.KotlinStub.plainClass;
import static dev.colonnade.processor.KotlinStub.plainInterface;
import static dev.colonnade.processor.KotlinStub.program;
import static dev.colonnade.processor.KotlinStub.programWithoutOption;
import static dev.colonnade.processor.KotlinStub.sealedInterface;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kotlin's data classes and objects, with and without the option, here and in libraries. */
final class KotlinTest {
  private static final String OFF = "-Acolonnade.kotlin=false";

  @TempDir Path folder;

  private static KotlinStub vec() {
    return dataClass("Vec", "final float x", "final float y");
  }

  private static KotlinStub body() {
    return dataClass("Body", "final Vec at", "final boolean isAwake", "final Vec? goal")
        .marked("@Component");
  }

  private static KotlinStub idle() {
    return object("Idle").function("Once", "rest", "public void rest() {}");
  }

  private void assertGives(
      String expected, Program program, String listed, String statements, Path... libraries)
      throws Exception {
    program
        .against(libraries)
        .file(
            "game.Game",
            "@Ecs interface Game extends World { @Schedule({%s}) void update(); }"
                .formatted(listed))
        .file("game.Main", Layouts.main(statements));
    Path[] all = Arrays.copyOf(libraries, libraries.length + 1);
    all[libraries.length] = program.compileTo(folder.resolve("game"));
    Layouts.assertBothGive(expected, "game.Main", all);
  }

  @Test
  void dataClassIsAValueWithProperties() throws Exception {
    KotlinStub motion =
        object("Motion")
            .function(
                "ForEach",
                "move$game",
                "(parallel = true) public void move$game(MutableBody body) { body.setAtX(body.getAtX() + 1); body.setAwake(body.getGoal() == null); }")
            .function(
                "ForEachChunk",
                "fall",
                "public void fall(BodyColumns bodies) { bodies.getAtY()[0]--; }");
    assertGives(
        "2.0 1.0 true null [Motion.move, Motion.fall]",
        program(vec(), body(), motion),
        "Motion.class",
        """
        Entity entity = game.spawn(new Body(new Vec(1, 2), false, null));
        game.update();
        Body body = game.get(entity, Body.class);
        return body.getAt().getX() + " " + body.getAt().getY() + " " + body.isAwake() + " "
            + body.getGoal() + " " + game.systems().names();
        """);
  }

  @Test
  void viewsSayWhichPropertiesMayBeNull() throws IOException {
    String view = program(vec(), body()).generatedText().get("game/BodyView.java");
    assertThat(view).contains("default @Nullable Vec getGoal()");
    assertThat(view).contains("default @NonNull Vec getAt()");
  }

  @Test
  void sealedTypesAndObjectsAreSaved() throws Exception {
    assertGives(
        "4 true true true",
        program(
            sealedInterface("Item", "Coins", "Key"),
            dataClass("Coins", "final int count").inheriting("implements Item"),
            object("Key").inheriting("implements Item"),
            dataClass("Pack", "final java.util.List<Item> items").marked("@Component"),
            dataObject("Frozen").marked("@Component"),
            idle()),
        "Idle.class",
        """
        Entity entity = game.spawn(new Pack(java.util.List.of(new Coins(4), Key.INSTANCE)), Frozen.INSTANCE);
        long checksum = game.checksum();
        var file = new java.io.ByteArrayOutputStream();
        game.save(file);
        game.clear();
        game.load(new java.io.ByteArrayInputStream(file.toByteArray()));
        var items = game.get(entity, Pack.class).getItems();
        return ((Coins) items.get(0)).getCount() + " " + (items.get(1) == Key.INSTANCE) + " "
            + (game.get(entity, Frozen.class) == Frozen.INSTANCE) + " " + (game.checksum() == checksum);
        """);
  }

  @Test
  void resourceCountsInTheChecksumOnlyWithTheOption() throws Exception {
    KotlinStub rules = dataClass("Rules", "final int damage").marked("@Resource");
    String statements =
        """
        game.setResource(new Rules(1));
        long before = game.checksum();
        game.setResource(new Rules(2));
        return game.checksum() != before;
        """;
    String systems = "class Idle { @Once static void rest() {} }";
    assertGives("true", program(rules).file("game.Idle", systems), "Idle.class", statements);
    assertGives(
        "false", programWithoutOption(rules).file("game.Idle", systems), "Idle.class", statements);
  }

  @Test
  void snapshotRefusesAnObjectWhoseStateItWouldMiss() throws Exception {
    KotlinStub log =
        object("Log")
            .marked("@Resource")
            .with(
                "private static final java.util.List<String> lines = new java.util.ArrayList<>();");
    assertGives(
        "true",
        program(log).file("game.Idle", "class Idle { @Once static void rest(Log log) {} }"),
        "Idle.class",
        """
        try {
          return game.snapshot();
        } catch (RuntimeException refusal) {
          return refusal.getMessage().contains("'lines' may hold mutable state");
        }
        """);
  }

  @Test
  void hooksCompareDataClassesByEquals() throws Exception {
    KotlinStub tags =
        dataClass("Tags", "final java.util.List<String> all")
            .marked("@Component")
            .with("@Override public boolean equals(Object other) { return true; }")
            .with("@Override public int hashCode() { return 0; }");
    KotlinStub watch =
        object("Watch")
            .with("public static int added;")
            .function("OnAdd", "count", "(Tags.class) public void count() { added++; }");
    assertGives(
        "1",
        program(tags, watch),
        "Watch.class",
        """
        Entity entity = game.spawn(new Tags(java.util.List.of("a")));
        game.set(entity, new Tags(java.util.List.of("b")));
        return Watch.added;
        """);
  }

  @Test
  void defaultsComeFromTheCompanionOrFromDefaultArguments() throws IOException {
    KotlinStub fuel =
        dataClass("Fuel", "final int litres")
            .marked("@Component")
            .with("@Default private static final Fuel FULL = new Fuel(9);")
            .with("public static final Companion Companion = new Companion();")
            .with(companion().with("public Fuel getFULL() { return FULL; }").source());
    Map<String, String> files =
        program(fuel, vec().with("public Vec() { this(1, 1); }"), body()).generatedText();
    assertThat(files.get("game/Fuel_Component.java"))
        .contains("Fuel.Companion.getFULL().getLitres()");
    assertThat(files.get("game/Body_Component.java"))
        .contains("(\"at.x\", () -> new Vec().getX())");
    assertThat(files.get("game/Body_Component.java")).contains("(\"goal\", () -> null)");
  }

  @Test
  void mutableAndByReferenceDataClassesHaveNoViews() throws IOException {
    Map<String, String> files =
        program(
                dataClass("Counter", "int count").marked("@Component"),
                dataClass("Route", "final int stops")
                    .marked("@Component @ByReference")
                    .with("int visits;"),
                dataClass("Cached", "final int key")
                    .marked("@Component")
                    .with("transient int hash;"))
            .generatedText();
    assertThat(files.keySet().stream().filter(name -> name.endsWith("View.java")).toList())
        .containsExactly("game/CachedView.java");
  }

  @Test
  void bridgesAndCompanionsKeepTheOrderOfTheSource() throws Exception {
    assertGives(
        "[Report.z, Report.a, Report.own, Report.shared]",
        program(
            plainInterface("Roll")
                .function("Once", "z", "default void z() {}")
                .function("Once", "a", "default void a() {}"),
            plainClass("Report")
                .inheriting("implements Roll")
                .with("@Once public static void shared() {}")
                .with(companion().function("Once", "shared", "public void shared() {}").source())
                .function("Once", "own", "public void own() {}")
                .with("@Once public void a() {} @Once public void z() {}")),
        "Report.class",
        "return game.systems().names();");
  }

  @Test
  void withoutTheOptionKotlinGetsTheCodeThatJavaWould() throws IOException {
    Program java = new Program();
    for (KotlinStub stub : new KotlinStub[] {vec(), body(), idle()}) {
      java.file(
          "game." + stub.name,
          stub.source()
              .replaceFirst("@kotlin.Metadata\\(.*?}\\)", "")
              .replace("@org.jetbrains.annotations.Nullable", ""));
    }
    assertThat(programWithoutOption(vec(), body(), idle()).option(OFF).generatedText())
        .isEqualTo(java.generatedText());
  }

  @Test
  void libraryWithTheOptionKeepsItsValuesInAProgramWithout() throws Exception {
    KotlinStub motion =
        object("Motion")
            .function(
                "ForEach",
                "move",
                "public void move(MutableBody body, Mood mood) { body.addAtX(1); }");
    Path library =
        program(
                vec(),
                body(),
                motion,
                sealedInterface("Mood", "Calm").marked("@Exclusive"),
                dataObject("Calm").marked("@Component").inheriting("implements Mood"))
            .compileTo(folder.resolve("library"));
    assertGives(
        "12.0",
        new Program()
            .file(
                "game.Push",
                "class Push { @ForEach static void push(MutableBody body) { body.addAtX(10); } }"),
        "Motion.class, Push.class",
        """
        Entity entity = game.spawn(new Body(new Vec(1, 2), false, null), Calm.INSTANCE);
        game.update();
        return game.get(entity, Body.class).getAt().getX();
        """,
        library);
  }

  @Test
  void libraryWithoutTheOptionKeepsItsReferencesInAProgramWith() throws Exception {
    Path library =
        programWithoutOption(vec(), body())
            .option(OFF)
            .file("game.Place", "@Component public record Place(Vec at) {}")
            .compileTo(folder.resolve("library"));
    assertGives(
        "true",
        new Program()
            .option("-Acolonnade.kotlin=true")
            .file(
                "game.Look",
                "class Look { static Object seen; @ForEach static void look(Body body, PlaceView place) { seen = java.util.List.of(body, place.at()); } }"),
        "Look.class",
        """
        Body body = new Body(new Vec(1, 2), false, null);
        game.spawn(body, new Place(body.getAt()));
        game.update();
        return Look.seen.equals(java.util.List.of(body, body.getAt()));
        """,
        library);
  }

  @Test
  void jvmRecordIsAValueAsAStubAndAsAClassFile() throws IOException {
    KotlinStub stub =
        bareDataClass("final class", "Fuel", "litres")
            .with("private final int litres; public Fuel(int litres) { this.litres = litres; }")
            .with("public int litres() { return litres; }");
    KotlinStub record = bareDataClass("record", "Fuel", "litres").inheriting("(int litres)");
    stub.marked("@Component @kotlin.jvm.JvmRecord");
    record.marked("@Component");

    Map<String, String> files = program(stub).generatedText();
    assertThat(files).containsKey("game/MutableFuel.java");
    assertThat(program(record).generatedText()).isEqualTo(files);
    assertThat(programWithoutOption(record).option(OFF).generatedText())
        .doesNotContainKey("game/MutableFuel.java");
  }
}
