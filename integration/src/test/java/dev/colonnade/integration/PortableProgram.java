package dev.colonnade.integration;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/** The programs that run on other platforms, whose output is compared with the JVM's. */
enum PortableProgram {
  /** All that needs no Jackson, on both layouts. */
  SURVEY("survey.Survey"),
  JSON("json.JsonSurvey"),
  SHOOTER("shooter.Battle");

  private static final String SHOOTER_PACKAGE = "dev/colonnade/samples/shooter";

  final String mainClass;

  PortableProgram(String mainClass) {
    this.mainClass = mainClass;
  }

  /** Adds the sources of them all to a project with Maven's layout. */
  static Folder addTo(Folder project) throws IOException {
    Folder.CHECKOUT
        .folder("integration/src/test/resources/portable")
        .copyTo(project.folder("src/main/java"));
    for (String kind : List.of("java", "resources")) {
      String folder = "src/main/" + kind + "/" + SHOOTER_PACKAGE;
      Folder.CHECKOUT.folder("samples/" + folder).copyTo(project.folder(folder));
    }
    return project;
  }

  /** What they need besides the runtime. */
  static List<Path> libraries() throws IOException, URISyntaxException {
    return List.of(
        Installation.get().file("replication", ".jar"), Installation.jarOf(JsonFactory.class));
  }

  List<String> runOnJvm(Folder project, String classes) throws IOException, URISyntaxException {
    return project.run(Installation.get().java(mainClass, classes, Command.path(libraries())));
  }
}
