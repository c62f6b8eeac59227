package dev.colonnade.processor.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;

/**
 * What {@code @kotlin.Metadata} says of a class, and its Java form does not: kapt's stubs show
 * neither {@code data} nor {@code sealed}, and leave out the members that Java cannot name.
 *
 * <p>The numbers are those of the Kotlin compiler's {@code metadata.proto}, which only grows.
 * JetBrains' reader would put Kotlin's library on every Java program's processor path.
 *
 * @param properties those of a data class's primary constructor, in order
 * @param subclasses the canonical names of a sealed type's direct subclasses
 */
record KotlinClass(
    Kind kind,
    boolean isSealed,
    List<String> properties,
    List<String> subclasses,
    List<Function> functions) {
  /** What the class is in Kotlin. */
  enum Kind {
    DATA_CLASS,
    VALUE_CLASS,
    OBJECT,
    DATA_OBJECT,
    COMPANION,
    /** Holds the top-level functions of a file. */
    FILE,
    /** Made up by the compiler, like an interface's {@code DefaultImpls}. */
    SYNTHETIC,
    OTHER
  }

  /** A function, with the canonical names of its annotations. Kotlin lists those from 2.4 on. */
  record Function(String name, String jvmName, List<String> annotations) {}

  private static final int CLASS_FLAGS = 1;
  private static final int CLASS_CONSTRUCTOR = 8;
  private static final int CLASS_FUNCTION = 9;
  private static final int CLASS_SEALED_SUBCLASS = 16;
  private static final int FILE_FUNCTION = 3;
  private static final int CONSTRUCTOR_FLAGS = 1;
  private static final int CONSTRUCTOR_PARAMETER = 2;
  private static final int PARAMETER_NAME = 2;
  private static final int FUNCTION_NAME = 2;
  private static final int FUNCTION_ANNOTATION = 12;
  private static final int FUNCTION_JVM_SIGNATURE = 100;
  private static final int SIGNATURE_NAME = 1;
  private static final int ANNOTATION_CLASS = 1;

  private static final int SEALED = 3 << 4;
  private static final int KIND_MASK = 7 << 6;
  private static final int OBJECT_KIND = 5 << 6;
  private static final int COMPANION_KIND = 6 << 6;
  private static final int DATA = 1 << 10;
  private static final int VALUE = 1 << 13;
  private static final int SECONDARY_CONSTRUCTOR = 1 << 4;

  /** Empty if the annotation is damaged, or in an encoding that is not known. */
  static Optional<KotlinClass> decode(AnnotationMirror metadata) {
    try {
      return Optional.of(
          switch ((Integer) attribute(metadata, "k").orElse(1)) {
            case 1 -> ofClass(body(metadata), texts(metadata, "d2"));
            case 2, 5 ->
                ofKind(Kind.FILE, functions(body(metadata), FILE_FUNCTION, texts(metadata, "d2")));
            case 4 -> ofKind(Kind.FILE, List.of());
            default -> ofKind(Kind.SYNTHETIC, List.of());
          });
    } catch (IllegalArgumentException | BufferUnderflowException | IndexOutOfBoundsException e) {
      return Optional.empty();
    }
  }

  /** Whether it is an {@code object} with an {@code INSTANCE}. */
  boolean isObject() {
    return kind == Kind.OBJECT || kind == Kind.DATA_OBJECT;
  }

  private static KotlinClass ofKind(Kind kind, List<Function> functions) {
    return new KotlinClass(kind, false, List.of(), List.of(), functions);
  }

  private static KotlinClass ofClass(ProtoMessage body, List<String> texts) {
    int flags = body.number(CLASS_FLAGS, 0);
    return new KotlinClass(
        kindOf(flags),
        (flags & SEALED) == SEALED,
        body.messages(CLASS_CONSTRUCTOR).stream()
            .filter(each -> (each.number(CONSTRUCTOR_FLAGS, 0) & SECONDARY_CONSTRUCTOR) == 0)
            .flatMap(primary -> primary.messages(CONSTRUCTOR_PARAMETER).stream())
            .map(parameter -> texts.get(parameter.number(PARAMETER_NAME, -1)))
            .toList(),
        body.numbers(CLASS_SEALED_SUBCLASS).stream().map(id -> className(texts.get(id))).toList(),
        functions(body, CLASS_FUNCTION, texts));
  }

  private static Kind kindOf(int flags) {
    boolean isData = (flags & DATA) != 0;
    return switch (flags & KIND_MASK) {
      case OBJECT_KIND -> isData ? Kind.DATA_OBJECT : Kind.OBJECT;
      case COMPANION_KIND -> Kind.COMPANION;
      default -> isData ? Kind.DATA_CLASS : (flags & VALUE) != 0 ? Kind.VALUE_CLASS : Kind.OTHER;
    };
  }

  private static List<Function> functions(ProtoMessage body, int field, List<String> texts) {
    return body.messages(field).stream().map(function -> function(function, texts)).toList();
  }

  private static Function function(ProtoMessage function, List<String> texts) {
    int name = function.number(FUNCTION_NAME, -1);
    int jvmName =
        function.messages(FUNCTION_JVM_SIGNATURE).stream()
            .map(signature -> signature.number(SIGNATURE_NAME, name))
            .findFirst()
            .orElse(name);
    return new Function(
        texts.get(name),
        texts.get(jvmName),
        function.messages(FUNCTION_ANNOTATION).stream()
            .map(annotation -> className(texts.get(annotation.number(ANNOTATION_CLASS, -1))))
            .toList());
  }

  /** A class is spelled {@code La/B$C;}, or {@code a/B.C} if a dollar is part of its name. */
  private static String className(String text) {
    String name =
        text.endsWith(";") ? text.substring(1, text.length() - 1).replace('$', '.') : text;
    return name.replace('/', '.');
  }

  /** After a zero, each character is a byte: of a table about the texts, and then of the class. */
  private static ProtoMessage body(AnnotationMirror metadata) {
    ByteBuffer bytes = ISO_8859_1.encode(String.join("", texts(metadata, "d1")));
    if (bytes.get() != 0) {
      throw new IllegalArgumentException("Unknown encoding");
    }
    ProtoMessage.takeDelimited(bytes);
    return new ProtoMessage(bytes);
  }

  private static List<String> texts(AnnotationMirror metadata, String name) {
    List<?> values = (List<?>) attribute(metadata, name).orElse(List.of());
    return values.stream().map(value -> ((AnnotationValue) value).getValue().toString()).toList();
  }

  /** {@link Attributes} would need Kotlin's library, which a Java program may not compile with. */
  private static Optional<Object> attribute(AnnotationMirror metadata, String name) {
    return metadata.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
        .findFirst()
        .map(entry -> entry.getValue().getValue());
  }
}
