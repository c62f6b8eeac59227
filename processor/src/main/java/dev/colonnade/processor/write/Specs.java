package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.colonnade.processor.model.Creation;
import dev.colonnade.processor.model.Target;
import dev.colonnade.processor.model.Visibility;
import java.util.List;
import java.util.stream.Stream;

/** The pieces that every writer uses. */
final class Specs {
  static final TypeName OBJECTS = ArrayTypeName.of(ClassName.OBJECT);

  /**
   * What the user's types and modules could make the compiler say about code that they cannot edit.
   */
  private static final AnnotationSpec QUIET =
      AnnotationSpec.builder(SuppressWarnings.class)
          .addMember(
              "value",
              "{$L}",
              strings(
                  List.of(
                      "all",
                      "auxiliaryclass",
                      "cast",
                      "deprecation",
                      "exports",
                      "rawtypes",
                      "removal",
                      "unchecked")))
          .build();

  private Specs() {}

  /** Starts a public class that only the runtime and other generated code use. */
  static TypeSpec.Builder companion(ClassName name, ClassName owner) {
    return topLevel(TypeSpec.classBuilder(name), Visibility.PUBLIC)
        .addModifiers(FINAL)
        .addJavadoc(
            "What the Colonnade runtime needs of {@code $L}. Not for direct use.\n",
            owner.simpleName());
  }

  /** Starts a companion that tells later compilations which layouts it has code for. */
  static TypeSpec.Builder companion(ClassName name, ClassName owner, Target target) {
    TypeSpec.Builder type = companion(name, owner);
    return target == Target.CHUNKED_ONLY ? type.addAnnotation(Spi.CHUNKED_ONLY) : type;
  }

  static TypeSpec.Builder topLevel(TypeSpec.Builder type, Visibility visibility) {
    return visible(type.addAnnotation(QUIET), visibility);
  }

  static TypeSpec.Builder visible(TypeSpec.Builder type, Visibility visibility) {
    return visibility == Visibility.PUBLIC ? type.addModifiers(PUBLIC) : type;
  }

  /** The constant through which the runtime finds a companion's content. */
  static FieldSpec typeConstant(TypeName type, CodeBlock value) {
    return FieldSpec.builder(type, "TYPE", PUBLIC, STATIC, FINAL).initializer(value).build();
  }

  static MethodSpec privateConstructor() {
    return MethodSpec.constructorBuilder().addModifiers(PRIVATE).build();
  }

  /** Leaves out the annotation, which the compiler would process again in every round. */
  static MethodSpec.Builder override(String name, TypeName returns) {
    return MethodSpec.methodBuilder(name).addModifiers(PUBLIC).returns(returns);
  }

  /** The body of a method in a stub. */
  static CodeBlock unreachable() {
    return CodeBlock.of(
        "throw new $T($S);\n", IllegalStateException.class, "This program had compile errors.");
  }

  /** What makes an instance, or {@code null}. */
  static CodeBlock factory(ClassName type, Creation creation) {
    return switch (creation) {
      case NONE -> CodeBlock.of("null");
      case CONSTRUCTOR -> CodeBlock.of("$T::new", type);
      case SINGLETON -> CodeBlock.of("() -> $T.INSTANCE", type);
    };
  }

  static TypeName ofAny(ClassName generic) {
    return ParameterizedTypeName.get(generic, WildcardTypeName.subtypeOf(Object.class));
  }

  /** A list of arguments, which may wrap. */
  static CodeBlock commas(List<CodeBlock> items) {
    return CodeBlock.join(items, ",$W");
  }

  static CodeBlock strings(List<String> values) {
    return CodeBlock.join(values.stream().map(value -> CodeBlock.of("$S", value)).toList(), ", ");
  }

  /**
   * Hands out names for variables. In an expression a variable hides a type or package of its name,
   * so those with which the names in this code can start are taken already.
   */
  static NameAllocator variableNames(ClassName owner, String... alsoTaken) {
    NameAllocator names = new NameAllocator();
    Stream.concat(
            Stream.of(
                "dev",
                "java",
                owner.topLevelClassName().simpleName(),
                owner.canonicalName().split("\\.", -1)[0]),
            Stream.of(alsoTaken))
        .distinct()
        .forEach(names::newName);
    return names;
  }
}
