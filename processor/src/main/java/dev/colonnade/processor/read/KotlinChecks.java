package dev.colonnade.processor.read;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.STATIC;

import dev.colonnade.processor.check.Message;
import dev.colonnade.processor.check.Problems;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Reports the Kotlin declarations that would be skipped or misread in silence. */
final class KotlinChecks {
  private final Dialects dialects;
  private final Problems problems;
  private boolean hasWarned;

  KotlinChecks(Catalog catalog) {
    this.dialects = catalog.dialects();
    this.problems = catalog.problems();
  }

  /** Checks one type of this compilation. */
  void check(TypeElement type, KnownAnnotations annotations) {
    if (!annotations.has(KnownAnnotation.KOTLIN_METADATA)) {
      return;
    }
    if (dialects.isUnset() && !hasWarned) {
      KotlinClass.decode(annotations.get(KnownAnnotation.KOTLIN_METADATA).mirror())
          .flatMap(kotlin -> lossWithoutOption(type, kotlin, annotations))
          .ifPresent(
              loss -> {
                hasWarned = true;
                problems.warn(Sites.of(type), Message.KOTLIN_OPTION_UNSET, loss);
              });
    }
    if (dialects.own().readsKotlin()) {
      dialects
          .own()
          .kotlin(type)
          .ifPresentOrElse(
              kotlin -> checkFunctions(type, kotlin),
              () -> problems.add(Sites.of(type), Message.UNREADABLE_KOTLIN, type.getSimpleName()));
    }
  }

  /** Reports the first missing type among the fields, systems and row methods of a Kotlin class. */
  void checkResolved(TypeElement type) {
    if (dialects.own().kotlin(type).isEmpty()) {
      return;
    }
    Stream.of(
            SystemReader.markedIn(type).stream()
                .flatMap(method -> method.getParameters().stream())
                .map(Element::asType),
            Mirrors.instanceFieldsOf(type).stream().map(Element::asType),
            Mirrors.methodsOf(type).stream()
                .filter(method -> Mirrors.is(method, ABSTRACT))
                .map(ExecutableElement::getReturnType))
        .flatMap(used -> used)
        .flatMap(used -> Mirrors.unresolvedIn(used).stream())
        .findFirst()
        .ifPresent(
            missing ->
                problems.add(
                    Sites.of(type), Message.UNRESOLVED_IN_KAPT, type.getSimpleName(), missing));
  }

  /** Why Java cannot call a system, hook or condition as it is meant, in words that follow "it". */
  static Optional<String> whyNotCallable(ExecutableElement method) {
    if (KnownAnnotations.on(method).has(KnownAnnotation.JVM_OVERLOADS)) {
      return Optional.of("is marked @JvmOverloads, which makes several methods of it");
    }
    return Mirrors.erasedTypes(method.getParameters()).stream()
            .anyMatch(type -> type.toString().equals("kotlin.coroutines.Continuation"))
        ? Optional.of("is a suspend function")
        : Optional.empty();
  }

  /** A program that was written without the option may rely on this, so it is no error. */
  private static Optional<String> lossWithoutOption(
      TypeElement type, KotlinClass kotlin, KnownAnnotations annotations) {
    if (kotlin.kind() == KotlinClass.Kind.FILE) {
      return SystemReader.markedIn(type).stream()
          .findFirst()
          .map(
              method ->
                  "the top-level function "
                      + method.getSimpleName()
                      + " runs only if Java code lists its file's class");
    }
    boolean wouldBeValue =
        annotations.has(KnownAnnotation.COMPONENT)
            && !annotations.get(KnownAnnotation.COMPONENT).isTrue("flatten")
            && (kotlin.kind() == KotlinClass.Kind.DATA_CLASS || kotlin.isObject())
            && DataClasses.obstacleIn(type, kotlin).isEmpty();
    return wouldBeValue
        ? Optional.of(type.getSimpleName() + " is stored by reference, and has no views")
        : Optional.empty();
  }

  private void checkFunctions(TypeElement type, KotlinClass kotlin) {
    List<ExecutableElement> methods = SystemReader.markedIn(type);
    for (ExecutableElement method : methods) {
      if (kotlin.kind() == KotlinClass.Kind.FILE) {
        problems.add(Sites.of(method), Message.TOP_LEVEL_SYSTEM, method.getSimpleName());
      } else if (kotlin.kind() == KotlinClass.Kind.COMPANION && !hasStaticTwin(method, type)) {
        problems.add(
            Sites.of(method), Message.COMPANION_SYSTEM, Mirrors.enclosing(type).getSimpleName());
      }
    }
    List<KotlinClass.Function> declared =
        kotlin.functions().stream().filter(KotlinChecks::isSystemOrHook).toList();
    for (KotlinClass.Function function : declared) {
      String name = function.jvmName();
      if (declared.stream().filter(other -> other.jvmName().equals(name)).count()
          > methods.stream().filter(method -> Mirrors.nameOf(method).equals(name)).count()) {
        problems.add(
            Sites.of(type),
            Message.UNCALLABLE_FUNCTION,
            function.name(),
            "is hidden from Java, by its name, a parameter of a value class or @JvmSynthetic");
      }
    }
  }

  private static boolean hasStaticTwin(ExecutableElement method, TypeElement companion) {
    return SystemReader.markedIn((TypeElement) Mirrors.enclosing(companion)).stream()
        .filter(twin -> Mirrors.is(twin, STATIC))
        .anyMatch(twin -> Mirrors.signatureOf(twin).equals(Mirrors.signatureOf(method)));
  }

  private static boolean isSystemOrHook(KotlinClass.Function function) {
    return SystemReader.ROLES.stream()
        .anyMatch(role -> function.annotations().contains(role.qualifiedName()));
  }
}
