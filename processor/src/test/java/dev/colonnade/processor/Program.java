package dev.colonnade.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.NullMarked;

/** Source files that a test compiles with the processor, under {@code -Xlint:all -Werror}. */
final class Program {
  /** The runtime, the annotations and JSpecify. */
  static final List<Path> LIBRARIES =
      Stream.of(World.class, Component.class, NullMarked.class).map(Program::locationOf).toList();

  /** On one line, so that a file's lines keep their numbers. */
  private static final String IMPORTS =
      "import dev.colonnade.*; import dev.colonnade.annotations.*; ";

  private final List<JavaFileObject> sources = new ArrayList<>();
  private final List<Path> classPath = new ArrayList<>(LIBRARIES);
  private final List<String> options =
      new ArrayList<>(List.of("-Xlint:all", "-Werror", "--release", "17"));
  private final List<Processor> otherProcessors = new ArrayList<>();
  private UnaryOperator<Processor> wrapper = UnaryOperator.identity();
  private boolean processed = true;

  /**
   * Adds the file for a top-level type. Its package line and Colonnade's imports are put before the
   * text.
   */
  Program file(String qualifiedName, String text) {
    int dot = qualifiedName.lastIndexOf('.');
    String header = dot < 0 ? "" : "package " + qualifiedName.substring(0, dot) + "; ";
    sources.add(JavaFileObjects.forSourceString(qualifiedName, header + IMPORTS + text));
    return this;
  }

  Program against(Path... libraries) {
    classPath.addAll(List.of(libraries));
    return this;
  }

  Program withoutRuntime() {
    classPath.remove(locationOf(World.class));
    return this;
  }

  Program option(String option) {
    options.add(option);
    return this;
  }

  Program alongside(Processor other) {
    otherProcessors.add(other);
    return this;
  }

  /** Wraps the processor, as a build tool does. */
  Program through(UnaryOperator<Processor> tool) {
    wrapper = tool;
    return this;
  }

  Program withoutProcessor() {
    processed = false;
    return option("-proc:none");
  }

  Program shuffled(long seed) {
    Collections.shuffle(sources, new Random(seed));
    return this;
  }

  Compilation compile() {
    List<Processor> processors = new ArrayList<>(otherProcessors);
    if (processed) {
      processors.add(wrapper.apply(new ColonnadeProcessor()));
    }
    return Compiler.javac()
        .withProcessors(processors)
        .withOptions(options)
        .withClasspath(classPath.stream().map(Path::toFile).toList())
        .compile(sources);
  }

  /** Compiles without a warning, and puts the class files in a folder. */
  Path compileTo(Path folder) throws IOException {
    for (JavaFileObject file : succeed().generatedFiles()) {
      if (file.getKind() == JavaFileObject.Kind.CLASS) {
        Path target = folder.resolve(pathOf(file));
        Files.createDirectories(target.getParent());
        try (InputStream in = file.openInputStream()) {
          Files.copy(in, target, StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
    return folder;
  }

  /**
   * Compiles without a warning, and gives the text of each generated source and diagram by its
   * path.
   */
  SortedMap<String, String> generatedText() throws IOException {
    SortedMap<String, String> texts = new TreeMap<>();
    for (JavaFileObject file : succeed().generatedFiles()) {
      if (file.getKind() != JavaFileObject.Kind.CLASS) {
        texts.put(pathOf(file), file.getCharContent(false).toString());
      }
    }
    return texts;
  }

  private Compilation succeed() {
    Compilation compilation = compile();
    assertThat(compilation).succeededWithoutWarnings();
    return compilation;
  }

  private static String pathOf(JavaFileObject file) {
    return file.toUri().getPath().replaceFirst("^/[A-Z_]+/", "");
  }

  private static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
