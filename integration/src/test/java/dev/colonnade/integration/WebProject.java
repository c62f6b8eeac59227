package dev.colonnade.integration;

import java.io.IOException;
import java.util.List;

/** The README's Maven project, with what the manual adds for the web. Node runs what it builds. */
record WebProject(Folder folder) {
  enum Target {
    WEBASSEMBLY_GC("wasm.js", "wasmGC"),
    JAVASCRIPT("script.js", "classes.js");

    private final String launcher;
    private final String markOfLauncher;

    Target(String launcher, String markOfLauncher) {
      this.launcher = launcher;
      this.markOfLauncher = markOfLauncher;
    }
  }

  static WebProject in(Folder folder) throws IOException {
    folder
        .write("pom.xml", Page.README.block("xml", "<project"))
        .edit("pom.xml", "</plugins>", Page.PLATFORMS.block("xml", "<plugin>") + "</plugins>");
    for (Target target : Target.values()) {
      folder.write(target.launcher, Page.PLATFORMS.block("js", target.markOfLauncher));
    }
    return new WebProject(folder).dependingOn(Page.PLATFORMS.block("xml", "teavm-classlib"));
  }

  WebProject dependingOn(String dependency) throws IOException {
    folder.edit("pom.xml", "</dependencies>", dependency + "</dependencies>");
    return this;
  }

  WebProject dependingOn(String group, String artifact, String version) throws IOException {
    return dependingOn(
        "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></dependency>"
            .formatted(group, artifact, version));
  }

  WebProject withShims() throws IOException {
    return dependingOn(Page.PLATFORMS.block("xml", "colonnade-teavm"));
  }

  /** Builds for both targets. */
  void build(String mainClass) throws IOException {
    folder.write(
        "pom.xml",
        folder.read("pom.xml").replaceFirst("<mainClass>[^<]*", "<mainClass>" + mainClass));
    folder.run(Installation.get().maven(Page.PLATFORMS.arguments("mvn -q process-classes")));
  }

  List<String> run(Target target) throws IOException {
    return folder.run(Command.of("node", target.launcher));
  }
}
