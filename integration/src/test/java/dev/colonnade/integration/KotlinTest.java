package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.core.json.PackageVersion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Kotlin through kapt, with the manual's POM. A Kotlin build is slow, so each shows much. */
final class KotlinTest {
  static final List<String> QUICKSTART_OUTPUT = List.of("Position(x=0.016666668, y=0.033333335)");

  private static final Folder TOUR =
      Folder.CHECKOUT.folder("integration/src/test/resources/kotlin");

  /** What the tour prints on each layout. */
  private static final String JOURNAL =
      """
      Frozen true
      was sheep
      first
      call
      lamb has 4
      1 asleep
      Body(at=Vec(x=9.0, y=-1.0), isAwake=false, goal=null)
      Body(at=Vec(x=2.0, y=-1.0), isAwake=true, goal=Vec(x=5.0, y=5.0))
      end
      [Motion.move, Motion.fall, Combat.strike, Combat.bleed, Combat.twist, Report.first, \
      Report.call, Report.patients, Report.places, Report.end, Ticker.tick]
      [1, 2, 3, 4, 5, 3, 3]
      3 checksums, unlinked: true, restored: true
      3 checksums, unlinked: true, restored: true
      3 checksums, unlinked: true, restored: true
      [Key] {neck=Coins(count=2, foundAt=null)} true
      shared: true
      Health(points=4, max=10) Label(text=nobody, rank=1) \
      Body(at=Vec(x=0.0, y=0.0), isAwake=false, goal=null)
      Pack(items=[Coins(count=1, foundAt=null), Key], worn={}, seen=[])
      """;

  private static final String JACKSON =
      """
      <dependency>
        <groupId>com.fasterxml.jackson.core</groupId>
        <artifactId>jackson-core</artifactId>
        <version>%s</version>
      </dependency>
      """
          .formatted(PackageVersion.VERSION);

  private final Installation installed = Installation.get();

  KotlinTest() throws IOException {}

  /** An empty folder, with the manual's program pasted into it. */
  static Folder quickstartIn(String name) throws IOException {
    return Folder.fresh(name)
        .write("src/main/kotlin/Main.kt", Page.KOTLIN.block("kotlin", "fun main("));
  }

  @Test
  void pastedSnippetsRunAndASystemThatKaptDropsIsAnError() throws IOException {
    Folder project = quickstartIn("maven-kotlin").write("pom.xml", pom());
    assertThat(project.run(maven(Page.KOTLIN.arguments("mvn -q compile"))))
        .isEqualTo(QUICKSTART_OUTPUT);

    project.edit("src/main/kotlin/Main.kt", "fun expire(", "fun default(");
    assertThat(project.fail(maven("compile")))
        .contains("[UncallableFunction] Generated code cannot call default,");
  }

  @Test
  void tourRunsOnBothLayoutsAndServesAJavaProgram() throws IOException {
    Folder project =
        Folder.fresh("maven-kotlin-tour")
            .write("pom.xml", pom())
            .edit("pom.xml", "</dependencies>", JACKSON + "</dependencies>");
    for (String name : List.of("parts", "rules", "game")) {
      TOUR.folder(name).copyTo(project.folder("src/main/kotlin/" + name));
    }
    assertThat(project.run(maven("compile", "exec:java", "-Dexec.mainClass=tour.game.MainKt")))
        .isEqualTo((JOURNAL.repeat(2) + "layouts agree: true, ticks: 8").lines().toList());

    // The processor now reads Kotlin's class files, where it had read kapt's stubs.
    String version =
        pom().replaceFirst("(?s).*kotlin-stdlib</artifactId>\\s*<version>(.*?)<.*", "$1");
    Path stdlib =
        installed
            .repository()
            .resolve(
                "org/jetbrains/kotlin/kotlin-stdlib/%1$s/kotlin-stdlib-%1$s.jar"
                    .formatted(version));
    project.run(
        Command.jdk(
            "javac",
            installed.compilerOptions("client", "target/classes", stdlib),
            TOUR.resolve("client/Client.java")));
    assertThat(
            project.run(installed.java("tour.client.Client", "client", "target/classes", stdlib)))
        .containsExactly("Body(at=Vec(x=11.0, y=-1.0), isAwake=false, goal=null)");
  }

  private static String pom() throws IOException {
    return Page.KOTLIN.block("xml", "<project");
  }

  /** Kotlin's own daemon would outlive the tests. */
  private Command maven(Object... arguments) {
    return installed.maven(arguments).with("-Dkotlin.compiler.daemon=false");
  }
}
