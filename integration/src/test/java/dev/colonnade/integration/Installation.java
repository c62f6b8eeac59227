package dev.colonnade.integration;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/**
 * A copy of the checkout, installed by the README's command in a local repository of its own. The
 * user's local repository serves as a cache of other people's artifacts, and is only read.
 */
final class Installation {
  static final String VERSION = System.getProperty("colonnade.version");
  static final List<String> PUBLISHED =
      List.of(
          "annotations", "runtime", "processor", "harness", "replication", "inspector", "teavm");

  private static final Folder REPOSITORY = Folder.CHECKOUT.folder("integration/target/repository");
  private static final String SETTINGS =
      """
      <settings>
        <profiles>
          <profile>
            <id>cache</id>
            <repositories><repository>%1$s</repository></repositories>
            <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
          </profile>
        </profiles>
        <activeProfiles><activeProfile>cache</activeProfile></activeProfiles>
      </settings>
      """
          .formatted(
              """
              <id>cache</id>
              <url>%s</url>
              <releases><checksumPolicy>ignore</checksumPolicy></releases>
              """
                  .formatted(Path.of(System.getProperty("colonnade.cache")).toUri()));

  private static Installation shared;

  private Installation() throws IOException {
    REPOSITORY.delete("dev/colonnade");
    REPOSITORY.write("settings.xml", SETTINGS);
    cloneTo("clone").run(maven(Page.README.arguments("mvn install"), "-Prelease"));
  }

  /** Installs on first use. */
  static synchronized Installation get() throws IOException {
    if (shared == null) {
      shared = new Installation();
    }
    return shared;
  }

  static Folder cloneTo(String name) throws IOException {
    Folder clone = Folder.fresh(name);
    Folder.CHECKOUT.copyTo(clone);
    return clone;
  }

  /** The jar of one of these tests' own dependencies. */
  static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  Command maven(Object... arguments) {
    return Command.of(Path.of(System.getProperty("colonnade.maven"), "bin", "mvn"), "-B", "-q")
        .with("--global-settings", REPOSITORY.resolve("settings.xml"), localRepository())
        .with(arguments)
        .setting("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
  }

  /** The option that Maven and Gradle's {@code mavenLocal()} both follow. */
  String localRepository() {
    return "-Dmaven.repo.local=" + REPOSITORY.path();
  }

  Folder repository() {
    return REPOSITORY;
  }

  /** An installed file, such as {@code file("runtime", "-sources.jar")}. */
  Path file(String module, String ending) {
    return REPOSITORY.resolve(
        "dev/colonnade/colonnade-%1$s/%2$s/colonnade-%1$s-%2$s%3$s"
            .formatted(module, VERSION, ending));
  }

  Path processor() {
    return file("processor", ".jar");
  }

  /** The runtime and what it requires, which leaves out Jackson. */
  List<Path> runtime() {
    return List.of(
        file("runtime", ".jar"),
        file("annotations", ".jar"),
        REPOSITORY.resolve("org/jspecify/jspecify/1.0.0/jspecify-1.0.0.jar"));
  }

  /**
   * The options that compile with the processor into a folder, with libraries before the runtime.
   */
  List<String> compilerOptions(String output, Object... libraries) {
    return List.of(
        "-d", output, "-classpath", classPath(libraries), "-processorpath", processor().toString());
  }

  /** Runs a main class, with libraries before the runtime. */
  Command java(String mainClass, Object... libraries) {
    return Command.jdk("java", "-classpath", classPath(libraries), mainClass);
  }

  String classPath(Object... libraries) {
    return Command.path(List.of(libraries), runtime());
  }
}
