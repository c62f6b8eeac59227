package dev.colonnade.integration;

import java.io.IOException;
import java.util.List;

/** The program in the README. */
final class Quickstart {
  static final List<String> OUTPUT = List.of("Position[x=0.016666668, y=0.033333335]");

  private Quickstart() {}

  /** An empty folder, with the program pasted into it. */
  static Folder in(String name) throws IOException {
    return Folder.fresh(name)
        .write("src/main/java/Main.java", Page.README.block("java", "void main("));
  }
}
