package dev.colonnade.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A folder in which a test edits files and runs commands, as a user would. */
record Folder(Path path) {
  static final Folder CHECKOUT = new Folder(Path.of(System.getProperty("colonnade.root")));

  /** An empty folder, which stays after the run so that a failure can be looked into. */
  static Folder fresh(String name) throws IOException {
    Folder folder = CHECKOUT.folder("integration/target/work/" + name);
    folder.delete("");
    Files.createDirectories(folder.path);
    // Stops Maven's search for a project root, which would end at the checkout and its settings.
    Files.createDirectories(folder.resolve(".mvn"));
    return folder;
  }

  Folder folder(String name) {
    return new Folder(resolve(name));
  }

  Path resolve(String name) {
    return path.resolve(name);
  }

  String read(String file) throws IOException {
    return Files.readString(resolve(file));
  }

  Folder write(String file, String text) throws IOException {
    Files.createDirectories(resolve(file).getParent());
    Files.writeString(resolve(file), text);
    return this;
  }

  /** Replaces text, which must be there. */
  Folder edit(String file, String from, String to) throws IOException {
    String text = read(file);
    if (!text.contains(from)) {
      throw new AssertionError(resolve(file) + " does not contain " + from);
    }
    return write(file, text.replace(from, to));
  }

  void delete(String name) throws IOException {
    if (Files.exists(resolve(name))) {
      try (Stream<Path> walk = Files.walk(resolve(name))) {
        for (Path each : walk.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(each);
        }
      }
    }
  }

  /** Copies all but what a clone of it would lack. */
  void copyTo(Folder other) throws IOException {
    try (Stream<Path> entries = Files.list(path)) {
      Files.createDirectories(other.path);
      for (Path entry : entries.toList()) {
        String name = entry.getFileName().toString();
        if (Set.of(".git", "target", "dependency-reduced-pom.xml").contains(name)) {
          continue;
        }
        if (Files.isDirectory(entry)) {
          folder(name).copyTo(other.folder(name));
        } else {
          Files.copy(entry, other.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
  }

  /** The relative names of the files with an ending, at any depth, in order. */
  List<String> files(String ending) throws IOException {
    try (Stream<Path> walk = Files.walk(path)) {
      return walk.filter(Files::isRegularFile)
          .map(file -> path.relativize(file).toString())
          .filter(name -> name.endsWith(ending))
          .sorted()
          .toList();
    }
  }

  /** Runs a command that must succeed, and gives the lines of its standard output. */
  List<String> run(Command command) throws IOException {
    return command.runIn(path).succeeded().lines().toList();
  }

  /** Runs a command that must fail, and gives all that it printed. */
  String fail(Command command) throws IOException {
    return command.runIn(path).failed();
  }
}
