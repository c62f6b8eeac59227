package dev.colonnade.compatibility;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The {@linkplain TypeFacts facts} about the public types of some packages. */
final class Api {
  private static final String INDENT = "  ";

  private final Map<String, SortedSet<String>> factsByType = new TreeMap<>();

  private Api() {}

  /** Describes the classes that a loader has in the accepted packages. */
  static Api of(ClassLoader loader, Predicate<String> packages) throws IOException {
    Api api = new Api();
    ClassPath.from(loader).getAllClasses().stream()
        .filter(file -> packages.test(file.getPackageName()))
        .<Class<?>>map(ClassPath.ClassInfo::load)
        .filter(TypeFacts::isVisible)
        .forEach(type -> api.factsByType.put(type.getName(), TypeFacts.of(type)));
    return api;
  }

  /** Reads what {@link #text} wrote. */
  static Api parse(String text) {
    Api api = new Api();
    SortedSet<String> facts = new TreeSet<>();
    for (String line : text.lines().toList()) {
      if (line.startsWith(INDENT)) {
        facts.add(line.strip());
      } else if (!line.isEmpty()) {
        facts = new TreeSet<>();
        api.factsByType.put(line, facts);
      }
    }
    return api;
  }

  /** Each type's name, with its facts indented below it. */
  String text() {
    List<String> paragraphs = new ArrayList<>();
    factsByType.forEach(
        (type, facts) ->
            paragraphs.add(type + "\n" + String.join("\n", facts).indent(INDENT.length())));
    return String.join("\n", paragraphs);
  }

  /** The changes that could stop a program written against {@code released} from working. */
  List<String> breaksSince(Api released) {
    List<String> breaks = new ArrayList<>();
    released.factsByType.forEach(
        (type, before) -> {
          SortedSet<String> now = factsByType.get(type);
          if (now == null) {
            breaks.add(type + " is gone");
            return;
          }
          before.stream()
              .filter(fact -> !fact.startsWith(TypeFacts.REQUIRES) && !now.contains(fact))
              .forEach(fact -> breaks.add(type + " lost: " + fact));
          now.stream()
              .filter(fact -> fact.startsWith(TypeFacts.REQUIRES) && !before.contains(fact))
              .forEach(fact -> breaks.add(type + " now " + fact + ", which needs a default"));
        });
    return breaks;
  }
}
