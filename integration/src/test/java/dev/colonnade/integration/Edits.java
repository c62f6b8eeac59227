package dev.colonnade.integration;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.util.List;

/** Changes a program step by step, and holds each rebuild to what a clean build gives. */
final class Edits {
  /** Builds without cleaning, runs {@code Main}, and gives what it printed. */
  interface Build {
    List<String> run() throws IOException;
  }

  private final Folder sources;
  private final Folder generated;
  private final Folder classes;
  private final Build build;

  Edits(Folder project, String generated, String classes, Build build) {
    this.sources = project.folder("src/main/java");
    this.generated = project.folder(generated);
    this.classes = project.folder(classes);
    this.build = build;
  }

  void editAddRenameAndDeleteComponents() throws IOException {
    write("Fuel", "@Component record Fuel(int litres) {}");
    write("Spare", "@Component record Spare(int count) {}");
    write(
        "Engine", "class Engine { @ForEach static void burn(MutableFuel f) { f.addLitres(-1); } }");
    write("Game", "@Ecs interface Game extends World { @Schedule(Engine.class) void update(); }");
    sources.write(
        "Main.java",
        """
        public class Main {
          public static void main(String[] arguments) {
            try (app.Game game = app.ChunkedGame.create()) {
              var car = game.spawn(new app.Fuel(5));
              game.update();
              System.out.println(game.get(car, app.Fuel.class));
              game.components().stream().map(key -> key.name())
                  .filter(name -> !name.equals("Disabled")).sorted().forEach(System.out::println);
            }
          }
        }
        """);
    expect("the first build", "Fuel[litres=4]", "Fuel", "Spare");

    write(
        "Fuel",
        "@Component record Fuel(long litres, int grade) { public Fuel(int n) { this(n, 95); } }");
    expect("editing", "Fuel[litres=4, grade=95]", "Fuel", "Spare");

    // No other file names it, so nothing but the processor ties the world to it.
    write("Horn", "@Component record Horn() {}");
    expect("adding", "Fuel[litres=4, grade=95]", "Fuel", "Horn", "Spare");

    sources.delete("app/Fuel.java");
    write("Charge", "@Component record Charge(int litres) {}");
    sources.edit("app/Engine.java", "Fuel", "Charge").edit("Main.java", "Fuel", "Charge");
    expect("renaming", "Charge[litres=4]", "Charge", "Horn", "Spare");

    sources.delete("app/Spare.java");
    expect("deleting", "Charge[litres=4]", "Charge", "Horn");
  }

  private void write(String type, String declaration) throws IOException {
    sources.write(
        "app/" + type + ".java",
        "package app; import dev.colonnade.*; import dev.colonnade.annotations.*; public "
            + declaration);
  }

  private void expect(String step, String... output) throws IOException {
    assertWithMessage("output after %s", step)
        .that(build.run())
        .containsExactlyElementsIn(output)
        .inOrder();

    Folder clean = Folder.fresh("clean-build");
    sources.run(
        Command.jdk(
            "javac",
            Installation.get().compilerOptions(clean.path().toString()),
            sources.files(".java")));
    assertWithMessage("classes after %s", step)
        .that(classes.files(".class"))
        .isEqualTo(clean.files(".class"));
    assertWithMessage("generated sources after %s", step)
        .that(generated.files(".java"))
        .isEqualTo(clean.files(".java"));
    for (String file : clean.files(".java")) {
      assertWithMessage("%s after %s", file, step)
          .that(generated.read(file))
          .isEqualTo(clean.read(file));
    }
  }
}
