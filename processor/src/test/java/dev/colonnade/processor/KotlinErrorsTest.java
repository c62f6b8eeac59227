package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.colonnade.processor.KotlinStub.bareDataClass;
import static dev.colonnade.processor.KotlinStub.companion;
import static dev.colonnade.processor.KotlinStub.dataClass;
import static dev.colonnade.processor.KotlinStub.dataObject;
import static dev.colonnade.processor.KotlinStub.object;
import static dev.colonnade.processor.KotlinStub.plainClass;
import static dev.colonnade.processor.KotlinStub.program;
import static dev.colonnade.processor.KotlinStub.programWithoutOption;

import com.google.testing.compile.Compilation;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** What Kotlin allows and Colonnade cannot do is one error, with the fix. */
final class KotlinErrorsTest {
  private static final String GAME =
      "@Ecs interface Game extends World { @Schedule(%s.class) void update(); }";

  private static final String LIST_OF_OBJECT =
      "private static final java.util.List<String> lines = null;";

  private static KotlinStub fuel(String... properties) {
    return dataClass("Fuel", properties).marked("@Component");
  }

  private static KotlinStub topLevelSystem() {
    return KotlinStub.file("MainKt").function("Once", "tick", "public static void tick() {}");
  }

  private static String errorIn(KotlinStub stub) {
    return errorIn(stub.name, program(stub));
  }

  private static String errorIn(String type, Program program) {
    return Errors.only(program.compile(), type + ".java", 1);
  }

  private static String errorWhenListed(KotlinStub stub) {
    return errorIn(stub.name, program(stub).file("game.Game", GAME.formatted(stub.name)));
  }

  @Test
  void propertyStoredInTheBodyWouldBeLost() {
    Program program =
        program(fuel("final int litres").with("private final int spare = 0;"))
            .file("game.Burn", "class Burn { @ForEach void burn(MutableFuel fuel) {} }");
    assertThat(errorIn("Fuel", program))
        .isEqualTo(
            """
            [NotAValue] Fuel cannot be a value, because it stores 'spare' outside its constructor's \
            properties, so a copy would lose it.
            Move it to the constructor, compute it in a getter, or mark its field @Transient. To \
            store the very object, mark the class @ByReference.""");
  }

  @Test
  void inheritedVarWouldBeLost() {
    Program program =
        program(fuel("final int litres").inheriting("extends Tank"))
            .file("game.Tank", "public class Tank { private int level; }");
    assertThat(errorIn("Fuel", program)).contains("stores 'level' outside");
  }

  @Test
  void privatePropertyCannotBeRead() {
    assertThat(errorIn(fuel("private final int litres")))
        .contains("it has the private property 'litres'.\nMake it public or internal.");
  }

  @Test
  void propertyOfAValueClassHidesTheConstructor() {
    assertThat(
            errorIn(
                bareDataClass("final class", "Fuel", "litres")
                    .marked("@Component")
                    .with("private final int litres = 0; private Fuel(int litres) {}")))
        .contains("takes a value class such as UInt");
  }

  @Test
  void propertyThatJavaCannotNameIsLeftOutOfTheStub() {
    assertThat(errorIn(bareDataClass("final class", "Fuel", "default").marked("@Component")))
        .contains("the property 'default', whose name Java does not allow");
  }

  @Test
  void valueClassIsNoComponent() {
    assertThat(errorIn(KotlinStub.valueClass("Fuel").marked("@Component")))
        .contains("it is a value class");
  }

  @Test
  void tagCannotHaveAVar() {
    assertThat(errorIn(dataObject("Frozen").marked("@Component").with("private static int age;")))
        .contains("it is an object with the var 'age'");
  }

  @Test
  void tagCannotHoldAList() {
    assertThat(errorIn(dataObject("Frozen").marked("@Component").with(LIST_OF_OBJECT)))
        .contains("it is an object whose property 'lines' may hold mutable state");
  }

