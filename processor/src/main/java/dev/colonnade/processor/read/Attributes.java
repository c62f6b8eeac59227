package dev.colonnade.processor.read;

import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * The values of one annotation, with its defaults. One that has not resolved throws {@link
 * Unresolved}.
 */
record Attributes(AnnotationMirror mirror) {
  <T> T value(String name, Class<T> type) {
    return as(type, find(name));
  }

  boolean flag(String name) {
    return value(name, Boolean.class);
  }

  /** As {@link #flag}, but false while the value has not resolved. */
  boolean isTrue(String name) {
    return Boolean.TRUE.equals(find(name).getValue());
  }

  <T> List<T> list(String name, Class<T> type) {
    List<?> values = value(name, List.class);
    return values.stream().map(value -> as(type, (AnnotationValue) value)).toList();
  }

  private static <T> T as(Class<T> type, AnnotationValue annotationValue) {
    Object value = annotationValue.getValue();
    // Compilers put a string in place of a class or constant that they cannot find.
    if (!type.isInstance(value)
        || "<error>".equals(value)
        || (value instanceof TypeMirror named && !Mirrors.isResolved(named))) {
      throw new Unresolved();
    }
    return type.cast(value);
  }

  private AnnotationValue find(String name) {
    for (ExecutableElement attribute :
        ElementFilter.methodsIn(mirror.getAnnotationType().asElement().getEnclosedElements())) {
      if (attribute.getSimpleName().contentEquals(name)) {
        AnnotationValue given = mirror.getElementValues().get(attribute);
        AnnotationValue value = given != null ? given : attribute.getDefaultValue();
        if (value != null) {
          return value;
        }
      }
    }
    throw new Unresolved();
  }
}
