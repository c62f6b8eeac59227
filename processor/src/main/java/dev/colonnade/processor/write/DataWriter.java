package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Contents;
import dev.colonnade.processor.model.DataModel;
import dev.colonnade.processor.model.EventModel;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.FieldPath;
import dev.colonnade.processor.model.Indexing;
import dev.colonnade.processor.model.LibraryRecord;
import dev.colonnade.processor.model.Names;
import dev.colonnade.processor.model.ResourceModel;
import dev.colonnade.processor.model.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes what components, events and resources share: a description, and the way in and out of
 * columns.
 */
final class DataWriter {

  private DataWriter() {}

  /** A tag or a by-reference component. */
  static TypeSpec component(ComponentModel component, Target target) {
    return Specs.companion(component.companion(), component.type(), target)
        .addField(Specs.typeConstant(Specs.ofAny(Spi.COMPONENT_TYPE), dataType(component.data())))
        .addMethod(Specs.privateConstructor())
        .addMethods(describe(component, target))
        .build();
  }

  static TypeSpec event(EventModel event) {
    return Specs.companion(event.companion(), event.type())
        .addField(Specs.typeConstant(Specs.ofAny(Spi.DATA_TYPE), dataType(event.data())))
        .addMethod(Specs.privateConstructor())
        .addMethods(describe(event.data(), description(event.data())))
        .build();
  }

  static TypeSpec resource(ResourceModel resource) {
    CodeBlock factory = Specs.factory(resource.type(), resource.creation());
    return Specs.companion(resource.companion(), resource.type())
        .addField(
            Specs.typeConstant(
                Spi.RESOURCE_TYPE,
                CodeBlock.of(
                    "new $T($L, $L)", Spi.RESOURCE_TYPE, dataType(resource.data()), factory)))
        .addMethod(Specs.privateConstructor())
        .addMethods(describe(resource.data(), description(resource.data())))
        .build();
  }

  private static CodeBlock dataType(DataModel data) {
    return switch (data.storage()) {
      case TAG ->
          CodeBlock.of(
              data.isSingleton()
                  ? "$T.tag(describe(), $T.INSTANCE)"
                  : "$T.tag(describe(), new $T())",
              Spi.COMPONENT_TYPE,
              data.type());
      case REFERENCE, FAMILY -> CodeBlock.of("$T.reference(describe())", Spi.COMPONENT_TYPE);
      case VALUE ->
          CodeBlock.of(
              "$L",
              TypeSpec.anonymousClassBuilder("describe()")
                  .superclass(ParameterizedTypeName.get(Spi.DATA_TYPE, data.type()))
                  .addMethods(columnMethods(data, new ColumnCode(data)))
                  .build());
    };
  }

  /** The methods of {@code DataType} for a value. */
  static List<MethodSpec> columnMethods(DataModel data, ColumnCode columns) {
    List<MethodSpec> methods = new ArrayList<>();
    if (data.needsCheck()) {
      methods.add(
          Specs.override("needsCheck", TypeName.BOOLEAN).addStatement("return true").build());
      methods.add(
          takeValue(Specs.override("check", TypeName.VOID), data)
              .addCode(columns.unpack(null, true))
              .build());
    }
    methods.add(
        ColumnCode.withRow(takeValue(Specs.override("write", TypeName.VOID), data))
            .addCode(columns.unpack(null, false))
            .addCode(columns.write(null, columns::cell))
            .build());
    methods.add(
        ColumnCode.withRow(Specs.override("read", ClassName.OBJECT))
            .addStatement("return $L", columns.read(columns::cell))
            .build());
    return methods;
  }

  /** Adds a parameter of type {@code Object}, and casts it to the variable {@code value}. */
  static MethodSpec.Builder takeValue(MethodSpec.Builder method, DataModel data) {
    return method
        .addParameter(Object.class, "object")
        .addStatement("$1T value = ($1T) object", data.type());
  }