  @Test
  void threadsCannotShareWhatMayChangeBesideAValue() {
    for (KotlinStub log :
        List.of(
            object("Log").with(LIST_OF_OBJECT),
            object("Log").with("transient " + LIST_OF_OBJECT),
            dataClass("Log", "final int limit").with("private transient int count;"),
            lazyLog("int[]"))) {
      assertThat(errorIn("Burn", sharedByThreads(log))).contains("[ParallelSharedWrite]");
    }
  }

  @Test
  void transientVarMakesAComponentThatIsStoredByReferenceMutable() {
    Program program =
        program(fuel("final int litres").marked("@Component @ByReference").with("transient int n;"))
            .file(
                "game.Burn",
                "class Burn { @ForEach(parallel = true) static void burn(Fuel own, Lookup<Fuel> all) {} }");
    assertThat(errorIn("Burn", program)).contains("[ParallelSharedWrite]");
  }

  @Test
  void threadsMayShareConstantsAndLazyProperties() {
    for (KotlinStub log :
        List.of(
            object("Log")
                .with("private static final Fuel spare = null; static final Log next = null;"),
            lazyLog("String"))) {
      assertThat(sharedByThreads(log).compile()).succeeded();
    }
  }

  private static KotlinStub lazyLog(String type) {
    return dataClass("Log", "final int limit")
        .with("private final transient kotlin.Lazy text$delegate = null;")
        .with("public " + type + " getText() { return null; }");
  }

  private static Program sharedByThreads(KotlinStub log) {
    return program(fuel("final int litres"), log.marked("@Resource"))
        .file(
            "game.Burn",
            "class Burn { @ForEach(parallel = true) static void burn(Fuel fuel, Log log) {} }");
  }

  @Test
  void eventAndRowCannotHaveAVar() {
    for (String annotation : new String[] {"@Event", "@Row"}) {
      assertThat(errorIn(dataClass("Hit", "Entity victim").marked(annotation)))
          .isEqualTo(
              "[NotAValue] Hit cannot be a value, because it has the var 'victim'.\nMake it a val.");
    }
  }

  @Test
  void eventWithoutTheOptionIsToldOfIt() {
    assertThat(
            errorIn("Hit", programWithoutOption(dataClass("Hit", "final int a").marked("@Event"))))
        .endsWith("Put it on a data class, with -Acolonnade.kotlin=true.");
  }

  @Test
  void linkCannotBeNullable() {
    assertThat(errorIn(fuel("@Link final Entity? tank")))
        .contains("is nullable, where Entity.NONE");
  }

  @Test
  void propertiesCannotShareASetter() {
    assertThat(errorIn(fuel("final boolean lit", "final boolean isLit")))
        .startsWith("[FieldNameClash] Field 'isLit' needs the method setLit(boolean)");
  }

  @Test
  void topLevelFunctionCannotBeListed() {
    assertThat(errorIn(topLevelSystem()))
        .isEqualTo(
            """
            [TopLevelSystem] tick is a top-level function, which no schedule can list.
            Move it into an object, and list that object.""");
  }

  @Test
  void systemOfACompanionMustBeStatic() {
    String companion = companion().function("Once", "tick", "public void tick() {}").source();
    assertThat(errorWhenListed(plainClass("Clock").with(companion)))
        .isEqualTo(
            """
            [CompanionSystem] The systems and hooks in the companion object of Clock run only as \
            static methods of Clock.
            Mark each @JvmStatic and list Clock::class, or move them into an object.""");
  }

  @Test
  void companionCannotBeListed() {
    KotlinStub clock =
        plainClass("Clock")
            .with("@Once public static void tick() {}")
            .with(companion().function("Once", "tick", "public void tick() {}").source());
    assertThat(errorIn("Game", program(clock).file("game.Game", GAME.formatted("Clock.Companion"))))
        .startsWith("[CompanionSystem]");
  }

