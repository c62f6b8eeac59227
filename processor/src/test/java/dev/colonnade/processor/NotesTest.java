package dev.colonnade.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** What the processor says of valid programs in which some systems or hooks never run. */
final class NotesTest {
  private static final String MOTION = "static class Motion { @Once void move() {} }\n";
  private static final String GREETER =
      "static class Greeter { @OnAdd(Disabled.class) void greet() {} }\n";

  @Test
  void unlistedClassesEachGetANoteOnTheirLine() {
    assertThat(notes(MOTION + GREETER + world("")))
        .containsExactly(
            "1: [UnlistedSystems] No schedule that is compiled with Motion lists it, so its systems do not run.",
            "2: [UnlistedHooks] No world that is compiled with Greeter lists it, so its hooks do not run.");
  }

  @Test
  void classThatIsListedOnlyForItsHooksGetsANoteForItsSystems() {
    assertThat(
            notes(
                """
                static class Both { @Once void move() {} @OnAdd(Disabled.class) void greet() {} }
                @Ecs(hooks = Both.class) interface Game extends World {}
                """))
        .containsExactly(
            "1: [UnlistedSystems] No schedule that is compiled with Both lists it, so its systems do not run.");
  }

  @Test
  void libraryWithoutAWorldIsQuiet() {
    assertThat(notes(MOTION + GREETER)).isEmpty();
  }

  @Test
  void classThatAnyWorldListsOrInheritsFromIsQuiet() {
    assertThat(
            notes(
                MOTION
                    + GREETER
                    + "static class Flight extends Motion {}"
                    + "@Ecs(hooks = Greeter.class) interface Lobby extends World {}"
                    + world("Flight.class")))
        .isEmpty();
  }

  @Test
  void classThatLeavesItsSystemsToAListedParentGetsANote() {
    assertThat(
            notes(
                MOTION
                    + "static class Flight extends Motion { @Once void flap() {} }\n"
                    + world("Motion.class, Flight.class")))
        .containsExactly(
            "3: [ListedSuperclass] Flight does not run the systems and hooks of Motion, because the world lists Motion itself.");
  }

  private static String world(String listed) {
    return "@Ecs interface Game extends World { @Schedule({%s}) void update(); }".formatted(listed);
  }

  /** The line and the first sentence of each. */
  private static List<String> notes(String members) {
    Compilation compilation = new Program().file("All", "class All { " + members + " }").compile();
    assertThat(compilation).succeededWithoutWarnings();
    return compilation.notes().stream()
        .map(
            note ->
                note.getLineNumber()
                    + ": "
                    + note.getMessage(Locale.ROOT).lines().findFirst().orElseThrow())
        .toList();
  }
}
