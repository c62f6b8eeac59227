package dev.colonnade.processor.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** The Kotlin classes that have been looked at so far, each once. */
final class KotlinClasses {
  private final Elements elements;

  private final Map<String, Optional<KotlinClass>> decoded = new HashMap<>();
  private final Map<String, Optional<DataClasses.Obstacle>> obstacles = new HashMap<>();

  KotlinClasses(Elements elements) {
    this.elements = elements;
  }

  /** Empty for a Java class, and for one whose metadata a shrinker has emptied. */
  Optional<KotlinClass> of(TypeElement type) {
    return decoded.computeIfAbsent(type.getQualifiedName().toString(), name -> decode(type));
  }

  Optional<DataClasses.Obstacle> obstacleIn(TypeElement type) {
    return obstacles.computeIfAbsent(
        type.getQualifiedName().toString(),
        name -> of(type).flatMap(kotlin -> DataClasses.obstacleIn(type, kotlin)));
  }

  List<Optional<TypeElement>> subclassesOf(TypeElement type) {
    return of(type).stream()
        .flatMap(kotlin -> kotlin.subclasses().stream())
        .map(name -> Optional.ofNullable(elements.getTypeElement(name)))
        .toList();
  }

  private static Optional<KotlinClass> decode(TypeElement type) {
    KnownAnnotations annotations = KnownAnnotations.on(type);
    if (!annotations.has(KnownAnnotation.KOTLIN_METADATA)) {
      return Optional.empty();
    }
    return KotlinClass.decode(annotations.get(KnownAnnotation.KOTLIN_METADATA).mirror());
  }
}
