package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The final fields of a generated class, and the constructor code that gets them from the runtime.
 */
final class Members {
  private final NameAllocator names;
  private final String source;
  private final List<FieldSpec> fields = new ArrayList<>();
  private final CodeBlock.Builder wiring = CodeBlock.builder();

  /** {@code source} is the name wished for the constructor's parameter. */
  Members(ClassName owner, String source) {
    this(owner, source, List.of());
  }

  /** No field or variable gets one of the names that are {@code taken}. */
  Members(ClassName owner, String source, List<String> taken) {
    this.names =
        Specs.variableNames(
            owner, Stream.concat(Stream.of("value"), taken.stream()).toArray(String[]::new));
    this.source = names.newName(source);
  }

  /** A name for a variable of this type. */
  static String nameFor(TypeName type) {
    if (type instanceof ParameterizedTypeName generic) {
      return generic.typeArguments().isEmpty()
          ? nameFor(generic.rawType())
          : nameFor(generic.typeArguments().get(0)) + generic.rawType().simpleName();
    }
    return type instanceof ClassName named ? Names.decapitalize(named.simpleName()) : "resource";
  }

  /** The constructor's parameter. */
  String source() {
    return source;
  }

  /** Names for one method, none of which hides a field. */
  NameAllocator newScope() {
    return names.clone();
  }

  /** Adds a field, and returns its name. */
  String field(TypeName type, String wish, CodeBlock value) {
    String name = names.newName(wish);
    fields.add(FieldSpec.builder(type, name, PRIVATE, FINAL).build());
    wiring.addStatement("$N = $L", name, value);
    return name;
  }

  /** Adds a field with the store of a component, and returns its name. */
  String store(Binding.OfComponent use) {
    return field(
        Spi.STORE, nameFor(use.component().type()) + "Store", TermsCode.store(source, use));
  }

  /** An expression that calls a method of the constructor's parameter, given from its name on. */
  CodeBlock ask(String format, Object... arguments) {
    return CodeBlock.of("$N.$L", source, CodeBlock.of(format, arguments));
  }

  /** Adds such a call as a statement. */
  void declare(String format, Object... arguments) {
    wiring.addStatement(ask(format, arguments));
  }

  void addCode(CodeBlock statements) {
    wiring.add(statements);
  }

  TypeSpec.Builder addTo(TypeSpec.Builder type, ClassName sourceType) {
    return type.addFields(fields)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(sourceType, source)
                .addCode(wiring.build())
                .build());
  }
}
