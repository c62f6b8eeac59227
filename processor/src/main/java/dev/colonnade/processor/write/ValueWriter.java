package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.FieldPath;
import dev.colonnade.processor.model.Target;
import dev.colonnade.processor.model.Visibility;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Writes the companion of a value component: its {@code ValueType}, and the classes that it makes.
 */
final class ValueWriter {
  private static final ParameterSpec STORE = ParameterSpec.builder(Spi.STORE, "store").build();
  private static final ParameterSpec OBJECTS =
      ParameterSpec.builder(
              ParameterizedTypeName.get(ClassName.get(IntFunction.class), Spi.GAME_OBJECT),
              "objects")
          .build();

  private final ComponentModel component;
  private final Target target;
  private final ColumnCode columns;

  private ValueWriter(ComponentModel component, Target target) {
    this.target = target;
    this.component = component;
    this.columns = new ColumnCode(component.data());
  }

  static TypeSpec write(ComponentModel component, Target target) {
    return new ValueWriter(component, target).companion();
  }

  private TypeSpec companion() {
    TypeSpec.Builder companion = Specs.companion(component.companion(), component.type(), target);
    // A public class must not name a package-private component in its extends clause.
    boolean isOwnType = component.visibility() == Visibility.PUBLIC;
    ClassName valueType = isOwnType ? component.companion() : component.nested("Type");
    if (isOwnType) {
      extendValueType(companion);
    } else {
      companion
          .addMethod(Specs.privateConstructor())
          .addType(
              extendValueType(TypeSpec.classBuilder(valueType).addModifiers(PRIVATE, STATIC, FINAL))
                  .build());
    }
    StorageWriter storage = new StorageWriter(component, columns);
    companion
        .addField(
            Specs.typeConstant(
                Specs.ofAny(Spi.COMPONENT_TYPE), CodeBlock.of("new $T()", valueType)))
        .addMethods(DataWriter.describe(component, target))
        .addMethod(storage.textOf())
        .addType(storage.block())
        .addType(storage.cursor());
    if (target == Target.BOTH_LAYOUTS) {
      companion.addType(storage.part());
    }
    return companion.build();
  }

  private TypeSpec.Builder extendValueType(TypeSpec.Builder type) {
    type.superclass(ParameterizedTypeName.get(Spi.VALUE_TYPE, component.type()))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addStatement(
                    "super(describe(), $T.class, $T.class)",
                    component.view(),
                    component.mutableView())
                .build())
        .addMethods(DataWriter.columnMethods(component.data(), columns))
        .addMethod(
            ColumnCode.withArrays(Specs.override("newBlock", Spi.BLOCK))
                .addStatement("return new $T(arrays, first)", component.block())
                .build())
        .addMethod(valueLookup())
        .addMethod(viewLookup());
    return target == Target.BOTH_LAYOUTS
        ? type.addMethods(partMethods()).addMethod(partLookup())
        : type;
  }

  private List<MethodSpec> partMethods() {
    MethodSpec.Builder store = ColumnCode.withRow(takePart("store"));
    MethodSpec.Builder load = ColumnCode.withRow(takePart("load"));
    for (FieldPath column : columns.columns()) {
      store.addStatement("$L = $L", columns.cell(column), partField(column));
      load.addStatement("$L = $L", partField(column), columns.cell(column));
    }
    return List.of(
        Specs.override("newPart", Spi.PART)
            .addStatement("return new $T()", component.part())
            .build(),
        Specs.override("get", ClassName.OBJECT)
            .addParameter(Spi.PART, "part")
            .addStatement("return (($T) part).get()", component.part())
            .build(),
        DataWriter.takeValue(takePart("set"), component.data())
            .addCode(columns.unpack(null, false))
            .addCode(columns.write(null, this::partField))
            .build(),
        store.build(),
        load.build());
  }

  private MethodSpec.Builder takePart(String name) {
    return Specs.override(name, TypeName.VOID)
        .addParameter(Spi.PART, "part")
        .addStatement("$1T fields = ($1T) part", component.part());
  }

  private CodeBlock partField(FieldPath column) {
    return CodeBlock.of("fields.$N", columns.nameOf(column));
  }

  private MethodSpec valueLookup() {
    return lookup(
        "chunkValues",
        Spi.CHUNK_LOOKUP,
        List.of(STORE),
        at().addStatement("return (($T) block).read(row)", component.block()));
  }

  private MethodSpec viewLookup() {
    return lookup(
        "chunkViews",
        Spi.VIEW_LOOKUP,
        List.of(STORE),
        at().addStatement("return new $T(($T) block, row)", component.cursor(), component.block()),
        Specs.override("aim", TypeName.VOID)
            .addParameter(Spi.CURSOR, "cursor")
            .addParameter(Spi.BLOCK, "block")
            .addStatement(
                "(($T) cursor).block = ($T) block", component.cursor(), component.block()));
  }

  private static MethodSpec.Builder at() {
    return Specs.override("at", ClassName.OBJECT)
        .addParameter(Spi.BLOCK, "block")
        .addParameter(int.class, "row");
  }

  private MethodSpec partLookup() {
    return lookup(
        "partValues",
        Spi.PART_LOOKUP,
        List.of(STORE, OBJECTS),
        Specs.override("of", ClassName.OBJECT)
            .addParameter(Spi.PART, "part")
            .addStatement("return (($T) part).get()", component.part()));
  }

  private MethodSpec lookup(
      String name, ClassName base, List<ParameterSpec> parameters, MethodSpec.Builder... methods) {
    List<CodeBlock> arguments =
        parameters.stream().map(parameter -> CodeBlock.of("$N", parameter)).toList();
    TypeSpec.Builder lookup =
        TypeSpec.anonymousClassBuilder(Specs.commas(arguments)).superclass(base);
    Stream.of(methods).forEach(method -> lookup.addMethod(method.build()));
    if (component.sparse() && !base.equals(Spi.PART_LOOKUP)) {
      lookup.addMethod(
          Specs.override("isSparse", TypeName.BOOLEAN).addStatement("return true").build());
    }
    return Specs.override(name, base)
        .addParameters(parameters)
        .addCode("return $L;\n", lookup.build())
        .build();
  }
}
