package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import dev.colonnade.processor.model.Composite;
import dev.colonnade.processor.model.Contents;
import dev.colonnade.processor.model.SchemaModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Writes the description of the types inside one type's fields: a method for each record, plain
 * class and sealed type. All of it uses raw types, so one record's code serves any type arguments.
 */
final class SchemaWriter {
  private final Contents contents;
  private final NameAllocator names = new NameAllocator();

  SchemaWriter(Contents contents) {
    this.contents = contents;
    contents
        .composites()
        .forEach(
            composite ->
                names.newName("schemaOf" + composite.type().simpleName(), composite.key()));
  }

  /** Adds the calls on a {@code TypeInfo} that say what one column holds. */
  void describeColumn(String path, Statements calls) {
    SchemaModel schema = contents.schemas().get(path);
    if (schema != null) {
      calls.call("schema($S, schemas -> $L)", path, expression(schema));
    }
    if (contents.byReference().contains(path)) {
      calls.call("byReference($S)", path);
    }
    Contents.DefaultValue value = contents.defaults().get(path);
    if (value != null) {
      calls.call("defaultValue($S, () -> $L)", path, expression(value));
    }
  }

  List<MethodSpec> methods() {
    List<MethodSpec> methods = new ArrayList<>();
    for (Composite composite : contents.composites()) {
      methods.add(method(composite));
      if (composite.defaultValue() != null) {
        methods.add(
            constant(
                methodName("default", composite), composite, expression(composite.defaultValue())));
      }
      if (composite.isSingleton()) {
        methods.add(
            constant(
                methodName("instance", composite),
                composite,
                CodeBlock.of("$T.INSTANCE", composite.type())));
      }
    }
    return methods;
  }

  /** In a method of its own, no variable can obscure the package of a qualified name. */
  private static MethodSpec constant(String name, Composite record, CodeBlock value) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(PRIVATE, STATIC)
        .returns(record.type())
        .addStatement("return $L", value)
        .build();
  }

  private String methodName(String role, Composite record) {
    return names.get(record.key()).replaceFirst("schema", role);
  }

  private static CodeBlock expression(Contents.DefaultValue value) {
    return CodeBlock.of(
        value.isConstructed() ? "new $T()$L" : "$T$L", value.holder(), value.access());
  }

  private CodeBlock expression(SchemaModel schema) {
    if (schema instanceof SchemaModel.Scalar scalar) {
      return CodeBlock.of("schemas.scalar($T.class)", scalar.type());
    } else if (schema instanceof SchemaModel.Opaque opaque) {
      return CodeBlock.of("schemas.opaque($T.class, $S)", opaque.type(), opaque.reason());
    } else if (schema instanceof SchemaModel.Holder holder) {
      CodeBlock parts = Specs.commas(holder.parts().stream().map(this::expression).toList());
      return holder.kind() == SchemaModel.Holder.Kind.OPTIONAL
          ? CodeBlock.of("schemas.optional($L)", parts)
          : CodeBlock.of(
              "schemas.$N($T.class,$W$L)",
              holder.kind().name().toLowerCase(Locale.ROOT),
              holder.type(),
              parts);
    }
    return CodeBlock.of("$N(schemas)", names.get(((SchemaModel.Named) schema).key()));
  }

  private MethodSpec method(Composite composite) {
    String factory =
        switch (composite.kind()) {
          case RECORD -> "record";
          case PLAIN_CLASS -> "plainClass";
          case SEALED -> "sealed";
        };
    return MethodSpec.methodBuilder(names.get(composite.key()))
        .addModifiers(PRIVATE, STATIC)
        .returns(Spi.SCHEMA)
        .addParameter(Spi.SCHEMAS, "schemas")
        .addCode(
            "return schemas.$N($S, $T.class, described -> {\n$>",
            factory,
            composite.key(),
            composite.type())
        .addCode(composite.kind() == Composite.Kind.SEALED ? members(composite) : fields(composite))
        .addCode("$<});\n")
        .build();
  }

  private CodeBlock members(Composite sealed) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Composite.Member member : sealed.members()) {
      code.addStatement(
          "described.member($S, $L$L)",
          member.name(),
          expression(member.schema()),
          member.formerNames().isEmpty()
              ? ""
              : CodeBlock.of(", $L", Specs.strings(member.formerNames())));
    }
    return code.build();
  }

  private CodeBlock fields(Composite composite) {
    CodeBlock.Builder code = CodeBlock.builder();
    List<CodeBlock> arguments = new ArrayList<>();
    for (Composite.Property property : composite.properties()) {
      code.addStatement(field(composite.type(), property));
      if (composite.kind() == Composite.Kind.RECORD) {
        arguments.add(CodeBlock.of("($T) values[$L]", property.type(), arguments.size()));
      }
    }
    code.addStatement(
        "described.constructor(values -> $L)",
        composite.isSingleton()
            ? CodeBlock.of("$N()", methodName("instance", composite))
            : CodeBlock.of("new $T($L)", composite.type(), Specs.commas(arguments)));
    if (composite.defaultValue() != null) {
      code.addStatement("described.defaults(() -> $N())", methodName("default", composite));
    }
    return code.build();
  }

  private CodeBlock field(ClassName owner, Composite.Property property) {
    CodeBlock.Builder code = CodeBlock.builder();
    code.add(
        "described.field($S,$W$L,$Wowner -> (($T) owner).$L)",
        property.name(),
        expression(property.schema()),
        owner,
        property.getter());
    String setter = property.setter();
    if (setter != null && setter.isEmpty()) {
      code.add(
          "\n.setter((owner, value) -> (($T) owner).$N = ($T) value)",
          owner,
          property.name(),
          property.type());
    } else if (setter != null) {
      code.add(
          "\n.setter((owner, value) -> (($T) owner).$N(($T) value))",
          owner,
          setter,
          property.type());
    }
    if (!property.formerNames().isEmpty()) {
      code.add("\n.formerNames($L)", Specs.strings(property.formerNames()));
    }
    if (property.nullable()) {
      code.add("\n.nullable()");
    }
    return property.byReference() ? code.add("\n.byReference()").build() : code.build();
  }
}