  /** The method {@code describe()}, which makes the {@code TypeInfo}, and its helpers. */
  static List<MethodSpec> describe(ComponentModel component, Target target) {
    Statements calls = description(component.data());
    if (component.oneFrame()) {
      calls.call("oneFrame()");
    }
    if (component.sparse()) {
      calls.call("sparse()");
    }

    if (component.mutable()) {
      calls.call("mutable()");
    }
    component
        .indexing()
        .links()
        .forEach((path, policy) -> calls.call("link($S, $T.$N)", path, Api.ON_DESPAWN, policy));
    Indexing.Spatial spatial = component.indexing().spatial();
    if (spatial != null) {
      calls.callWithVarargs(
          "spatial",
          CodeBlock.of("$L", spatial.cell()),
          spatial.paths().stream().map(path -> CodeBlock.of("$S", path)).toList());
    }
    if (target == Target.CHUNKED_ONLY) {
      calls.call("chunkedOnly()");
    }
    ClassName family = component.family();
    if (family != null) {
      calls.call("family($T.class)", family);
    }
    return describe(component.data(), calls);
  }

  private static List<MethodSpec> describe(DataModel data, Statements calls) {
    List<MethodSpec> methods = new ArrayList<>();
    MethodSpec describe =
        MethodSpec.methodBuilder("describe")
            .addModifiers(PRIVATE, STATIC)
            .returns(infoType(data))
            .addStatement(
                "$T $N = new $T<>($L, $T.class, $S)",
                infoType(data),
                infoVariable(data),
                Spi.TYPE_INFO,
                Api.VERSION,
                data.type(),
                data.savedName())
            .addCode(calls.toCode("describe", methods))
            .addStatement("return $N", infoVariable(data))
            .build();
    methods.add(0, describe);
    methods.addAll(new SchemaWriter(data.contents()).methods());
    return methods;
  }

  /** A variable would obscure a package of its name, such as that of {@code info.game.Mood}. */
  private static String infoVariable(DataModel data) {
    NameAllocator names = new NameAllocator();
    Stream.concat(
            data.enums().stream(),
            data.contents().defaults().values().stream().map(Contents.DefaultValue::holder))
        .forEach(type -> names.newName(type.canonicalName().replaceFirst("\\..*", "")));
    return names.newName("info");
  }

  private static Statements description(DataModel data) {
    Statements calls = new Statements(infoType(data), infoVariable(data));
    SchemaWriter schemas = new SchemaWriter(data.contents());
    schemas.describeColumn("", calls);
    for (FieldPath column : data.columns()) {
      Field field = column.field();
      boolean boxedEntity = field.kind() == Field.Kind.REFERENCE && field.type().equals(Api.ENTITY);
      calls.callWithVarargs(
          boxedEntity ? "referenceColumn" : "column",
          CodeBlock.of("$S, $T.class", column.dotted(), Names.erase(field.type())),
          column.formerPaths().stream().map(path -> CodeBlock.of("$S", path)).toList());
      schemas.describeColumn(column.dotted(), calls);
      if (field.nullness() == Field.Nullness.NULLABLE
          && !data.contents().defaults().containsKey(column.dotted())) {
        // Or it would take the default of its type.
        calls.call("defaultValue($S, () -> null)", column.dotted());
      }
    }
    if (!data.formerNames().isEmpty()) {
      calls.call("formerNames($L)", Specs.strings(data.formerNames()));
    }
    data.enums().forEach(type -> calls.call("constants($T.class, $T::values)", type, type));
    for (DataModel.FormerConstant constant : data.formerConstants()) {
      calls.call(
          "formerConstant($T.class, $S, $S)",
          constant.enumType(),
          constant.formerName(),
          constant.name());
    }
    data.dataClasses().forEach(type -> calls.call("dataClass($T.class)", type));
    data.libraryRecords().forEach(library -> describe(library, calls));
    if (!data.saved()) {
      calls.call("unsaved()");
    }
    return calls;
  }

  private static void describe(LibraryRecord library, Statements calls) {
    List<CodeBlock> arguments = new ArrayList<>();
    List<CodeBlock> results = new ArrayList<>();
    List<CodeBlock> types = new ArrayList<>();
    for (Field field : library.fields()) {
      arguments.add(CodeBlock.of("($T) fields[$L]", field.type(), arguments.size()));
      results.add(CodeBlock.of("value.$L", field.accessor()));
      types.add(CodeBlock.of("$T.class", Names.erase(field.type())));
    }
    calls.callWithVarargs(
        "libraryRecord",
        CodeBlock.of(
            "$1T.class,$Wfields -> new $1T($2L),$Wvalue -> new $3T {$4L}",
            library.type(),
            Specs.commas(arguments),
            Specs.OBJECTS,
            Specs.commas(results)),
        types);
  }

  private static TypeName infoType(DataModel data) {
    return ParameterizedTypeName.get(Spi.TYPE_INFO, data.type());
  }
}
