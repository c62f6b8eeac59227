package dev.colonnade.processor.read;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The Colonnade annotations on an element. */
final class Marks {
  private static final Map<String, Mark> BY_NAME =
      Arrays.stream(Mark.values())
          .collect(Collectors.toUnmodifiableMap(Mark::qualifiedName, mark -> mark));

  private final Map<Mark, AnnotationMirror> mirrors = new EnumMap<>(Mark.class);

  private Marks() {}

  static Marks on(Element element) {
    return onAny(List.of(element));
  }

  /** Merges the annotations of elements that stand for one declaration. */
  static Marks onAny(List<? extends Element> elements) {
    Marks marks = new Marks();
    for (Element element : elements) {
      for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
        TypeElement type = (TypeElement) mirror.getAnnotationType().asElement();
        Mark mark = BY_NAME.get(type.getQualifiedName().toString());
        if (mark != null) {
          marks.mirrors.putIfAbsent(mark, mirror);
        }
      }
    }
    return marks;
  }

  boolean has(Mark mark) {
    return mirrors.containsKey(mark);
  }

  /** Those of {@code candidates} that are present. */
  List<Mark> among(List<Mark> candidates) {
    return candidates.stream().filter(this::has).toList();
  }

  /** The values of an annotation that is present. */
  Attributes get(Mark mark) {
    return new Attributes(Objects.requireNonNull(mirrors.get(mark)));
  }

  /** The {@code value} of an annotation, or the empty string if it is absent. */
  String text(Mark mark) {
    return has(mark) ? get(mark).value("value", String.class) : "";
  }

  List<String> formerNames() {
    return has(Mark.FORMER_NAME) ? get(Mark.FORMER_NAME).list("value", String.class) : List.of();
  }
}
