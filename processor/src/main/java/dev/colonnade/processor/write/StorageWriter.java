package dev.colonnade.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.ComponentModel;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.FieldPath;
import dev.colonnade.processor.model.ViewMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Writes the classes that hold a value and implement its views. HotSpot inlines a method of up to
 * 35 bytes even where it is seldom called, and a view that is not inlined has to be allocated, so
 * accessors are single expressions.
 */
final class StorageWriter {
  private final ComponentModel component;
  private final ColumnCode columns;

  StorageWriter(ComponentModel component, ColumnCode columns) {
    this.component = component;
    this.columns = columns;
  }

  TypeSpec block() {
    TypeSpec.Builder type = start(component.block(), Spi.BLOCK, component.columns());
    MethodSpec.Builder constructor = ColumnCode.withArrays(MethodSpec.constructorBuilder());
    for (FieldPath column : columns.columns()) {
      String name = columns.nameOf(column);
      constructor.addStatement("$N = $L", name, columns.array(column));
      type.addField(ColumnCode.arrayType(column), name, FINAL)
          .addMethod(
              Specs.override(column.methodName(), ColumnCode.arrayType(column))
                  .addStatement("return $N", name)
                  .build());
    }
    return type.addMethod(constructor.build())
        .addMethod(
            MethodSpec.methodBuilder("read")
                .addModifiers(PUBLIC)
                .addParameter(int.class, "row")
                .returns(component.type())
                .addStatement(
                    "return $L",
                    columns.read(column -> CodeBlock.of("$N[row]", columns.nameOf(column))))
                .build())
        .build();
  }

  TypeSpec cursor() {
    return start(component.cursor(), Spi.CURSOR, component.mutableView())
        .addField(component.block(), "block", PUBLIC)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PUBLIC)
                .addParameter(component.block(), "block")
                .addStatement("super(block)")
                .addStatement("this.block = block")
                .build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PUBLIC)
                .addParameter(component.block(), "block")
                .addParameter(int.class, "row")
                .addStatement("super(block, row)")
                .addStatement("this.block = block")
                .build())
        .addMethods(accessors().map(this::cursorMethod).toList())
        .addMethod(
            Specs.override("get", component.type())
                .addStatement("return block.read(row(this))")
                .build())
        .addMethod(
            set()
                .addStatement("int at = touch(this)")
                .addCode(columns.write(null, cellsAt("at")))
                .build())
        .addMethod(
            Specs.override("toString", ClassName.get(String.class))
                .addStatement(
                    "return row < 0 ? $S : $T.textOf(this)",
                    "A stale view of " + component.name(),
                    component.companion())
                .build())
        .addMethod(
            touch(component.cursor())
                .returns(int.class)
                .addStatement("int at = row(view)")
                .addCode(mark("marks(view, view.block)", "at"))
                .addStatement("return at")
                .build())
        .build();
  }

  private MethodSpec cursorMethod(ViewMethod method) {
    FieldPath path = method.path();
    MethodSpec.Builder code = ViewWriter.declare(method);
    String row = method.reads() ? "row(this)" : "touch(this)";
    if (method.role() == ViewMethod.Role.SET) {
      code.addCode(columns.unpack(path, true));
    }
    if (!path.isColumn()) {
      code.addStatement("int at = $L", row);
    }
    return code.addCode(access(method, cellsAt(path.isColumn() ? row : "at"))).build();
  }

  private ColumnCode.Cells cellsAt(String row) {
    return column -> CodeBlock.of("block.$N[$L]", columns.nameOf(column), row);
  }

  TypeSpec part() {
    return start(component.part(), Spi.PART, component.mutableView())
        .addFields(
            columns.columns().stream()
                .map(
                    column ->
                        FieldSpec.builder(column.field().storedType(), columns.nameOf(column))
                            .build())
                .toList())
        .addMethod(MethodSpec.constructorBuilder().build())
        .addMethods(accessors().map(this::partMethod).toList())
        .addMethod(
            Specs.override("get", component.type())
                .addStatement("return $L", columns.read(this::field))
                .build())
        .addMethod(
            set().addCode(columns.write(null, this::field)).addStatement("touch(this)").build())
        .addMethod(
            Specs.override("toString", ClassName.get(String.class))
                .addStatement("return $T.textOf(this)", component.companion())
                .build())
        .addMethod(touch(component.part()).addCode(mark("view.marks", "0")).build())
        .build();
  }

  private MethodSpec partMethod(ViewMethod method) {
    MethodSpec.Builder code = ViewWriter.declare(method);
    if (method.role() == ViewMethod.Role.SET) {
      code.addCode(columns.unpack(method.path(), true));
    }
    code.addCode(access(method, this::field));
    return (method.reads() ? code : code.addStatement("touch(this)")).build();
  }

  private CodeBlock field(FieldPath column) {
    return CodeBlock.of("$N", columns.nameOf(column));
  }

  private CodeBlock access(ViewMethod method, ColumnCode.Cells cells) {
    if (!method.reads()) {
      return columns.write(method.path(), cells);
    }
    CodeBlock result =
        method.role() == ViewMethod.Role.GET
            ? ColumnCode.read(method.path(), cells)
            : cells.of(method.path());
    return CodeBlock.builder().addStatement("return $L", result).build();
  }

  /** The getters and setters. The views themselves add, and have the properties. */
  private Stream<ViewMethod> accessors() {
    return ViewMethod.of(component).stream()
        .filter(method -> method.role() != ViewMethod.Role.ADD && !method.isProperty());
  }

  /**
   * The text of a view, as a record's would be. It makes no copy, which a constructor might refuse.
   */
  MethodSpec textOf() {
    List<CodeBlock> parts = new ArrayList<>();
    for (Field field : component.data().fields()) {
      String before = parts.isEmpty() ? component.name() + "[" : ", ";
      parts.add(CodeBlock.of("$S + view.$N()", before + field.name() + "=", field.name()));
    }
    return MethodSpec.methodBuilder("textOf")
        .addModifiers(PRIVATE, STATIC)
        .addParameter(component.view(), "view")
        .returns(String.class)
        .addStatement("return $L + $S", CodeBlock.join(parts, "$W+ "), "]")
        .build();
  }

  private MethodSpec.Builder set() {
    return Specs.override("set", TypeName.VOID)
        .addParameter(component.type(), "value")
        .addStatement(
            "$T.requireNonNull(value, $S)",
            Objects.class,
            "The " + component.name() + " to set is null.")
        .addCode(columns.unpack(null, true));
  }

  /** Each class has its own, so that the JIT sees per component whether anything watches it. */
  private static MethodSpec.Builder touch(ClassName view) {
    return MethodSpec.methodBuilder("touch")
        .addModifiers(PRIVATE, STATIC)
        .addParameter(view, "view");
  }

  private static CodeBlock mark(String marks, String row) {
    return CodeBlock.builder()
        .addStatement("$T marks = $L", Spi.CHANGE_MARKS, marks)
        .beginControlFlow("if (marks != null)")
        .addStatement("marks.touch($L)", row)
        .endControlFlow()
        .build();
  }

  private TypeSpec.Builder start(ClassName name, ClassName base, ClassName view) {
    return Specs.visible(TypeSpec.classBuilder(name), component.visibility())
        .addModifiers(STATIC, FINAL)
        .superclass(base)
        .addSuperinterface(view);
  }
}
