package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import dev.colonnade.processor.model.Contents.DefaultValue;
import dev.colonnade.processor.model.Names;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds and checks the fields that are marked {@code @Default}. */
final class Defaults {
  private Defaults() {}

  /** Reports each that is wrong in one of the user's own types. */
  static void check(TypeElement type, Dialect dialect, Problems problems) {
    List<VariableElement> marked = marked(type);
    for (VariableElement field : marked) {
      String fault =
          field.equals(marked.get(0)) ? faultOf(type, dialect, field) : "the type has another";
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
   * A type's sound default, or null. It is an error if code beside {@code user} cannot read it. A
   * data class that marks none has its default arguments, if every property has one.
   */
  static @Nullable DefaultValue of(
      TypeElement type, TypeElement user, Dialect dialect, Problems problems) {
    VariableElement field = marked(type).stream().findFirst().orElse(null);
    if (field == null) {
      return dialect.isDataClass(type)
              && !Mirrors.isGeneric(type)
              && Mirrors.isConstructible(type, List.of())
          ? new DefaultValue(ClassName.get(type), true, "")
          : null;
    } else if (faultOf(type, dialect, field) != null) {
      return null;
    }
    DefaultValue holder = new DefaultValue(ClassName.get(type), false, "");
    Optional<String> throughCompanion = companionGetter(type, dialect, field);
    if (throughCompanion.isPresent()) {
      return holder.then(throughCompanion.get());
    }
    if (!Getter.isReachable(field, user)) {
      problems.add(
          Sites.of(user),
          Message.HIDDEN_DEFAULT,
          user.getSimpleName(),
          type.getSimpleName() + "." + field.getSimpleName());
      return null;
    }
    return holder.then(Mirrors.nameOf(field));
  }

  /** The property of a companion object is a private field of the class around it. */
  private static Optional<String> companionGetter(
      TypeElement type, Dialect dialect, VariableElement field) {
    String getter = Names.kotlinGetter(Mirrors.nameOf(field));
    return ElementFilter.typesIn(type.getEnclosedElements()).stream()
        .filter(
            nested ->
                dialect.is(nested, KotlinClass.Kind.COMPANION) && !Mirrors.is(nested, PRIVATE))
        .flatMap(
            companion ->
                DataClasses.method(companion, getter).stream()
                    .map(found -> companion.getSimpleName() + "." + found.accessor()))
        .findFirst();
  }

  private static List<VariableElement> marked(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> KnownAnnotations.on(field).has(KnownAnnotation.DEFAULT))
        .toList();
  }

  private static @Nullable String faultOf(
      TypeElement type, Dialect dialect, VariableElement field) {
    KnownAnnotations annotations = KnownAnnotations.on(type);
    boolean flattened =
        annotations.has(KnownAnnotation.COMPONENT)
            && annotations.get(KnownAnnotation.COMPONENT).flag("flatten");
    if (!dialect.isRecord(type) && !flattened) {
      return "it is not in a record, and a plain class takes its defaults from its field initialisers";
    } else if (Mirrors.isGeneric(type)) {
      return "no one value suits every use of a generic record";
    } else if (!Mirrors.is(field, STATIC)) {
      return "it is not static";
    } else if (Mirrors.is(field, PRIVATE) && companionGetter(type, dialect, field).isEmpty()) {
      return "it is private";
    }
    return type.equals(Mirrors.elementOf(field.asType()))
        ? null
        : "its type is not " + type.getSimpleName();
  }
}
