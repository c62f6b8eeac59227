package dev.colonnade.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.DataModel;
import dev.colonnade.processor.model.Field;
import dev.colonnade.processor.model.FieldPath;
import dev.colonnade.processor.model.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Code that moves a value in and out of its columns. Where a column's cell is, in an array or in a
 * field, is the caller's business.
 */
final class ColumnCode {
  /** Gives the variable in which a column keeps one value's field. */
  interface Cells {
    CodeBlock of(FieldPath column);
  }

  private final DataModel data;
  private final List<FieldPath> columns;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final NameAllocator names;

  ColumnCode(DataModel data) {
    this.data = data;
    this.columns = data.columns();
    // The fields of Block and Part, and the variables of the methods that use the columns.
    this.names =
        Specs.variableNames(
            data.type(),
            "marks",
            "scope",
            "holders",
            "type",
            "owner",
            "arrays",
            "first",
            "row",
            "value",
            "object",
            "part",
            "fields",
            "at");
    columns.forEach(column -> indexes.put(column.dotted(), indexes.size()));
    data.paths()
        .forEach(path -> names.newName(Names.decapitalize(path.methodName()), path.dotted()));
  }

  List<FieldPath> columns() {
    return columns;
  }

  /** The name of a column's field in a block or part, or of a flattened record's variable. */
  String nameOf(FieldPath path) {
    return names.get(path.dotted());
  }

  static TypeName arrayType(FieldPath column) {
    return ArrayTypeName.of(column.field().storedType());
  }

  /** A column's array, among the parameters that {@link #withArrays} adds. */
  CodeBlock array(FieldPath column) {
    return CodeBlock.of(
        "($T) arrays[first + $L]",
        arrayType(column),
        Objects.requireNonNull(indexes.get(column.dotted())));
  }

  /** A column's cell, among the parameters that {@link #withRow} adds. */
  CodeBlock cell(FieldPath column) {
    return CodeBlock.of("($L)[row]", array(column));
  }

  static MethodSpec.Builder withArrays(MethodSpec.Builder method) {
    return method.addParameter(Specs.OBJECTS, "arrays").addParameter(int.class, "first");
  }

  static MethodSpec.Builder withRow(MethodSpec.Builder method) {
    return withArrays(method).addParameter(int.class, "row");
  }

  /** An expression that makes the whole value. */
  CodeBlock read(Cells cells) {
    return construct(data.type(), data.roots(), cells);
  }

  /** An expression that makes one field. */
  static CodeBlock read(FieldPath path, Cells cells) {
    return switch (path.field().kind()) {
      case FLATTENED -> construct(path.field().type(), path.children(), cells);
      case ENTITY -> CodeBlock.of("new $T($L)", Api.ENTITY, cells.of(path));
      case PRIMITIVE, REFERENCE -> cells.of(path);
    };
  }

  private static CodeBlock construct(TypeName type, List<FieldPath> fields, Cells cells) {
    return CodeBlock.of(
        "new $T($L)",
        type,
        Specs.commas(fields.stream().map(field -> read(field, cells)).toList()));
  }

  /**
   * Statements that put each flattened record of the variable {@code value} in a variable of its
   * own, and, if {@code checked}, refuse what the columns cannot hold.
   *
   * @param field which field {@code value} is, or null if it is the whole
   */
  CodeBlock unpack(@Nullable FieldPath field, boolean checked) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (FieldPath path : within(field)) {
      CodeBlock source = source(path, field);
      boolean checks = checked && path.field().refusesNull();
      if (checks) {
        source =
            CodeBlock.of(
                "$T.required($L, $S)",
                Spi.DATA_TYPE,
                source,
                data.type().simpleName() + "." + path.dotted());
      }
      if (!path.isColumn()) {
        code.addStatement("$T $N = $L", path.field().type(), nameOf(path), source);
      } else if (checks) {
        code.addStatement(source);
      }
    }
    return code.build();
  }

  /** Statements that store what {@link #unpack} took apart. */
  CodeBlock write(@Nullable FieldPath field, Cells cells) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (FieldPath path : within(field)) {
      if (path.isColumn()) {
        code.addStatement(
            path.field().kind() == Field.Kind.ENTITY ? "$L = $L.id()" : "$L = $L",
            cells.of(path),
            source(path, field));
      }
    }
    return code.build();
  }

  private List<FieldPath> within(@Nullable FieldPath field) {
    return field == null ? data.paths() : field.andDescendants().toList();
  }

  private CodeBlock source(FieldPath path, @Nullable FieldPath field) {
    if (field != null && path.steps().size() == field.steps().size()) {
      return CodeBlock.of("value");
    }
    return CodeBlock.of(
        "$N.$L",
        path.steps().size() == 1 ? "value" : nameOf(path.parent()),
        path.field().accessor());
  }
}