  @Test
  void systemThatTheStubLeavesOutIsNotSkipped() {
    assertThat(errorWhenListed(object("Clock").function("Once", "tick-EvdSDJc", "")))
        .isEqualTo(
            """
            [UncallableFunction] Generated code cannot call tick, because it is hidden from Java, by \
            its name, a parameter of a value class or @JvmSynthetic.
            Make it an ordinary function, with a name and parameters that Java allows.""");
  }

  @Test
  void systemCannotSuspend() {
    String method = "public Object tick(kotlin.coroutines.Continuation rest) { return null; }";
    assertThat(errorIn(object("Clock").function("Once", "tick", method)))
        .contains("because it is a suspend function");
  }

  @Test
  void overloadsWouldEachRun() {
    KotlinStub clock =
        object("Clock")
            .function("Once", "tick", "@kotlin.jvm.JvmOverloads public void tick(Time time) {}")
            .with("@Once @kotlin.jvm.JvmOverloads public void tick() {}");
    assertThat(errorIn(clock)).contains("because it is marked @JvmOverloads");
  }

  @Test
  void objectWithStateCannotBeParallel() {
    KotlinStub clock =
        object("Clock")
            .with("private static int ticks;")
            .function("ForEach", "tick", "(parallel = true) public void tick(Entity self) {}");
    assertThat(errorIn(clock)).startsWith("[ParallelNotStatic]");
  }

  @Test
  void erasedViewNamesTheSettingOfKapt() {
    Program program =
        program(
                object("Burn")
                    .function("ForEach", "burn", "void burn(error.NonExistentClass f) {}"))
            .file("error.NonExistentClass", "public final class NonExistentClass {}");
    assertThat(errorIn("Burn", program))
        .isEqualTo(
            """
            [ErasedByKapt] kapt replaced the type of 'f' with NonExistentClass, since it is not \
            generated yet.
            Set correctErrorTypes to true in kapt's configuration, and name the type without an alias.""");
  }

  @Test
  void viewThatNeverAppearsIsNamed() {
    // Unlike kapt, javac adds an error of its own.
    assertThat(
            program(object("Burn").function("ForEach", "burn", "void burn(MutableFuel fuel) {}"))
                .compile())
        .hadErrorContaining("[UnresolvedInKapt] Burn uses MutableFuel, which kapt cannot find.");
  }

  @Test
  void damagedMetadataIsReported() {
    for (String bytes : new String[] {"", "x", "\\0\\7", "\\0\\0\\112\\2\\20\\1", "\\0\\0\\17"}) {
      Program program =
          program()
              .file(
                  "game.Fuel",
                  "@kotlin.Metadata(k = 1, d1 = \"%s\", d2 = {}) @Component class Fuel {}"
                      .formatted(bytes));
      assertThat(errorIn("Fuel", program))
          .isEqualTo(
              """
              [UnreadableKotlin] The Kotlin metadata of Fuel cannot be read.
              Rebuild it with Kotlin 2, and let no tool rewrite its @kotlin.Metadata.""");
    }
  }

  @Test
  void optionTakesTrueOrFalse() {
    assertThat(programWithoutOption(fuel("final int a")).option("-Acolonnade.kotlin=yes").compile())
        .hadErrorContaining("[BadOption] The option -Acolonnade.kotlin is \"yes\".");
  }

  @Test
  void valuesWithoutTheOptionGetOneWarning() {
    assertThat(
            warningIn(
                programWithoutOption(
                    fuel("final int litres"), dataObject("Frozen").marked("@Component"))))
        .matches(
            "\\[KotlinOptionUnset] Without -Acolonnade.kotlin=true, Kotlin is read as Java, so Fuel"
                + " is stored by reference, and has no views.\\s+Give kapt the argument .*");
  }

  @Test
  void topLevelSystemWithoutTheOptionGetsAWarning() {
    assertThat(warningIn(programWithoutOption(topLevelSystem())))
        .contains("the top-level function tick runs only if Java code lists");
  }

  private static String warningIn(Program program) {
    Compilation compilation = program.compile();
    assertThat(compilation.warnings()).hasSize(1);
    return compilation.warnings().get(0).getMessage(Locale.ROOT);
  }
}
