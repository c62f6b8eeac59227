package dev.colonnade.integration;

import java.io.IOException;

/**
 * Prints how fast entities move in Colonnade and in Ashley on the web, as a table for the manual.
 */
public final class WebSpeed {
  private static final int RUNS = 3;

  private WebSpeed() {}

  public static void main(String[] arguments) throws IOException {
    Folder folder = Folder.fresh("web-speed");
    Folder.CHECKOUT
        .folder("integration/src/test/resources/speed")
        .copyTo(folder.folder("src/main/java/speed"));
    WebProject project =
        WebProject.in(folder)
            .withShims()
            .dependingOn("com.badlogicgames.ashley", "ashley", "1.7.4");
    project.build("speed.Race");

    System.out.println("| Target | Entities | Colonnade | Ashley | Ratio |");
    System.out.println("| --- | ---: | ---: | ---: | ---: |");
    for (WebProject.Target target : WebProject.Target.values()) {
      for (int run = 0; run < RUNS; run++) {
        project.run(target).forEach(row -> System.out.println("| " + target + " " + row));
      }
    }
  }
}
