package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds and checks the fields that are marked {@code @Default}. */
final class Defaults {
  private Defaults() {}

  /** Reports each that is wrong in one of the user's own types. */
  static void check(TypeElement type, Problems problems) {
    List<VariableElement> marked = marked(type);
    for (VariableElement field : marked) {
      String fault = field.equals(marked.get(0)) ? faultOf(type, field) : "the type has another";
      if (fault != null) {
        problems.add(
            Sites.of(type).field(Mirrors.nameOf(field)),
            Message.BAD_DEFAULT,
            field.getSimpleName(),
            fault);
      }
    }
  }

  /**
   * The name of a type's sound default, or null. It is an error if code beside {@code user} cannot
   * read it.
   */
  static @Nullable String fieldOf(TypeElement type, TypeElement user, Problems problems) {
    VariableElement field = marked(type).stream().findFirst().orElse(null);
    if (field == null || faultOf(type, field) != null) {
      return null;
    }
    if (!Getter.isReachable(field, user)) {
      problems.add(
          Sites.of(user),
          Message.HIDDEN_DEFAULT,
          user.getSimpleName(),
          type.getSimpleName() + "." + field.getSimpleName());
      return null;
    }
    return Mirrors.nameOf(field);
  }

  private static List<VariableElement> marked(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> KnownAnnotations.on(field).has(KnownAnnotation.DEFAULT))
        .toList();
  }

  private static @Nullable String faultOf(TypeElement type, VariableElement field) {
    KnownAnnotations annotations = KnownAnnotations.on(type);
    boolean flattened =
        annotations.has(KnownAnnotation.COMPONENT)
            && annotations.get(KnownAnnotation.COMPONENT).flag("flatten");
    if (!Mirrors.isRecord(type) && !flattened) {
      return "it is not in a record, and a plain class takes its defaults from its field initialisers";
    } else if (Mirrors.isGeneric(type)) {
      return "no one value suits every use of a generic record";
    } else if (!Mirrors.is(field, STATIC)) {
      return "it is not static";
    } else if (Mirrors.is(field, PRIVATE)) {
      return "it is private";
    }
    return type.equals(Mirrors.elementOf(field.asType()))
        ? null
        : "its type is not " + type.getSimpleName();
  }
}
