package dev.colonnade.samples.shooter;

import static com.google.common.truth.Truth.assertWithMessage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ShooterStructureTest {
  private static final Path PAGE = Path.of("../docs/samples.md");
  private static final Path PICTURE =
      Path.of("target/generated-sources/annotations/dev/colonnade/samples/shooter/Shooter.mmd");

  @Test
  void simulationIsFreeOfTheWindowAndItsLibraries() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.badlogic..", "org.lwjgl..", "dev.colonnade.samples.window..")
        .check(new ClassFileImporter().importPackagesOf(Shooter.class));
  }

  @Test
  void manualShowsTheCurrentPicture() throws IOException {
    String page = Files.readString(PAGE).replace("\r\n", "\n");
    String picture = "```mermaid\n" + Files.readString(PICTURE).strip() + "\n```";
    int start = page.indexOf("```mermaid\n");
    int end = page.indexOf("\n```", start) + "\n```".length();
    if (Boolean.getBoolean("refresh")) {
      Files.writeString(PAGE, page.substring(0, start) + picture + page.substring(end));
    } else {
      assertWithMessage("The picture in docs/samples.md. Run the tests with -Drefresh to renew it.")
          .that(page.substring(start, end))
          .isEqualTo(picture);
    }
  }
}
