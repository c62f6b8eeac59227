package dev.colonnade.processor;

import dev.colonnade.processor.model.Names;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The Java source of a Kotlin class in the package {@code game}, as kapt's stub has it, but with
 * bodies so that it runs. The integration tests hold these shapes to the real compiler.
 */
final class KotlinStub {
  private static final int SEALED_INTERFACE = 3 << 4 | 1 << 6;
  private static final int OBJECT = 5 << 6;
  private static final int COMPANION = 6 << 6;
  private static final int DATA = 1 << 10;
  private static final int VALUE = 1 << 13;

  final String name;
  private final String keyword;
  private final List<String> texts = new ArrayList<>();
  private final ByteArrayOutputStream metadata = new ByteArrayOutputStream();
  private final StringBuilder members = new StringBuilder();
  private boolean isFile;
  private String annotations = "";
  private String supertypes = "";

  private KotlinStub(String keyword, String name, int flags) {
    this.keyword = keyword;
    this.name = name;
    metadata.writeBytes(number(1, flags));
  }

  /** A program with the option, and with those of Kotlin's own types that stubs name. */
  static Program program(KotlinStub... stubs) {
    return programWithoutOption(stubs).option("-Acolonnade.kotlin=true");
  }

  static Program programWithoutOption(KotlinStub... stubs) {
    Program program =
        new Program()
            .option("-Xlint:-processing")
            .file(
                "kotlin.Metadata",
                "public @interface Metadata { int k(); String[] d1(); String[] d2(); }")
            .file("kotlin.Lazy", "public interface Lazy {}")
            .file("kotlin.jvm.JvmOverloads", "public @interface JvmOverloads {}")
            .file("kotlin.jvm.JvmRecord", "public @interface JvmRecord {}")
            .file("kotlin.coroutines.Continuation", "public interface Continuation {}")
            .file("org.jetbrains.annotations.Nullable", "public @interface Nullable {}");
    for (KotlinStub stub : stubs) {
      program.file("game." + stub.name, stub.source());
    }
    return program;
  }

  /**
   * Each property is its field's declaration, like {@code final float x}. It is nullable if its
   * type ends in a question mark, and has no getter if it starts with {@code private}.
   */
  static KotlinStub dataClass(String name, String... properties) {
    KotlinStub stub = new KotlinStub("final class", name, DATA).primaryConstructor(properties);
    List<String> parameters = new ArrayList<>();
    StringBuilder assignments = new StringBuilder();
    for (String property : properties) {
      String field = lastWord(property, 0);
      String type = lastWord(property, 1).replace("?", "");
      String nullable = property.contains("?") ? "@org.jetbrains.annotations.Nullable " : "";
      stub.with(nullable + "private " + property.replace("?", "").replace("private ", "") + ";");
      if (!property.startsWith("private")) {
        stub.with(
            "public %s %s() { return %s; }".formatted(type, Names.kotlinGetter(field), field));
      }
      parameters.add(type.replace("List<", "List<? extends ") + " " + field);
      assignments.append("this.%1$s = (%2$s) %1$s; ".formatted(field, type));
    }
    return stub.with(
        "@SuppressWarnings({\"cast\", \"unchecked\"}) public %s(%s) { %s}"
            .formatted(name, String.join(", ", parameters), assignments));
  }

  /** A data class whose members are all left to {@link #with}. */
  static KotlinStub bareDataClass(String keyword, String name, String... properties) {
    return new KotlinStub(keyword, name, DATA).primaryConstructor(properties);
  }

  static KotlinStub valueClass(String name) {
    return new KotlinStub("final class", name, VALUE);
  }

  static KotlinStub plainClass(String name) {
    return new KotlinStub("final class", name, 0);
  }

  static KotlinStub plainInterface(String name) {
    return new KotlinStub("interface", name, 1 << 6);
  }

  static KotlinStub object(String name) {
    return singleton(name, OBJECT);
  }

  static KotlinStub dataObject(String name) {
    return singleton(name, OBJECT | DATA);
  }

  static KotlinStub companion() {
    return new KotlinStub("static final class", "Companion", COMPANION);
  }

  static KotlinStub file(String name) {
    KotlinStub stub = plainClass(name);
    stub.isFile = true;
    return stub;
  }

  static KotlinStub sealedInterface(String name, String... subclasses) {
    KotlinStub stub = new KotlinStub("interface", name, SEALED_INTERFACE);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (String subclass : subclasses) {
      packed.writeBytes(varint(stub.text("Lgame/" + subclass + ";")));
    }
    stub.metadata.writeBytes(message(16, packed.toByteArray()));
    return stub;
  }

  KotlinStub marked(String given) {
    annotations = given;
    return this;
  }

  /** Gives what follows the name, like {@code implements Shape}. */
  KotlinStub inheriting(String clause) {
    supertypes = clause;
    return this;
  }

  /** Adds Java members, of which the metadata says nothing. */
  KotlinStub with(String source) {
    members.append(source).append(' ');
    return this;
  }

  /** Adds a function with one of Colonnade's annotations, and its Java form, which may be empty. */
  KotlinStub function(String annotation, String jvmName, String source) {
    metadata.writeBytes(
        message(
            isFile ? 3 : 9,
            number(2, text(jvmName.replaceFirst("[$-].*", ""))),
            message(12, number(1, text("Ldev/colonnade/annotations/" + annotation + ";"))),
            message(100, number(1, text(jvmName)))));
    return with(source.isEmpty() ? "" : "@" + annotation + " " + source);
  }

  /** On one line. */
  String source() {
    byte[] bytes = metadata.toByteArray();
    return "@kotlin.Metadata(k = %d, d1 = \"\\0\\0%s\", d2 = {%s}) %s public %s %s %s { %s}"
        .formatted(
            isFile ? 2 : 1,
            IntStream.range(0, bytes.length)
                .mapToObj(i -> "\\%03o".formatted(bytes[i] & 0xFF))
                .collect(Collectors.joining()),
            texts.stream().map(text -> '"' + text + '"').collect(Collectors.joining(", ")),
            annotations,
            keyword,
            name,
            supertypes,
            members);
  }

  private static KotlinStub singleton(String name, int flags) {
    return new KotlinStub("final class", name, flags)
        .with("public static final %1$s INSTANCE = new %1$s(); private %1$s() {}".formatted(name));
  }

  private KotlinStub primaryConstructor(String... properties) {
    ByteArrayOutputStream parameters = new ByteArrayOutputStream();
    for (String property : properties) {
      parameters.writeBytes(message(2, number(2, text(lastWord(property, 0)))));
    }
    metadata.writeBytes(message(8, parameters.toByteArray()));
    return this;
  }

  private static String lastWord(String text, int skipped) {
    List<String> words = List.of(text.split(" ", -1));
    return words.get(words.size() - 1 - skipped);
  }

  private int text(String text) {
    texts.add(text);
    return texts.size() - 1;
  }

  private static byte[] number(int field, int value) {
    return join(varint(field << 3), varint(value));
  }

  private static byte[] message(int field, byte[]... parts) {
    byte[] body = join(parts);
    return join(varint(field << 3 | 2), varint(body.length), body);
  }

  private static byte[] varint(int value) {
    return value < 0x80
        ? new byte[] {(byte) value}
        : join(new byte[] {(byte) (value | 0x80)}, varint(value >>> 7));
  }

  private static byte[] join(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      all.writeBytes(part);
    }
    return all.toByteArray();
  }
}
