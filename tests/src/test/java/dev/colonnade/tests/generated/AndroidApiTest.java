package dev.colonnade.tests.generated;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;

/**
 * Checks the code that is generated for all of these tests against Android's API 26. Animal
 * Sniffer's plugin checks the runtime, but cannot tell generated classes from the tests.
 */
final class AndroidApiTest {
  private static final Path CLASSES = Path.of("target/test-classes");
  private static final Path GENERATED = Path.of("target/generated-test-sources/test-annotations");

  // The program's own types, and the one that D8 replaces.
  private static final Set<String> IGNORED =
      Set.of("dev.colonnade.*", "com.badlogic.*", "java.lang.Record");

  @Test
  void generatedCodeUsesOnlyWhatAndroidHas() throws IOException {
    List<Path> generated = classes(AndroidApiTest::isGenerated);

    assertThat(generated.size()).isGreaterThan(1_000);
    assertThat(findings(generated)).isEmpty();
  }

  @Test
  void aNewerMethodIsFound() throws IOException {
    assertThat(findings(classes(file -> file.endsWith("AndroidApiTest.class"))))
        .contains("Stream.toList");
  }

  private static boolean isGenerated(Path classFile) {
    String name = CLASSES.relativize(classFile).toString();
    return Files.exists(GENERATED.resolve(name.replaceFirst("(\\$.*)?\\.class$", ".java")));
  }

  private static List<Path> classes(Predicate<Path> wanted) throws IOException {
    try (Stream<Path> files = Files.walk(CLASSES)) {
      return files.filter(file -> file.toString().endsWith(".class")).filter(wanted).toList();
    }
  }

  private static String findings(List<Path> classes) throws IOException {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    try (InputStream signature = Files.newInputStream(Path.of("target/android.signature"))) {
      SignatureChecker checker =
          new SignatureChecker(
              signature, IGNORED, new PrintWriterLogger(new PrintStream(log, true, UTF_8)));
      checker.setSourcePath(List.of());
      for (Path each : classes) {
        checker.process(each.toFile());
      }
    }
    return log.toString(UTF_8);
  }
}
