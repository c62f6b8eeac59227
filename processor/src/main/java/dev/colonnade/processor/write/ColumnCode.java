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
            data.type(), "marks", "scope", "type", "owner", "arrays", "first", "row", "value");
    for (FieldPath column : columns) {
      indexes.put(column.dotted(), indexes.size());
      names.newName(Names.decapitalize(column.methodName()), column.dotted());
    }
  }

  List<FieldPath> columns() {
    return columns;
  }

  /** The name of a column's field in a block or part. */
  String nameOf(FieldPath column) {
    return names.get(column.dotted());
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

  /** Statements that store the whole value in a variable. */
  CodeBlock write(String variable, Cells cells) {
    return write(columns, variable, 0, cells);
  }

  /** Statements that store the one field in a variable. */
  static CodeBlock write(FieldPath path, String variable, Cells cells) {
    return write(
        path.andDescendants().filter(FieldPath::isColumn).toList(),
        variable,
        path.steps().size(),
        cells);
  }

  private static CodeBlock write(List<FieldPath> columns, String variable, int depth, Cells cells) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (FieldPath column : columns) {
      code.addStatement(
          column.field().kind() == Field.Kind.ENTITY ? "$L = $L.id()" : "$L = $L",
          cells.of(column),
          follow(variable, column, depth));
    }
    return code.build();
  }

  /** Statements that refuse a whole value which the columns cannot hold. */
  CodeBlock check(String variable) {
    return check(data.paths(), variable, 0);
  }

  /** Statements that refuse one field which its columns cannot hold. */
  CodeBlock check(FieldPath path, String variable) {
    return check(path.andDescendants().toList(), variable, path.steps().size());
  }

  private CodeBlock check(List<FieldPath> paths, String variable, int depth) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (FieldPath path : paths) {
      if (path.field().refusesNull()) {
        code.addStatement(
            "$T.required($L, $S)",
            Spi.DATA_TYPE,
            follow(variable, path, depth),
            data.type().simpleName() + "." + path.dotted());
      }
    }
    return code.build();
  }

  /** Reads the rest of a path from a variable that holds its first {@code depth} steps. */
  private static CodeBlock follow(String variable, FieldPath path, int depth) {
    CodeBlock.Builder code = CodeBlock.builder().add("$N", variable);
    path.steps().stream().skip(depth).forEach(step -> code.add(".$L", step.accessor()));
    return code.build();
  }
}
