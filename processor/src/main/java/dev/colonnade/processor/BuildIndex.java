package dev.colonnade.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.Site;
import dev.colonnade.processor.read.Project;
import dev.colonnade.processor.read.Task;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/**
 * Remembers from one compilation to the next which types each declaration's code follows from, so
 * that compiling one file can renew the code of the others.
 *
 * <p>The file lies among the generated sources, which stay out of jars. Each line has a role, a
 * type and its origins: {@code SYSTEM_CLASS game/Motion game/Motion game/Position}.
 */
final class BuildIndex {
  static final String FILE = "colonnade.index";

  private final Filer filer;
  private final Problems problems;
  private final SortedMap<Task, List<ClassName>> earlier = new TreeMap<>();
  private final Map<Task, List<ClassName>> current = new HashMap<>();
  private boolean isOnDisk;

  /** Reads what earlier compilations left, if any did. */
  BuildIndex(Filer filer, Problems problems) {
    this.problems = problems;
    this.filer = filer;
    try {
      FileObject file = filer.getResource(StandardLocation.SOURCE_OUTPUT, "", FILE);
      isOnDisk = "file".equals(file.toUri().getScheme());
      try (InputStream in = file.openInputStream()) {
        new String(in.readAllBytes(), UTF_8).lines().forEach(this::parse);
      }
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException absentOrDamaged) {
      earlier.clear();
    }
  }

  /** Whether the compiler writes to folders, and not to memory. */
  boolean isOnDisk() {
    return isOnDisk;
  }

  /**
   * The declarations of earlier compilations whose code may change with the types that are compiled
   * now, each given once. A world also changes with what is {@code found} in its packages.
   */
  List<Task> takeOutdated(Project project, Collection<Task> found) {
    earlier
        .keySet()
        .removeIf(task -> project.isCompiled(task.type()) || !project.contains(task.type()));
    Set<String> packages = found.stream().map(task -> task.type().packageName()).collect(toSet());
    List<Task> outdated = new ArrayList<>();
    earlier.forEach(
        (task, origins) -> {
          boolean isWorld = task.role() == Task.Role.WORLD_INTERFACE;
          if (origins.stream()
              .anyMatch(
                  type ->
                      project.isCompiled(type)
                          || (isWorld && packages.contains(type.packageName())))) {
            outdated.add(task);
          }
        });
    // An entry stays until it is replaced, in case this compilation cannot read its type.
    outdated.forEach(task -> current.put(task, earlier.remove(task)));
    return outdated;
  }

  /** Notes the origins of what a task has read. A world is read again from its interface on. */
  void put(Task task, Collection<ClassName> origins) {
    current.put(
        task.role() == Task.Role.WORLD ? new Task(Task.Role.WORLD_INTERFACE, task.type()) : task,
        List.copyOf(origins));
  }

  /** Leaves the file for the next compilation. */
  void write() {
    SortedMap<Task, List<ClassName>> all = new TreeMap<>(earlier);
    all.putAll(current);
    StringBuilder text = new StringBuilder();
    all.forEach(
        (task, origins) ->
            text.append(
                Stream.concat(Stream.of(task.type()), origins.stream())
                    .map(BuildIndex::format)
                    .collect(joining(" ", task.role() + " ", "\n"))));
    try (OutputStream out =
        filer.createResource(StandardLocation.SOURCE_OUTPUT, "", FILE).openOutputStream()) {
      out.write(text.toString().getBytes(UTF_8));
    } catch (FilerException noPlace) {
      // A compilation of several modules has no folder that is common to them.
    } catch (IOException e) {
      problems.add(Site.NOWHERE, Message.CANNOT_WRITE, FILE, e);
    }
  }

  private void parse(String line) {
    List<String> words = List.of(line.split(" ", -1));
    earlier.put(
        new Task(Task.Role.valueOf(words.get(0)), parseType(words.get(1))),
        words.stream().skip(2).map(BuildIndex::parseType).toList());
  }

  private static String format(ClassName type) {
    return type.packageName() + "/" + String.join(".", type.simpleNames());
  }

  private static ClassName parseType(String word) {
    int slash = word.indexOf('/');
    String[] names = word.substring(slash + 1).split("\\.", -1);
    return ClassName.get(
        word.substring(0, slash), names[0], Arrays.copyOfRange(names, 1, names.length));
  }
}
