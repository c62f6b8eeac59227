package dev.colonnade.processor.read;

import java.util.Collection;
import javax.lang.model.element.Element;

/**
 * Lombok adds members and modifiers to the user's own classes. Processors see all of them only from
 * the next round on, whichever comes first on the path.
 */
public final class Lombok {
  private Lombok() {}

  /** Whether Lombok is going to change any of these elements, or what is inside them. */
  public static boolean changes(Collection<? extends Element> elements) {
    return elements.stream()
        .anyMatch(element -> isAnnotated(element) || changes(element.getEnclosedElements()));
  }

  private static boolean isAnnotated(Element element) {
    return element.getAnnotationMirrors().stream()
        .anyMatch(mirror -> mirror.getAnnotationType().toString().startsWith("lombok."));
  }
}
