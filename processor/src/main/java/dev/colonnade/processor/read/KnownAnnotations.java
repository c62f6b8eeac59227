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

/** The annotations on an element that the processor knows. */
final class KnownAnnotations {
  private static final Map<String, KnownAnnotation> BY_NAME =
      Arrays.stream(KnownAnnotation.values())
          .collect(
              Collectors.toUnmodifiableMap(
                  KnownAnnotation::qualifiedName, annotation -> annotation));

  private final Map<KnownAnnotation, AnnotationMirror> mirrors =
      new EnumMap<>(KnownAnnotation.class);

  private KnownAnnotations() {}

  static KnownAnnotations on(Element element) {
    return onAny(List.of(element));
  }

  /** Merges the annotations of elements that stand for one declaration. */
  static KnownAnnotations onAny(List<? extends Element> elements) {
    KnownAnnotations annotations = new KnownAnnotations();
    for (Element element : elements) {
      for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
        TypeElement type = (TypeElement) mirror.getAnnotationType().asElement();
        KnownAnnotation annotation = BY_NAME.get(type.getQualifiedName().toString());
        if (annotation != null) {
          annotations.mirrors.putIfAbsent(annotation, mirror);
        }
      }
    }
    return annotations;
  }

  boolean has(KnownAnnotation annotation) {
    return mirrors.containsKey(annotation);
  }

  /** Those of {@code candidates} that are present. */
  List<KnownAnnotation> among(List<KnownAnnotation> candidates) {
    return candidates.stream().filter(this::has).toList();
  }

  /** The values of an annotation that is present. */
  Attributes get(KnownAnnotation annotation) {
    return new Attributes(Objects.requireNonNull(mirrors.get(annotation)));
  }

  /** The {@code value} of an annotation, or the empty string if it is absent. */
  String text(KnownAnnotation annotation) {
    return has(annotation) ? get(annotation).value("value", String.class) : "";
  }

  List<String> formerNames() {
    return has(KnownAnnotation.FORMER_NAME)
        ? get(KnownAnnotation.FORMER_NAME).list("value", String.class)
        : List.of();
  }
}
