package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** How a component, event or resource is stored and saved. */
public record DataModel(
    ClassName type,
    Storage storage,
    String savedName,
    boolean saved,
    List<String> formerNames,
    List<Field> fields,
    List<FormerConstant> formerConstants) {
  /** Up to here, a method that names every column stays small enough for HotSpot to compile. */
  public static final int MAX_COLUMNS = 256;

  /** A renamed constant of an enum that the type holds, or is. */
  public record FormerConstant(ClassName enumType, String formerName, String name) {}

  /** The type's own fields. */
  public List<FieldPath> roots() {
    return fields.stream().map(field -> new FieldPath(List.of(field))).toList();
  }

  /** Its fields at every depth, each before its children. */
  public List<FieldPath> paths() {
    return roots().stream().flatMap(FieldPath::andDescendants).toList();
  }

  /** Its columns, in order. */
  public List<FieldPath> columns() {
    return paths().stream().filter(FieldPath::isColumn).toList();
  }

  /** Whether some of its values cannot be stored. */
  public boolean needsCheck() {
    return fields.stream().anyMatch(Field::refusesNull);
  }
}
